import type { Point } from '../web/diag/types.ts';
import { expect, test } from './fixture.ts';

for (const tier of ['low', 'high'] as const) {
  test(`without its sky the corner shows pure magenta, and with it none, on ${tier}`, async ({
    openGame,
  }) => {
    const game = await openGame({ scene: 'corner', tier, view: 'street' });
    expect((await game.screenshot()).magenta).toBe(0);
    expect((await game.diag.frame()).undrawn).toBe(0);

    await game.diag.set('pass.sky', false);
    await game.diag.step(0);
    const { magenta } = await game.screenshot();
    expect(magenta).toBeGreaterThan(0.1 * 390 * 844);
    expect((await game.diag.frame()).undrawn).toBe(magenta);
  });
}

test('the sky is the same from 3 km away', async ({ openGame }) => {
  const game = await openGame({ scene: 'corner', tier: 'high' });
  // From above the wires, and tilted up until the ground is out of frame.
  const skyFrom = async ([x, y, z]: Point) => {
    await game.diag.camera({ eye: [x, y, z], target: [x + 8, y + 12, z + 4] });
    await game.diag.step(0);
    return game.screenshot();
  };
  const near = await skyFrom([0, 20, 0]);
  const far = await skyFrom([3000, 20, 0]);
  expect(far.magenta).toBe(0);
  expect(far.differsFrom(near, { tolerance: 1 })).toBe(0);
  expect(near.at(195, 840)[0] - near.at(195, 4)[0], 'it is a sky, not a flat colour').toBeGreaterThan(40);
});

test('a column through the sky runs from indigo down to a warm horizon', async ({ openGame }) => {
  const game = await openGame({ scene: 'corner', tier: 'medium', view: 'sky' });
  const column = await game.diag.column(60, 422);
  const picture = await game.screenshot();
  expect(column).toEqual(column.map((_, index) => picture.at(60, 2 * index + 1)));

  const warmth = (from: number) => {
    const band = column.slice(from, from + 60).map(([red, , blue]) => red - blue);
    return band.sort((a, b) => a - b)[30]!;
  };
  expect(warmth(0)).toBeLessThan(-20);
  expect(warmth(150)).toBeGreaterThan(warmth(0));
  expect(warmth(280)).toBeGreaterThan(20);
});

test('the dome does not paper over a hole in the ground', async ({ openGame }) => {
  const game = await openGame({
    scene: 'corner',
    tier: 'low',
    view: 'street',
    switches: { 'pass.world': 0, 'pass.particles': 0 },
  });
  const picture = await game.screenshot();
  expect(picture.at(2, 841)).toEqual([255, 0, 255]);
  expect(picture.at(2, 2)).not.toEqual([255, 0, 255]);
});
