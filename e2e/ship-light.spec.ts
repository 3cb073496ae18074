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
        const { luma, undrawn, nonFinite } = await page.evaluate(
          (ticks) => window.diag.step(ticks).then(() => window.diag.frame()),
          cycle * CYCLE + tick - now,
        );
        now = cycle * CYCLE + tick;
        expect(undrawn + nonFinite, `bad pixels on tick ${now} of day ${day}`).toBe(0);
        lumas.set(tick, luma);
      }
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
