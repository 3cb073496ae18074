// Forwards fingers and the mouse to the engine, from the canvas and from the HUD's game buttons.
import { canvas, element, targetOf } from './dom.ts';
import type { Engine } from './engine.ts';

// In the order of input::PointerEvent::Phase, and of input::Button.
const PHASES = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const;
const BUTTONS = ['primary', 'secondary', 'back', 'touching', 'third'];

// A hidden HUD's buttons still work, so that a touch means the same with or without it.
function gameButtonAt(event: PointerEvent): HTMLElement | null {
  const overlay = element('#overlay');
  if (!overlay.hidden) return targetOf(event, '[data-button]');
  overlay.hidden = false;
  const under = document.elementFromPoint(event.clientX, event.clientY);
  overlay.hidden = true;
  return under?.closest('[data-button]') ?? null;
}

function forwardCanvas({ exports }: Engine): void {
  for (const [phase, type] of PHASES.entries()) {
    canvas.addEventListener(type, (event) => {
      const mouse = event.pointerType === 'mouse';
      if (type === 'pointerdown' && mouse) canvas.setPointerCapture(event.pointerId);
      exports._tc_pointer(phase, event.pointerId, event.clientX, event.clientY, mouse, event.timeStamp);
    });
  }
}

// By pointer events, because a second finger sends no click.
function forwardButtons({ exports }: Engine): void {
  const held = new Map<number, HTMLElement>();
  const press = (button: HTMLElement, down: boolean): void => {
    button.toggleAttribute('data-held', down);
    exports._tc_button(BUTTONS.indexOf(button.dataset.button ?? ''), down);
  };
  const onDown = (event: PointerEvent): void => {
    const button = gameButtonAt(event);
    if (!button) return;
    if (event.target === canvas) event.stopPropagation();
    held.set(event.pointerId, button);
    press(button, true);
  };
  addEventListener('pointerdown', onDown, { capture: true });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, (event) => {
      const button = held.get(event.pointerId);
      if (button && held.delete(event.pointerId)) press(button, false);
    });
  }
  // Keys reach the game only while the canvas has the focus.
  addEventListener('mousedown', (event) => {
    if (targetOf(event, '[data-button]')) event.preventDefault();
  });
}

export function forwardPointers(engine: Engine): void {
  forwardCanvas(engine);
  forwardButtons(engine);
  addEventListener('contextmenu', (event) => {
    if (targetOf(event, '#canvas, #overlay')) event.preventDefault();
  });
}
