// Head Count, played as a person plays it: by real touches and keys, reading only what the game reports.
import { expect, test, type Game } from './fixture.ts';
import type { Fingers, Spot } from './support/fingers.ts';

type Pair = [number, number];
type Point = [number, number, number];

interface Report {
  stars: number;
  repairs: number;
  vacuum: number;
  heading: number;
  closeUp: boolean;
  job: {
    task: string;
    progress: number;
    band: Pair;
    snagged: boolean;
    caught: boolean;
    glove: Pair;
    hose: Pair;
    spigot: Pair;
  } | null;
  branches: Record<string, { vacuum: number; shut: boolean; tagged: boolean; queue: number }>;
  fittings: Record<string, { fault: string | null; position: Point; stand: Point; screen: Pair | null }>;
}

/** Below the work, where a thumb would be. */
const PAD: Spot = { x: 195, y: 660 };
const RADIANS_PER_PIXEL = 0.0085;
/** No test here judges the picture, so it is drawn as cheaply as can be. */
const SHIP = { scene: 'ship', tier: 'low', switches: { msaa: 0 } } as const;

class Thumbs {
  constructor(private readonly game: Game) {}

  async report(): Promise<Report> {
    return (await this.game.diag.state()).game as unknown as Report;
  }

  async swipe(from: Spot, by: Spot, ticks = 2): Promise<void> {
    await this.game.fingers.down(from);
    await this.game.fingers.move({ x: from.x + by.x, y: from.y + by.y });
    await this.game.diag.step(ticks);
    await this.game.fingers.up();
  }

  async face(id: string): Promise<void> {
    const [x, , z] = (await this.game.diag.state()).player.position;
    const { heading, fittings } = await this.report();
    const [toX, , toZ] = fittings[id]!.position;
    const turn = heading - Math.atan2(toX - x, toZ - z);
    const pixels = Math.atan2(Math.sin(turn), Math.cos(turn)) / RADIANS_PER_PIXEL;
    if (Math.abs(pixels) < 40) return;
    for (let part = 0; part < 2; part++) await this.swipe({ x: 200, y: 500 }, { x: pixels / 2, y: 0 }, 1);
  }

  /** Taps a fitting, and waits for the view to glide in. */
  async choose(id: string): Promise<void> {
    await this.face(id);
    const spot = (await this.report()).fittings[id]!.screen;
    expect(spot, `${id} is on the screen`).not.toBeNull();
    await this.game.fingers.tap({ x: spot![0], y: spot![1] });
    await this.game.diag.step(35);
  }

  async circleIntoTheBand(pointer: Pick<Fingers, 'down' | 'move' | 'up'> = this.game.fingers): Promise<void> {
    const round = (eighth: number) => ({
      x: PAD.x + 55 * Math.sin((eighth * Math.PI) / 4),
      y: PAD.y - 55 * Math.cos((eighth * Math.PI) / 4),
    });
    await pointer.down(round(0));
    for (let eighth = 1; eighth < 40; eighth++) {
      await pointer.move(round(eighth));
      await this.game.diag.step(3);
      const { job } = await this.report();
      if (!job || job.progress > job.band[0]) break;
    }
    await pointer.up();
    await this.game.diag.step(10);
  }

  async plunge(pause: number): Promise<void> {
    await this.swipe({ ...PAD, y: PAD.y - 40 }, { x: 0, y: 80 });
    await this.game.diag.step(pause);
  }

  async dragTheHoseHome(): Promise<void> {
    const thumb = { ...PAD };
    await this.game.fingers.down(thumb);
    for (let move = 0; move < 40; move++) {
      const { job } = await this.report();
      if (!job) break;
      const goal = job.caught ? job.spigot : job.hose;
      thumb.x += (goal[0] - job.glove[0]) * 100;
      thumb.y -= (goal[1] - job.glove[1]) * 100;
      await this.game.fingers.move(thumb);
      await this.game.diag.step(job.caught ? 12 : 2);
    }
    await this.game.fingers.up();
  }

  async haulTheSnake(): Promise<void> {
    for (let stroke = 0; stroke < 30; stroke++) {
      const { job } = await this.report();
      if (!job) break;
      const by = job.snagged ? { x: stroke % 2 ? 60 : -60, y: 0 } : { x: 0, y: 125 };
      await this.swipe({ ...PAD, y: PAD.y - 60 }, by);
      await this.game.diag.step(4);
    }
  }
}

/** A fault started now, with the player standing before it. */
async function standBefore(game: Game, kind: string, id: string): Promise<Thumbs> {
  const thumbs = new Thumbs(game);
  await game.diag.fault(kind, id);
  await game.diag.place((await thumbs.report()).fittings[id]!.stand);
  await game.diag.step(1);
  return thumbs;
}

test("day 9's first fault is repaired by touch alone", async ({ openGame }) => {
  const game = await openGame({ ...SHIP, tick: 719 });
  const thumbs = new Thumbs(game);
  expect((await thumbs.report()).fittings['iso-b1']!.fault).toBeNull();
  await game.diag.step(1);
  expect((await thumbs.report()).fittings['iso-b1']!.fault).toBe('looseValve');

  await thumbs.choose('iso-b1');
  expect((await thumbs.report()).closeUp, 'it is out of reach from the start').toBe(false);
  await thumbs.swipe({ x: 90, y: 680 }, { x: 0, y: -60 }, 25);
  await game.diag.step(15);
  await thumbs.choose('iso-b1');
  expect((await thumbs.report()).job?.task).toBe('tighten');

  await thumbs.circleIntoTheBand();
  const after = await thumbs.report();
  expect(after.fittings['iso-b1']!.fault).toBeNull();
  expect(after.repairs).toBe(1);
});

test('a bowl clog takes three plunges by touch, on the rebound', async ({ openGame }) => {
  const game = await openGame(SHIP);
  const thumbs = await standBefore(game, 'bowlClog', 'bowl-b2');
  await thumbs.choose('bowl-b2');
  for (let plunge = 0; plunge < 3; plunge++) await thumbs.plunge(5);
  expect((await thumbs.report()).repairs, 'hurried plunges do nothing').toBe(0);
  await game.diag.step(100);
  for (let plunge = 0; plunge < 3; plunge++) await thumbs.plunge(40);
  expect((await thumbs.report()).repairs).toBe(1);
});

test("a stuck valve's hose is caught and dragged home by touch", async ({ openGame }) => {
  const game = await openGame(SHIP);
  const thumbs = await standBefore(game, 'stuckValve', 'bowl-a3');
  await thumbs.choose('bowl-a3');
  await thumbs.dragTheHoseHome();
  expect((await thumbs.report()).repairs).toBe(1);
});

test('a line clog is isolated, tagged, snaked and reopened by touch', async ({ openGame }) => {
  const game = await openGame(SHIP);
  const thumbs = await standBefore(game, 'lineClog', 'cleanout-b1');
  const { fittings } = await thumbs.report();
  const visit = async (id: string) => {
    await game.diag.place(fittings[id]!.stand);
    await thumbs.choose(id);
  };
  await visit('cleanout-b1');
  expect((await thumbs.report()).closeUp, 'a live branch cannot be opened').toBe(false);

  await visit('lever-b');
  await thumbs.swipe(PAD, { x: 0, y: 100 });
  await game.diag.step(10);
  await thumbs.swipe(PAD, { x: 0, y: -100 });
  await game.diag.step(60);
  expect((await thumbs.report()).branches.B).toMatchObject({ shut: true, tagged: true, queue: 0 });

  await visit('cleanout-b1');
  await thumbs.haulTheSnake();
  expect((await thumbs.report()).repairs).toBe(1);

  await game.diag.step(180);
  await visit('lever-b');
  await thumbs.swipe(PAD, { x: 0, y: -100 });
  await game.diag.step(120);
  const { B } = (await thumbs.report()).branches;
  expect(B).toMatchObject({ shut: false, tagged: false });
  expect(B!.vacuum).toBeGreaterThan(12);
});

test('the first fault is repaired by keyboard alone', async ({ openGame }) => {
  const game = await openGame(SHIP);
  const hold = async (key: string, ticks: number, rest: number) => {
    await game.page.keyboard.down(key);
    await game.diag.step(ticks);
    await game.page.keyboard.up(key);
    await game.diag.step(rest);
  };
  await hold('KeyW', 25, 700);
  await hold('KeyE', 1, 35);
  await hold('Space', 180, 10);
  expect((await new Thumbs(game).report()).repairs).toBe(1);
});

test('a gland is clicked and tightened with the mouse', async ({ page, openGame }) => {
  const game = await openGame(SHIP);
  const thumbs = await standBefore(game, 'looseValve', 'iso-b1');
  await thumbs.face('iso-b1');
  await page.mouse.click(...(await thumbs.report()).fittings['iso-b1']!.screen!);
  await game.diag.step(35);
  await thumbs.circleIntoTheBand({
    down: ({ x, y }) => page.mouse.move(x, y).then(() => page.mouse.down()),
    move: ({ x, y }) => page.mouse.move(x, y),
    up: () => page.mouse.up(),
  });
  expect((await thumbs.report()).repairs).toBe(1);
});

test('a tap goes through a fixed camera, and a thumb walks straight after place()', async ({ openGame }) => {
  const game = await openGame(SHIP);
  const thumbs = await standBefore(game, 'looseValve', 'iso-b1');
  await game.diag.camera('leak');
  const [x, y] = (await thumbs.report()).fittings['iso-b1']!.screen!;
  await game.fingers.tap({ x, y });
  await game.diag.step(35);
  expect((await thumbs.report()).closeUp).toBe(true);

  await game.diag.place([0, 0, 8]);
  await thumbs.swipe({ x: 90, y: 700 }, { x: 0, y: -60 }, 20);
  expect((await game.diag.state()).player.position[2]).toBeGreaterThan(8.3);
});

test('a close-up is left by its Back button', async ({ openGame }) => {
  const game = await openGame({ ...SHIP, switches: { msaa: 0, hud: 1 } });
  const thumbs = await standBefore(game, 'looseValve', 'iso-a2');
  await thumbs.choose('iso-a2');
  await expect(game.page.getByText('Circle clockwise')).toBeVisible();
  const box = (await game.page.locator('[data-button="back"]').boundingBox())!;
  await game.fingers.tap({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  await game.diag.step(2);
  expect(await thumbs.report()).toMatchObject({ closeUp: false, repairs: 0 });
});

test('a shift ends on its result screen, from which it starts again', async ({ openGame }) => {
  const game = await openGame({ ...SHIP, tick: 14399, switches: { msaa: 0, autoplay: 1, hud: 1 } });
  const result = game.page.getByRole('dialog', { name: 'End of the shift' });
  await expect(result).toBeHidden();
  await game.diag.step(1);
  expect((await game.diag.state()).outcome).toBe('won');
  const { stars } = await new Thumbs(game).report();
  expect(stars).toBeGreaterThan(0);
  await expect(result.locator('.star[data-value="1"]')).toHaveCount(stars);

  await result.getByRole('button', { name: 'AGAIN' }).tap();
  await game.diag.step(1);
  expect(await game.diag.state()).toMatchObject({ outcome: 'playing', game: { repairs: 0 } });
  await expect(result).toBeHidden();
});

test('doing nothing loses the vacuum', async ({ openGame }) => {
  const game = await openGame({ ...SHIP, tick: 14400, switches: { msaa: 0, hud: 1 } });
  expect(await game.diag.state()).toMatchObject({ outcome: 'lost', game: { stars: 0 } });
  await expect(game.page.getByRole('img', { name: 'Vacuum lost' })).toBeVisible();
});
