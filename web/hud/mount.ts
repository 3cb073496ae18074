// Each game's HUD is the markup, styles and any script in the folder that has its name.
import type { Bindings } from '../bindings.ts';
import { element } from '../dom.ts';

const markups = import.meta.glob<string>('./*/hud.html', { query: '?raw', import: 'default', eager: true });
const scripts = import.meta.glob<(hud: HTMLElement, bindings: Bindings) => void>('./*/hud.ts', {
  import: 'default',
  eager: true,
});
import.meta.glob('./*/hud.css', { eager: true });

/** Keeps the playing game's HUD, and no other, in the page. */
export function mountHuds(bindings: Bindings): void {
  const huds = new Map<string, HTMLElement>();
  bindings.watch('app.scene', (scene) => {
    const markup = markups[`./${scene}/hud.html`];
    if (markup && !huds.has(scene)) {
      const hud = document.createElement('div');
      hud.className = `hud hud-${scene}`;
      hud.innerHTML = markup;
      bindings.bind(hud);
      scripts[`./${scene}/hud.ts`]?.(hud, bindings);
      huds.set(scene, hud);
    }
    element('#game-hud').replaceChildren(huds.get(scene) ?? '');
  });
}
