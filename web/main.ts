// Starts the engine, and connects it to the page.
import { Bindings } from './bindings.ts';
import { createDiag } from './diag/diag.ts';
import { canvas } from './dom.ts';
import { Engine } from './engine.ts';
import { driveMenu, refreshFocus, watchMenuKeys } from './focus.ts';
import { mountHuds } from './hud/mount.ts';
import { wireMenus } from './menus.ts';
import { hideLoader, showFailure, showProblem } from './notices.ts';
import { takePhoto } from './photos.ts';
import { forwardPointers } from './pointers.ts';
import { reportScreen, watchScreen } from './screen.ts';

const events = new EventTarget();
const bindings = new Bindings(refreshFocus);

function onEvent(event: string, detail: string): void {
  // Later, so that no listener calls into the engine while it is still speaking.
  queueMicrotask(() => {
    if (event === 'menu') driveMenu(detail);
    if (event === 'failed') showFailure(detail);
    if (event === 'problem') showProblem(detail);
    events.dispatchEvent(new Event(event));
  });
}

function runFrames(engine: Engine): void {
  requestAnimationFrame((milliseconds) => {
    try {
      engine.exports._tc_frame(milliseconds);
    } catch (error) {
      showFailure(error);
      throw error;
    }
    runFrames(engine);
  });
}

async function start(): Promise<Engine> {
  bindings.bind(document);
  mountHuds(bindings);
  bindings.watch('app.scene', refreshFocus);
  const engine = await Engine.load(canvas, {
    onHud: (name, value) => bindings.set(name, value),
    onPhoto: takePhoto,
    onEvent,
  });

  const parameters = [...new URLSearchParams(location.search)].map(([name, value]) => ({ name, value }));
  engine.call<string[]>('applyUrl', { parameters }).forEach(showProblem);
  reportScreen(engine);
  engine.call('start', { touch: matchMedia('(any-pointer: coarse)').matches });

  watchScreen(engine);
  forwardPointers(engine);
  wireMenus(engine, bindings);
  watchMenuKeys();
  runFrames(engine);
  return engine;
}

const firstFrame = new Promise((resolve) => events.addEventListener('ready', resolve));
const started = start();
const ready = Promise.all([started, firstFrame]).then(hideLoader);
ready.catch(showFailure);
window.diag = createDiag(started, ready, events);
