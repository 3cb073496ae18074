export function element<Kind extends HTMLElement = HTMLElement>(selector: string): Kind {
  const found = document.querySelector<Kind>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** The nearest element around an event's target that matches. */
export function targetOf<Kind extends HTMLElement = HTMLElement>(
  event: Event,
  selector: string,
): Kind | null {
  return event.target instanceof Element ? event.target.closest<Kind>(selector) : null;
}

/** Matches the buttons of menus, as against the game buttons that are held. */
export const MENU_BUTTON = 'button[data-action], button[data-choice]';

export const canvas = element<HTMLCanvasElement>('#canvas');
