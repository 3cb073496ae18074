import type { Point } from '../web/diag/types.ts';
import { expect, type Game, test } from './fixture.ts';

interface Spot {
  position: Point;
}

interface Report {
  tasksDone: number;
  raccoon: Spot & { mode: string; carrying: string | null; wearing: string | null; paw: string };
  watcher: { phase: string; label: string | null; heading: number };
  bin: Spot & { watched: boolean };
  officials: Record<'darlene' | 'gus', Spot & { activity: string }>;
  props: Record<'cone1', Spot & { place: string }>;
  viewHeading: number;
}

const THUMB = { x: 100, y: 640 };
const RIGHT_HALF = { x: 300, y: 420 };

async function report(game: Game): Promise<Report> {
  return (await game.diag.state()).game as unknown as Report;
}

/** Steps until the report passes `check`, and fails if that takes more than `seconds` of play. */
async function until(game: Game, seconds: number, check: (now: Report) => boolean): Promise<Report> {
  for (let left = seconds * 2; left > 0; left--) {
    await game.diag.step(30);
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

test('the first task is done by touch alone, with no HUD', async ({ openGame }) => {
  const game = await openGame({ scene: 'corner', tier: 'low', switches: { msaa: 0 } });
  // Wait on the power company's strip, where nobody chases, for the camera to come and go.
  await scamperTo(game, [-0.7, 0, 1.2], 0.5);
  await scamperTo(game, [-0.6, 0, -4.2], 0.5);
  await until(game, 10, (now) => now.bin.watched);
  const { bin } = await until(game, 30, ({ bin, watcher, officials }) => {
    const darleneIsAway = officials.darlene.position[0] < -8;
    return darleneIsAway && !bin.watched && watcher.heading > -2 && watcher.heading < -1.2;
  });
  await scamperTo(game, bin.position, 1.3);
  expect(await report(game)).toMatchObject({ tasksDone: 0, raccoon: { paw: 'climb' } });

  await game.fingers.tap(RIGHT_HALF);
  const climbed = await until(game, 4, (now) => now.raccoon.mode !== 'climbing');
  expect(climbed).toMatchObject({ tasksDone: 1, raccoon: { mode: 'in-bin' } });
});

test('a raccoon in a cone is labelled roadwork, by touch', async ({ openGame }) => {
  const game = await openGame({ scene: 'corner', tier: 'low', switches: { hud: 1, msaa: 0 } });
  await expect(game.page.getByText('Get into your bin')).toBeVisible();
  await scamperTo(game, (await report(game)).props.cone1.position, 1.1);
  await expect(game.page.getByText('Hold to wear the cone')).toBeVisible();
  await holdButton(game, 'primary', 30);
  expect((await report(game)).raccoon.wearing).toBe('cone1');

  await scamperTo(game, [-2, 0, 5.2], 0.5);
  await holdButton(game, 'secondary', 2);
  const labelled = await until(game, 5, (now) => now.watcher.label !== null);
  expect(labelled.watcher.label).toBe('roadwork');
  await expect(game.page.locator('.hud-corner .slip')).toBeVisible();
  await until(game, 15, (now) => now.officials.gus.activity === 'halt');
});

test('the Paw button works where it is while the HUD is hidden', async ({ openGame }) => {
  const game = await openGame({ scene: 'corner', tier: 'low', switches: { hud: 1, msaa: 0 } });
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
  const game = await openGame({ scene: 'corner', tier: 'low', switches: { msaa: 0 } });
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

test('autoplay finishes the list in a well lit dusk, and Again starts over', async ({ openGame }) => {
  const game = await openGame({ scene: 'corner', tier: 'low', switches: { hud: 1, autoplay: 1 } });
  for (let sample = 0; sample < 40 && (await game.diag.state()).outcome === 'playing'; sample++) {
    const frame = await game.diag.frame();
    expect(frame.luma).toBeGreaterThanOrEqual(73);
    expect(frame.luma).toBeLessThanOrEqual(130);
    expect(frame.under40).toBeLessThanOrEqual(0.2);
    expect(frame.minChannel.g).toBeLessThanOrEqual(0.25);
    expect(frame.undrawn).toBe(0);
    expect(frame.draws).toBeLessThanOrEqual(55);
    await game.diag.step(300);
  }
  expect((await game.diag.state()).outcome).toBe('won');
  await game.page.getByRole('button', { name: 'Again' }).tap();
  await game.diag.step(1);
  expect((await report(game)).tasksDone).toBe(0);
});
