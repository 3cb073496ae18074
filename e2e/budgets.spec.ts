import { expect, test } from './fixture.ts';

for (const scene of ['ship', 'corner', 'title'] as const) {
  test(`steady play of the ${scene} stays within its budgets`, async ({ page, openGame }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    const game = await openGame({ scene, tier: 'high', tick: 1, switches: { autoplay: 1, hud: 1, msaa: 0 } });
    const { frameAllocations, glObjectsMade } = await game.diag.counters();
    for (let sample = 0; sample < 12; sample++) {
      const { blockingReads } = await game.diag.counters();
      await game.diag.step(700);
      expect(await game.diag.counters()).toMatchObject({ frameAllocations, glObjectsMade, blockingReads });
      const frame = await game.diag.frame();
      expect(frame.draws).toBeLessThanOrEqual(60);
      expect(frame).toMatchObject({ undrawn: 0, nonFinite: 0 });
    }
  });
}
