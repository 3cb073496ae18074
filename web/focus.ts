// Who has the keyboard: the menu in view, or else the game. Arrows and a gamepad move through a menu.
import { canvas, element, MENU_BUTTON } from './dom.ts';

// A result screen arrives while buttons are still being mashed, and must not take the next press as its own.
const RESULT_GRACE_MS = 700;

let grace: number | undefined;

/** The buttons of whichever menu is on top. */
function menuButtons(): HTMLElement[] {
  for (const menu of ['#notices [data-show]', '#overlay .card', '.title', '#game-hud']) {
    const buttons = [...element(menu).querySelectorAll<HTMLElement>(MENU_BUTTON)];
    const shown = buttons.filter((button) => button.getClientRects().length > 0 && button.tabIndex >= 0);
    if (shown.length > 0) return shown;
  }
  return [];
}

function settle(afterGrace: boolean): void {
  const buttons = menuButtons();
  const [first = canvas] = buttons;
  const focused = buttons.some((button) => button === document.activeElement);
  const waiting = !afterGrace && !focused && first.closest('#game-hud') !== null;
  element('#game-hud').classList.toggle('arriving', waiting);
  if (waiting) {
    grace ??= window.setTimeout(settle, RESULT_GRACE_MS, true);
    return;
  }
  clearTimeout(grace);
  grace = undefined;
  if (!focused) first.focus({ preventScroll: true });
}

let queued = false;

/** Call whenever something has appeared or gone. */
export function refreshFocus(): void {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    settle(false);
  });
}

/** "previous", "next" or "accept". */
export function driveMenu(move: string): void {
  const buttons = menuButtons();
  const index = buttons.findIndex((button) => button === document.activeElement);
  if (index < 0) return;
  document.body.toggleAttribute('data-menu-keys', true);
  if (move === 'accept') buttons[index]?.click();
  else buttons.at((index + (move === 'next' ? 1 : -1)) % buttons.length)?.focus();
}

/** Keeps from SDL, which would swallow them, the keys that are the browser's or that are only being held. */
function screenKey(event: KeyboardEvent): void {
  const browsers = event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+)$/.test(event.code);
  const heldOver = event.repeat && /^(Space|Enter|Escape|KeyP)$/.test(event.code);
  if (heldOver) event.preventDefault();
  if (browsers || heldOver) event.stopPropagation();
}

export function watchMenuKeys(): void {
  const moves: Record<string, string> = {
    ArrowUp: 'previous',
    ArrowLeft: 'previous',
    ArrowDown: 'next',
    ArrowRight: 'next',
  };
  addEventListener('keydown', () => document.body.toggleAttribute('data-menu-keys', true), { capture: true });
  addEventListener('keydown', screenKey, { capture: true });
  addEventListener('keydown', (event) => {
    const move = moves[event.key];
    if (move) driveMenu(move);
  });
  addEventListener('pointerdown', () => document.body.toggleAttribute('data-menu-keys', false));
}
