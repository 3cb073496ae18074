// Tells the engine about the screen, and about the page going out of sight.
import { canvas, element } from './dom.ts';
import type { Engine } from './engine.ts';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function reportScreen(engine: Engine): void {
  const { width, height } = canvas.getBoundingClientRect();
  const safeArea = getComputedStyle(element('#overlay'));
  engine.call('setPage', {
    size: [width, height],
    topLeft: [parseFloat(safeArea.paddingLeft), parseFloat(safeArea.paddingTop)],
    bottomRight: [parseFloat(safeArea.paddingRight), parseFloat(safeArea.paddingBottom)],
    pixelRatio: devicePixelRatio,
    reducedMotion: reducedMotion.matches,
  });
}

export function watchScreen(engine: Engine): void {
  const report = (): void => reportScreen(engine);
  new ResizeObserver(report).observe(canvas);
  addEventListener('resize', report);
  reducedMotion.addEventListener('change', report);

  for (const type of ['focus', 'blur']) {
    canvas.addEventListener(type, () => void engine.call('focus', { onCanvas: type === 'focus' }));
  }
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) engine.call('hide');
  });
}
