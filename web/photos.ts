// Copies a picture that the engine has just drawn into the HUD's <canvas data-photo>, which then fires "photo".
import { canvas } from './dom.ts';

export function takePhoto(index: number, width: number, height: number): void {
  for (const print of document.querySelectorAll<HTMLCanvasElement>(`canvas[data-photo="${index}"]`)) {
    Object.assign(print, { width, height });
    print.getContext('2d')?.drawImage(canvas, 0, canvas.height - height, width, height, 0, 0, width, height);
    // Later, so that no listener calls into the engine while it is still speaking.
    queueMicrotask(() => print.dispatchEvent(new Event('photo', { bubbles: true })));
  }
}
