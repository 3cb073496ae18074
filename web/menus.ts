// What the page's buttons do: each names an action, and the engine carries it out.
import type { Bindings } from './bindings.ts';
import { canvas, MENU_BUTTON, targetOf } from './dom.ts';
import type { Engine } from './engine.ts';
import { refreshFocus } from './focus.ts';
import { dismissProblems, showProblem } from './notices.ts';

/** As 20270102. */
function today(): number {
  const date = new Date();
  return date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
}

export function wireMenus(engine: Engine, bindings: Bindings): void {
  let paused = false;
  const set = (name: string, value: unknown): null => engine.call('set', { name, value });
  const pause = (wanted: boolean): null => engine.call('pause', { paused: wanted });
  const actions: Record<string, (button: HTMLButtonElement) => unknown> = {
    play: ({ dataset, value }) =>
      engine.call('play', { game: dataset.game, chapter: Number(value), today: today() }),
    prefer: ({ dataset, value }) => engine.call('prefer', { name: dataset.switch, value }),
    choose: (button) => engine.call('choose', { choice: Number(button.dataset.choice) }),
    pause: () => pause(true),
    resume: () => pause(false),
    restart: () => engine.call('restart'),
    title: () => set('scene', 'title'),
    diagnostics: () => {
      set('panel', true);
      pause(false);
    },
    restore: () => engine.call('restoreContext'),
    dismiss: dismissProblems,
  };

  addEventListener('click', (event) => {
    const button = targetOf<HTMLButtonElement>(event, MENU_BUTTON);
    try {
      if (button) {
        actions[button.dataset.action ?? 'choose']?.(button);
        // Under a manual clock too, a person who taps sees the result.
        engine.call('step', { ticks: 0 });
      }
    } catch (error) {
      showProblem(error);
    }
    refreshFocus();
  });

  // A second finger sends no click, and in play a thumb is usually on the stick.
  addEventListener('pointerup', (event) => {
    if (!event.isPrimary) targetOf(event, MENU_BUTTON)?.click();
  });

  // The engine hears keys only from the canvas, and a menu takes the focus from it.
  addEventListener('keydown', (event) => {
    if (event.target === canvas || event.repeat) return;
    const close = document.querySelector<HTMLElement>('#game-hud [data-close]');
    if (!paused && close?.offsetParent && /^(Escape|KeyX|Backspace)$/.test(event.code)) close.click();
    else if (event.code === 'Escape' || event.code === 'KeyP') pause(!paused);
    if (event.code === 'Backquote') set('panel', !engine.call<boolean>('get', { name: 'panel' }));
  });

  // A notice never takes the keys from the game, so pausing is how a keyboard or a gamepad clears it.
  bindings.watch('app.paused', (value) => {
    paused = value !== '';
    if (paused) dismissProblems();
  });
  bindings.watch('app.tier', (tier) => {
    for (const button of document.querySelectorAll<HTMLButtonElement>('[data-switch="tier"]')) {
      button.setAttribute('aria-pressed', String(button.value === tier));
    }
  });
}
