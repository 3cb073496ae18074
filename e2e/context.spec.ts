import { expect, test } from './fixture.ts';

for (const scene of ['ship', 'corner', 'title'] as const) {
  test(`three losses by script leave the ${scene} with the same state and pixels`, async ({ openGame }) => {
    const game = await openGame({ scene, tier: 'high', tick: 800, switches: { autoplay: 1 } });
    const before = await game.screenshot();
    const { hash } = await game.diag.state();
    const { glObjectsLive } = await game.diag.counters();
    for (let round = 1; round <= 3; round++) {
      await game.diag.loseContext();
      expect(
        await game.page.evaluate(() =>
          document.querySelector('canvas')?.getContext('webgl2')?.isContextLost(),
        ),
      ).toBe(true);
      await expect(game.diag.frame()).rejects.toThrow('context is lost');
      await game.diag.restoreContext();
      expect((await game.screenshot()).differsFrom(before)).toBe(0);
      expect(await game.diag.state()).toMatchObject({
        hash,
        context: { lost: false, losses: round, restores: round },
      });
    }
    expect(await game.diag.counters()).toMatchObject({ glObjectsLive });
  });
}

test('three losses by taps alone leave the same pixels', async ({ page, openGame }) => {
  const game = await openGame({
    scene: 'corner',
    tier: 'high',
    view: 'street',
    tick: 200,
    switches: { panel: 1 },
  });
  const before = await game.screenshot();
  const restore = page.getByRole('button', { name: 'Restore' });
  for (let round = 1; round <= 3; round++) {
    await game.tapWidget('context.lose');
    await expect(page.getByRole('alert')).toContainText(`${round} so far`);
    await restore.tap();
    await expect(restore).toBeHidden();
    // The panel itself now shows other counts.
    expect((await game.screenshot()).differsFrom(before, { rows: 500 })).toBe(0);
  }
  expect((await game.diag.state()).context).toEqual({ lost: false, losses: 3, restores: 3 });
});

test('live play waits while the context is lost, and then goes on', async ({ page, openGame }) => {
  const game = await openGame({ scene: 'ship', tier: 'low', switches: { clock: 'live' } });
  await game.diag.loseContext();
  const { tick } = await game.diag.state();
  for (let frame = 0; frame < 10; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
  expect((await game.diag.state()).tick).toBe(tick);
  await game.diag.restoreContext();
  await expect.poll(async () => (await game.diag.state()).tick).toBeGreaterThan(tick);
});

test('a loss while loading leaves ready pending until the restore', async ({ page, openGame }) => {
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const compile = Reflect.get(prototype, 'compileShader');
    prototype.compileShader = function (this: WebGL2RenderingContext) {
      prototype.compileShader = compile;
      const extension = this.getExtension('WEBGL_lose_context');
      extension?.loseContext();
      this.canvas.addEventListener('webglcontextlost', () =>
        setTimeout(() => extension?.restoreContext(), 50),
      );
    };
  });
  const game = await openGame({ scene: 'ship', tier: 'low' });
  expect((await game.diag.state()).context).toEqual({ lost: false, losses: 1, restores: 1 });
  expect((await game.screenshot()).luma).toBeGreaterThan(50);
});

test('without WebGL2 there is a plain message, and ready rejects', async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto('./');
  await expect(page.evaluate(() => window.diag.ready)).rejects.toThrow('WebGL2');
  await expect(page.getByRole('status')).toContainText('did not provide WebGL2');
});
