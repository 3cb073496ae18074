import { expect, test } from './fixture.ts';

// The busiest chapters, sampled from their start to near their end.
for (const [scene, gap] of [
  ['ship', 2200],
  ['corner', 450],
  ['title', 700],
] as const) {
  test(`steady play of the ${scene} stays within its budgets`, async ({ page, openGame }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    const game = await openGame({
      scene,
      tier: 'high',
      tick: 1,
      switches: { autoplay: 1, hud: 1, msaa: 0, day: 286, evening: 5 },
    });
    const { frameAllocations, glObjectsMade } = await game.diag.counters();
    for (let sample = 0; sample < 12; sample++) {
      const { blockingReads } = await game.diag.counters();
      await game.diag.step(gap);
      expect(await game.diag.counters()).toMatchObject({ frameAllocations, glObjectsMade, blockingReads });
      const frame = await game.diag.frame();
      expect(frame.draws).toBeLessThanOrEqual(60);
      expect(frame).toMatchObject({ undrawn: 0, nonFinite: 0 });
    }
  });
}

test('first play downloads at most 570 kB', async ({ page, openGame }) => {
  test.skip(process.env.TC_BUILD === 'dev', 'The development build is neither minified nor compressed.');
  await openGame({ scene: 'corner', tier: 'low' });
  const bytes = await page.evaluate(() => {
    const fetched = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
    return (fetched as PerformanceResourceTiming[]).reduce((sum, entry) => sum + entry.encodedBodySize, 0);
  });
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(570_000);
});
