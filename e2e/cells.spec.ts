import { expect, onSwiftShader, test } from './fixture.ts';
import { spyOnGl } from './support/gl-spy.ts';
import { sweep } from './support/sweep.ts';

// The sample runs where slivers go wrong. The full sweep may run on either.
test.use(sweep(onSwiftShader(), undefined) ?? {});

const PLACES = [
  { scene: 'ship', switches: { day: 286 } },
  { scene: 'hub', switches: {} },
  { scene: 'corner', switches: { evening: 5 } },
] as const;

for (const { scene, switches } of PLACES) {
  test(`around the ${scene}: no hole, the same pixels unculled, and lights that ignore the eye`, async ({
    page,
    openGame,
  }) => {
    test.setTimeout(sweep(180_000, 0));
    // Few pixels, for many views.
    await page.setViewportSize({ width: 200, height: 200 });
    await spyOnGl(page);
    const game = await openGame({ scene, tier: 'low', tick: 600, switches });
    expect((await game.diag.state()).lights.dropped).toBe(0);

    const found = await page.evaluate(
      async ({ places, gazes }) => {
        const { diag } = window;
        const { standpoints } = await diag.places();
        const count = Math.min(places, standpoints.length);
        const lightSets = async () => JSON.stringify((await diag.cells()).map(({ lights }) => lights));
        const drawn = async (culling: boolean) => {
          await diag.set('culling', culling);
          return window.spyOnFrame();
        };
        const [sets, { lamps }] = [await lightSets(), await drawn(false)];
        const faults: string[] = [];
        let culledDraws = 0;
        for (let view = 0; view < count * gazes; view++) {
          const eye = standpoints[Math.floor((Math.floor(view / gazes) * standpoints.length) / count)]!;
          const gaze = [Math.sin(view * 2.4), 0.8 * Math.sin(view * 1.1), Math.cos(view * 2.4)];
          const target = eye.map((each, axis) => each + gaze[axis]!) as typeof eye;
          await diag.camera({ eye, target });
          // Half are multisampled, which hides a pinhole and shows a sliver.
          await diag.set('msaa', view % 2 ? 'auto' : 0);
          const [whole, culled] = [await drawn(false), await drawn(true)];
          const sent = [...whole.lamps, ...culled.lamps];
          const wrong = {
            undrawn: culled.pixels.filter((pixel) => pixel === 0xffff00ff).length,
            differing: culled.pixels.filter((pixel, index) => pixel !== whole.pixels[index]).length,
            relit: sent.filter(
              ({ from, colors }) =>
                lamps.find((first) => first.from <= from && from < first.to)?.colors !== colors,
            ).length,
            regrouped: Number((await lightSets()) !== sets),
          };
          if (Object.values(wrong).some(Boolean))
            faults.push(JSON.stringify({ view, eye, target, ...wrong }));
          culledDraws += whole.lamps.length - culled.lamps.length;
        }
        const lit = lamps.filter(({ colors }) => /[1-9]/.test(colors)).length;
        return { faults, lit, culledDraws, views: count * gazes };
      },
      sweep({ places: 14, gazes: 2 }, { places: Infinity, gazes: 6 }),
    );
    test.info().annotations.push({ type: 'views', description: String(found.views) });
    expect(found.faults).toEqual([]);
    expect(found.lit).toBeGreaterThan(5);
    expect(found.culledDraws).toBeGreaterThan(2 * found.views);
  });
}

test('the hub grows to ten times its lights within the heap, and shows the same view', async ({
  openGame,
}) => {
  const game = await openGame({ scene: 'hub', tier: 'low', view: 'seam', switches: { msaa: 0 } });
  expect((await game.diag.state()).lights).toEqual({ registered: 401, dropped: 0 });
  const { draws, triangles } = await game.diag.frame();
  await game.diag.set('scene', 'title');
  await game.diag.set('hub.lights', 4096);
  await game.diag.set('scene', 'hub');
  await game.diag.camera('seam');
  expect((await game.diag.state()).lights).toEqual({ registered: 4096, dropped: 0 });
  expect(await game.diag.frame()).toMatchObject({ draws, triangles, undrawn: 0 });
});
