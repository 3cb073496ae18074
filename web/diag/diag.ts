// window.diag: each call waits for the engine, and passes straight through to it.
import type { Engine } from '../engine.ts';
import { reportScreen } from '../screen.ts';
import type { Diag, State } from './types.ts';

function nextEvent(events: EventTarget, name: string): Promise<void> {
  // A task later: a browser refuses a restore until it has finished announcing the loss.
  return new Promise((resolve) => events.addEventListener(name, () => setTimeout(resolve), { once: true }));
}

function presented(): Promise<void> {
  // A hidden page gets no animation frames.
  return new Promise((resolve) => (document.hidden ? resolve() : requestAnimationFrame(() => resolve())));
}

/** `events` carries what the engine tells the page. */
export function createDiag(started: Promise<Engine>, ready: Promise<void>, events: EventTarget): Diag {
  async function call<Result>(name: string, args?: object): Promise<Result> {
    const engine = await started;
    // The page may not yet have heard of a resize that the script itself has just made.
    reportScreen(engine);
    return engine.call<Result>(name, args);
  }

  async function changeContext(lost: boolean): Promise<void> {
    if ((await call<State>('state')).context.lost === lost) return;
    const changed = nextEvent(events, lost ? 'lost' : 'restored');
    await call(lost ? 'loseContext' : 'restoreContext');
    await changed;
  }

  return {
    ready,
    describe: () => call('describe'),
    get: (name) => call('get', { name }),
    set: (name, value) => call('set', { name, value }),
    step: (ticks) => call('step', { ticks }).then(presented),
    camera: (view) => call('camera', { view }),
    places: () => call('places'),
    place: (position) => call('place', { position }),
    walk: (position) => call('walk', { position }),
    fault: (kind, id) => call('fault', { kind, id }),
    state: () => call('state'),
    frame: () => call('frame'),
    column: (x, count) => call('column', { x, count }),
    cells: () => call('cells'),
    widgets: () => call('widgets'),
    loseContext: () => changeContext(true),
    restoreContext: () => changeContext(false),
    recording: () => call('recording'),
    counters: () => call('counters'),
  };
}
