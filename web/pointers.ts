// Forwards fingers and the mouse to the engine, from the canvas and from the HUD's game buttons.
import { canvas, targetOf } from './dom.ts';
import type { Engine } from './engine.ts';

// In the order of input::PointerEvent::Phase, and of input::Button.
const PHASES = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const;
const BUTTONS = ['primary', 'secondary', 'back'];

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
  addEventListener('pointerdown', (event) => {
    const button = targetOf(event, '[data-button]');
    if (!button) return;
    held.set(event.pointerId, button);
    press(button, true);
  });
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
