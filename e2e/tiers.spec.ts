import { expect, test } from './fixture.ts';

test('two cores and 2 GB give the low tier, which has no bloom pass', async ({ page, openGame }) => {
  const hint = (cores: number, memory: number) =>
    page.addInitScript(
      ([cores, memory]) => {
        Object.defineProperty(navigator, 'hardwareConcurrency', { value: cores, configurable: true });
        Object.defineProperty(navigator, 'deviceMemory', { value: memory, configurable: true });
      },
      [cores, memory],
    );

  // First the other way, so that a two-core machine cannot pass by accident.
  await hint(8, 8);
  const flagship = await openGame({ scene: 'ship', tier: 'auto', view: 'passage' });
  expect((await flagship.diag.state()).tier).toBe('high');
  expect((await flagship.diag.frame()).passes).toContainEqual({ name: 'bloom', enabled: true });

  await hint(2, 2);
  const game = await openGame({ scene: 'ship', tier: 'auto', view: 'passage' });
  expect(await game.diag.state()).toMatchObject({ tier: 'low', tierReason: 'only 2 cores' });
  expect((await game.diag.frame()).passes.map((pass) => pass.name)).not.toContain('bloom');
  const before = await game.screenshot();
  await game.diag.set('pass.bloom', false);
  await game.diag.step(0);
  expect((await game.screenshot()).differsFrom(before)).toBe(0);
});

for (const [scene, view] of [
  ['ship', 'passage'],
  ['corner', 'street'],
] as const) {
  test(`a tier changes the ${scene}'s cost, and neither its rules nor its brightness`, async ({
    openGame,
  }) => {
    const game = await openGame({ scene, tier: 'low', view, switches: { autoplay: 1 } });
    const lumas = [];
    const hashes = new Set();
    for (const tier of ['low', 'medium', 'high']) {
      await game.diag.set('tier', tier);
      await game.diag.set('seed', 1);
      await game.diag.camera(view);
      await game.diag.step(800);
      lumas.push((await game.screenshot()).luma);
      hashes.add((await game.diag.state()).hash);
      expect((await game.diag.frame()).samples, `${tier} is anti-aliased`).toBeGreaterThan(1);
    }
    expect(hashes.size).toBe(1);
    expect(Math.max(...lumas) - Math.min(...lumas)).toBeLessThanOrEqual(4);
  });
}

test.describe('on a sharp screen', () => {
  test.use({ deviceScaleFactor: 3 });

  test('the canvas stops at the cap, follows a rotation, and high stays within 96 MB', async ({
    page,
    openGame,
  }) => {
    const game = await openGame({ scene: 'corner', tier: 'high' });
    expect((await game.diag.state()).canvas).toEqual({ width: 683, height: 1477 });
    expect((await game.diag.counters()).gpuBytes).toBeLessThanOrEqual(96e6);
    await page.setViewportSize({ width: 844, height: 390 });
    await game.diag.set('tier', 'low');
    await game.diag.step(0);
    expect((await game.diag.state()).canvas).toEqual({ width: 1055, height: 488 });
    expect((await game.diag.frame()).undrawn).toBe(0);
  });
});
