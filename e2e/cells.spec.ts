import type { Point } from '../web/diag/types.ts';
import { expect, test } from './fixture.ts';

for (const scene of ['ship', 'corner'] as const) {
  test(`around the ${scene}: no hole, the same pixels unculled, and lights that ignore the eye`, async ({
    page,
    openGame,
  }) => {
    // Few pixels, for many views.
    await page.setViewportSize({ width: 260, height: 320 });
    const game = await openGame({ scene, tier: 'low', tick: 600 });
    const { standpoints } = await game.diag.places();
    const lightSets = async () => (await game.diag.cells()).map(({ id, lights }) => ({ id, lights }));
    const lights = await lightSets();
    expect(lights.some((cell) => cell.lights.length > 0)).toBe(true);
    expect((await game.diag.state()).lights.dropped).toBe(0);

    let saved = 0;
    for (let index = 0; index < 20; index++) {
      const eye = standpoints[Math.floor((index * standpoints.length) / 20)]!;
      const target: Point = [
        eye[0] + Math.sin(index * 2.4),
        eye[1] + 0.5 * Math.sin(index * 1.1),
        eye[2] + Math.cos(index * 2.4),
      ];
      await game.diag.camera({ eye, target });
      const drawn = async (culling: boolean) => {
        await game.diag.set('culling', culling);
        return { frame: await game.diag.frame(), picture: await game.screenshot() };
      };
      const [everything, culled] = [await drawn(false), await drawn(true)];
      const where = JSON.stringify({ eye, target });
      expect(culled.frame.undrawn, where).toBe(0);
      expect(culled.picture.differsFrom(everything.picture), where).toBe(0);
      expect(await lightSets()).toEqual(lights);
      saved += everything.frame.triangles - culled.frame.triangles;
    }
    expect(saved).toBeGreaterThan(100_000);
  });
}
