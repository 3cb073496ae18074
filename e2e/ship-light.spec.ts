import { expect, test } from './fixture.ts';
import type { Picture } from './support/picture.ts';
import { sweep } from './support/sweep.ts';

const DAYS = [9, 77, 154, 231, 286];
const TIERS = ['low', 'medium', 'high'] as const;
// Ticks of the dying tube's cycle. It is at its brightest and its darkest on these two.
const CYCLE = 522;
const [STEADY, CUT] = [10, 270];
const TICKS = sweep(
  [STEADY, CUT],
  Array.from({ length: CYCLE }, (_, tick) => tick + 1),
);

/** Reads the canvas in the task that drew it: one draw, where step() and frame() make three. */
async function lumaAfter(ticks: number): Promise<number> {
  void window.diag.step(ticks);
  await window.diag.get('day');
  const gl = document.querySelector<HTMLCanvasElement>('#canvas')!.getContext('webgl2')!;
  const bytes = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
  gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  let sum = 0;
  for (let at = 0; at < bytes.length; at += 4)
    sum += 0.2126 * bytes[at]! + 0.7152 * bytes[at + 1]! + 0.0722 * bytes[at + 2]!;
  return (4 * sum) / bytes.length;
}

test('the passage holds its luma through the flicker, on every day and tier', async ({ page, openGame }) => {
  test.setTimeout(sweep(180_000, 7_200_000));
  const { diag } = await openGame({ scene: 'ship', tier: 'low' });
  const darkest = { low: [] as number[], medium: [] as number[], high: [] as number[] };
  for (const day of DAYS) {
    await diag.set('day', day);
    await diag.camera('passage');
    let now = 0;
    // Each tier takes the next cycle.
    for (const [cycle, tier] of sweep(day < 231 ? TIERS.slice(0, 1) : TIERS, TIERS).entries()) {
      await diag.set('tier', tier);
      const lumas = new Map<number, number>();
      for (const tick of TICKS) {
        lumas.set(tick, await page.evaluate(lumaAfter, cycle * CYCLE + tick - now));
        now = cycle * CYCLE + tick;
      }
      expect(await diag.frame()).toMatchObject({
        undrawn: 0,
        nonFinite: 0,
        luma: expect.closeTo(lumas.get(TICKS.at(-1)!)!, 1),
      });
      const [least, most] = [Math.min(...lumas.values()), Math.max(...lumas.values())];
      const where = `day ${day} on ${tier}: ${least.toFixed(1)} to ${most.toFixed(1)}`;
      test.info().annotations.push({ type: 'luma', description: where });
      expect(least, where).toBeGreaterThanOrEqual(57);
      expect(most, where).toBeLessThanOrEqual(110);
      expect(lumas.get(STEADY)! - lumas.get(CUT)! > 10, `the tube dies from day 154; ${where}`).toBe(
        day >= 154,
      );
      darkest[tier].push(least);
    }
  }
  for (const tier of TIERS) {
    expect(darkest[tier].pop(), `day 286 on ${tier}`).toBeGreaterThanOrEqual(Math.min(...darkest[tier]));
  }
});

test('each day is further from the first than the one before', async ({ openGame }) => {
  const game = await openGame({ scene: 'ship', tier: 'low', switches: { msaa: 0, 'pass.actors': 0 } });
  let fresh: Picture | undefined;
  let changed = -Infinity;
  for (const day of DAYS) {
    await game.diag.set('day', day);
    await game.diag.camera('passage');
    await game.diag.step(0);
    const picture = await game.screenshot();
    fresh ??= picture;
    const now = fresh.differsFrom(picture, { tolerance: 12 });
    expect(now, `pixels changed by day ${day}`).toBeGreaterThan(changed + 5000);
    changed = now;
  }
});
