import { expect, type Game, test } from './fixture.ts';
import type { Picture } from './support/picture.ts';
import { sweep } from './support/sweep.ts';

const TIERS = ['low', 'medium', 'high'] as const;
const EVENINGS = [1, 2, 3, 4, 5];

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN;
}

function pixelsOf(picture: Picture): [number, number, number][] {
  const { width, height } = picture;
  return Array.from({ length: width * height }, (_, at) => picture.at(at % width, Math.floor(at / width)));
}

/** From overhead, with and without the cones: how much bluer than red they are, and all that is not them. */
async function coolness(game: Game): Promise<{ cones: number; rest: number }> {
  await game.diag.camera({ eye: [-1, 46, 6], target: [-1, 0, -3] });
  await game.diag.step(0);
  const withCones = pixelsOf(await game.screenshot());
  await game.diag.set('pass.cones', false);
  await game.diag.step(0);
  const without = pixelsOf(await game.screenshot());
  await game.diag.set('pass.cones', true);
  const fans = withCones.filter(([, , blue], at) => blue - without[at]![2] > 35);
  expect(fans.length).toBeGreaterThan(500);
  const cool = ([red, , blue]: [number, number, number]) => blue - red;
  return { cones: percentile(fans.map(cool), 0.5), rest: percentile(without.map(cool), 0.999) };
}

/** How far from grey the pavement by the crossing is, as a share of its brightest channel. */
async function concreteChroma(game: Game): Promise<number> {
  await game.diag.camera({ eye: [0.05, 1.2, 9.4], target: [0.05, 0, 9.3] });
  await game.diag.step(0);
  const pixel = (await game.screenshot()).at(195, 422);
  return 1 - Math.min(...pixel) / Math.max(...pixel);
}

for (const evening of EVENINGS) {
  for (const tier of sweep<readonly (typeof TIERS)[number][]>([TIERS[evening % 3]!], TIERS)) {
    test(`evening ${evening} keeps its dusk from start to finish, on ${tier}`, async ({ openGame }) => {
      test.slow(sweep(false, true));
      const game = await openGame({ scene: 'corner', tier, switches: { evening, autoplay: 1, msaa: 0 } });
      const { cones, rest } = await coolness(game);
      const chroma = await concreteChroma(game);
      await game.diag.camera(null);

      const frames = [];
      while ((await game.diag.state()).outcome === 'playing') {
        expect(frames.length, 'autoplay has not finished').toBeLessThan(80);
        await game.diag.step(sweep(1100, 330));
        frames.push(await game.diag.frame());
      }
      const lumas = frames.map(({ luma }) => luma);
      const figures = {
        darkest: Math.min(...lumas),
        luma: percentile(lumas, 0.5),
        under40: percentile(
          frames.map(({ under40 }) => under40),
          0.5,
        ),
        greenLeast: percentile(
          frames.map(({ minChannel }) => minChannel.g),
          0.5,
        ),
        draws: Math.max(...frames.map(({ draws }) => draws)),
        triangles: percentile(
          frames.map(({ triangles }) => triangles),
          0.5,
        ),
        cones,
        rest,
        chroma,
      };
      await test.info().attach('play', { body: JSON.stringify(figures), contentType: 'application/json' });

      expect(frames.filter(({ undrawn, nonFinite }) => undrawn + nonFinite > 0)).toEqual([]);
      expect(figures.darkest).toBeGreaterThanOrEqual(58);
      expect(figures.luma).toBeGreaterThanOrEqual(73);
      expect(figures.luma).toBeLessThanOrEqual(130);
      expect(figures.under40).toBeLessThanOrEqual(0.2);
      expect(figures.greenLeast).toBeLessThanOrEqual(0.25);
      expect(figures.draws).toBeLessThanOrEqual(60);
      expect(cones).toBeGreaterThan(rest);
      expect(chroma).toBeLessThan(0.25);
    });
  }
}
