import type { Point } from '../web/diag/types.ts';
import { expect, type Game, test } from './fixture.ts';
import { sweep } from './support/sweep.ts';

interface Spot {
  position: Point;
}

interface Report {
  evening: number;
  act: string;
  tasksDone: number;
  raccoon: Spot & { mode: string; carrying: string | null; wearing: string | null; paw: string };
  watcher: { phase: string; label: string | null; heading: number };
  bin: Spot;
  tap: Spot & { running: boolean };
  officials: Record<'darlene' | 'gus' | 'kit', Spot & { activity: string }>;
  props: Record<'cone1' | 'box' | 'crust', Spot & { place: string }>;
  viewHeading: number;
}

const THUMB = { x: 100, y: 640 };
const RIGHT_HALF = { x: 300, y: 420 };

async function report(game: Game): Promise<Report> {
  return (await game.diag.state()).game as unknown as Report;
}

/** Steps until the report passes `check`, and fails if that takes more than `seconds` of play. */
async function until(game: Game, seconds: number, check: (now: Report) => boolean): Promise<Report> {
  for (let left = seconds; left > 0; left -= 2) {
    await game.diag.step(120);
    const now = await report(game);
    if (check(now)) return now;
  }
  throw new Error(`Still waiting after ${seconds} s for ${check.toString()}`);
}

/** Steers with the left thumb until the raccoon is within `reach` of a point on the ground. */
async function scamperTo(game: Game, [x, , z]: Point, reach: number): Promise<void> {
  await game.fingers.down(THUMB);
  for (let push = 0; push < 40; push++) {
    const { raccoon, viewHeading } = await report(game);
    const [east, south] = [x - raccoon.position[0], z - raccoon.position[2]];
    const left = Math.hypot(east, south) - reach;
    if (left <= 0) {
      await game.fingers.up();
      return game.diag.step(10);
    }
    const clockwise = viewHeading - Math.atan2(east, south);
    await game.fingers.move({ x: THUMB.x + 51 * Math.sin(clockwise), y: THUMB.y - 51 * Math.cos(clockwise) });
    await game.diag.step(Math.ceil(Math.min(Math.max(left * 11, 5), 45)));
  }
  throw new Error(`The raccoon never reached ${x}, ${z}.`);
}

async function holdButton(game: Game, name: string, ticks: number): Promise<void> {
  const box = (await game.page.locator(`.hud-corner [data-button=${name}]`).boundingBox())!;
  expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(56);
  await game.fingers.down({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, 1);
  await game.diag.step(ticks);
  await game.fingers.up(1);
  await game.diag.step(1);
}

test('the first evening is finished by touch alone', async ({ openGame }) => {
  test.slow();
  const game = await openGame({ scene: 'corner', tier: 'low', switches: { hud: 1, msaa: 0 } });
  await scamperTo(game, (await report(game)).props.crust.position, 1.4);
  expect((await until(game, 3, (now) => now.act === 'charge')).watcher.label).toBe('pest');
  await game.diag.step(600);
  await until(game, 6, (now) => now.act === 'dress');
  await holdButton(game, 'primary', 30);
  expect((await report(game)).raccoon.wearing).toBe('cone1');
  await game.diag.step(360);
  const { bin, tap, officials } = await until(game, 8, (now) => now.act === 'play');
  expect(officials.gus.activity).toBe('halt');
  await expect(game.page.getByText('Get into your bin').first()).toBeVisible();

  await scamperTo(game, bin.position, 1.3);
  await game.fingers.tap(RIGHT_HALF);
  await game.diag.step(180);
  expect(await report(game)).toMatchObject({ tasksDone: 1, raccoon: { mode: 'in-bin' } });

  // Roadwork on her lawn brings Darlene, by way of the sprinkler.
  await scamperTo(game, tap.position, 1.1);
  await holdButton(game, 'primary', 2);
  await scamperTo(game, [-3.4, 0, -5.6], 0.5);
  await holdButton(game, 'secondary', 2);
  const { props } = await until(game, 25, (now) => now.tasksDone === 2);

  await scamperTo(game, [0, 0, -4.4], 0.5);
  await until(game, 30, (now) => Math.abs(now.officials.kit.position[0] - 2) > 6);
  await scamperTo(game, props.box.position, 1);
  await holdButton(game, 'primary', 30);
  await scamperTo(game, [0.2, 0, -3.4], 0.5);
  // The camera may see the cone that was shed first, and need calling again.
  for (let call = 0; call < 3 && (await report(game)).watcher.label !== 'parcel'; call++) {
    await holdButton(game, 'secondary', 2);
    await game.diag.step(240);
  }
  await until(game, 30, (now) => now.raccoon.mode === 'posted');
  await until(game, 20, (now) => now.tasksDone === 3);
  await game.diag.step(360);
  expect((await game.diag.state()).outcome).toBe('won');

  await game.page.locator('.hud-corner [data-choice="2"]').tap();
  await game.diag.step(2);
  expect(await report(game)).toMatchObject({ evening: 2, tasksDone: 0 });
});

test('the Paw button works where it is while the HUD is hidden', async ({ openGame }) => {
  const game = await openGame({ scene: 'corner', tier: 'low', switches: { evening: 2, hud: 1, msaa: 0 } });
  await scamperTo(game, (await report(game)).props.cone1.position, 1.1);
  const paw = (await game.page.locator('.hud-corner [data-button=primary]').boundingBox())!;
  await game.diag.set('hud', false);
  await game.fingers.down({ x: paw.x + paw.width / 2, y: paw.y + paw.height / 2 });
  await game.diag.step(30);
  await game.fingers.up();
  await game.diag.step(5);
  expect((await report(game)).raccoon.wearing).toBe('cone1');
});

test('the keyboard moves, paws and orbits from tick 0', async ({ openGame }) => {
  const game = await openGame({ scene: 'corner', tier: 'low', switches: { evening: 2, msaa: 0 } });
  const hold = async (key: string, ticks: number) => {
    await game.page.keyboard.down(key);
    await game.diag.step(ticks);
    await game.page.keyboard.up(key);
    await game.diag.step(12);
    return report(game);
  };
  const start = await report(game);
  const atCone = await hold('KeyA', 20);
  expect(atCone.raccoon.position[0]).toBeLessThan(start.raccoon.position[0] - 1);
  expect((await hold('Space', 2)).raccoon.carrying).toBe('cone1');
  expect((await hold('KeyW', 30)).raccoon.position[2]).toBeLessThan(start.raccoon.position[2] - 1);
  expect((await hold('Space', 2)).props.cone1.place).toBe('loose');
  expect(Math.cos((await hold('ArrowRight', 40)).viewHeading - start.viewHeading)).toBeLessThan(0.5);
});

for (const evening of sweep([5], [1, 2, 3, 4, 5])) {
  test(`autoplay finishes evening ${evening}, and stops at its newsletter`, async ({ openGame }) => {
    const game = await openGame({
      scene: 'corner',
      tier: 'low',
      switches: { evening, autoplay: 1, msaa: 0 },
    });
    await game.diag.step(15_000);
    expect((await game.diag.state()).outcome).toBe('won');
    expect(await report(game)).toMatchObject({ evening, act: 'newsletter' });
  });
}
