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

export const canvas = element<HTMLCanvasElement>('#canvas');
