// Watches WebGL from the page's side, so that a test can know what was really sent and drawn.
import type { Page } from '@playwright/test';

export interface Spied {
  /** The lamp colours sent with each draw of scenery, and the indices that it drew. */
  lamps: { from: number; to: number; colors: string }[];
  pixels: Uint32Array;
}

declare global {
  interface Window {
    /** Draws the present frame once. */
    spyOnFrame(): Promise<Spied>;
  }
}

/** Call before the game is opened. */
export async function spyOnGl(page: Page): Promise<void> {
  await page.addInitScript(() => {
    let lamps: Spied['lamps'] = [];
    let sent: Float32Array | undefined;
    const before = (name: string, listen: (...args: never[]) => void) => {
      const real = Reflect.get(WebGL2RenderingContext.prototype, name) as (...args: unknown[]) => unknown;
      Reflect.set(WebGL2RenderingContext.prototype, name, function (this: unknown, ...args: never[]) {
        listen(...args);
        return real.apply(this, args);
      });
    };
    before('uniform4fv', (_: unknown, data: Float32Array, from = 0, length = data.length) => {
      sent = length === 32 ? data.slice(from, from + length) : undefined;
    });
    for (const name of ['drawElements', 'drawElementsInstanced']) {
      before(name, (_: number, count: number, __: number, offset: number) => {
        if (sent) lamps.push({ from: offset / 4, to: offset / 4 + count, colors: sent.join() });
      });
    }
    window.spyOnFrame = async () => {
      lamps = [];
      // It resolves within the task that drew, so the canvas still holds the picture.
      await window.diag.column(0, 1);
      const gl = document.querySelector<HTMLCanvasElement>('#canvas')!.getContext('webgl2')!;
      const bytes = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
      gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return { lamps, pixels: new Uint32Array(bytes.buffer) };
    };
  });
}
