// Head Count's story and HUD, through real touches.
import { expect, type Game, test } from './fixture.ts';
import { sweep } from './support/sweep.ts';

const PORTRAIT = { width: 390, height: 844 };
const LANDSCAPE = { width: 844, height: 390 };
const CHEAP = { msaa: 0, hud: 1, autoplay: 1 };

interface Report {
  day: number;
  phase: string;
  decision: string;
  upgrades: string[];
}

async function report(game: Game): Promise<Report> {
  return (await game.diag.state()).game as unknown as Report;
}

async function press(game: Game, selector: string): Promise<void> {
  const button = game.page.locator(selector);
  // New buttons ignore presses for a moment.
  await expect(game.page.locator('.arriving')).toHaveCount(0);
  await button.click({ trial: true });
  const box = (await button.boundingBox())!;
  await game.fingers.tap({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  await expect.poll(async () => (await game.diag.step(1), button.isVisible())).toBe(false);
}

/** Either way up, they are all on the screen and big enough for a thumb. */
async function expectButtons(game: Game, count: number): Promise<void> {
  for (const screen of [LANDSCAPE, PORTRAIT]) {
    await game.page.setViewportSize(screen);
    const buttons = await game.page.locator('.hud-ship button:visible').all();
    expect(buttons).toHaveLength(count);
    for (const button of buttons) {
      await expect(button).toBeInViewport({ ratio: 0.99 });
      const box = (await button.boundingBox())!;
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(56);
    }
  }
}

test('a day closes with a scene, a report and a choice of upgrade', async ({ openGame }) => {
  const game = await openGame({ scene: 'ship', tier: 'low', tick: 60, switches: CHEAP });
  await expect(game.page.getByRole('img', { name: 'Day 9' })).toBeVisible();
  await game.diag.step(240 * 60);
  await game.diag.set('autoplay', false);
  await expect(game.page.locator('.cinema .speech')).toContainText('Five thousand suspects');
  await expect(game.page.locator('.hud-ship .result')).toBeHidden();

  await press(game, '.skip');
  await expect(game.page.locator('.hud-ship .result')).toBeVisible();
  await expectButtons(game, 5);
  await press(game, '.offers button:has-text("One plunge")');
  expect(await report(game)).toMatchObject({ day: 77, upgrades: ['plunger'] });
});

test('the knitter confesses, and a touch decides what becomes of him', async ({ openGame }) => {
  const game = await openGame({
    scene: 'ship',
    tier: 'low',
    tick: 200 * 60,
    switches: { ...CHEAP, day: 231 },
  });
  // The autoplayer knocks on his stall, or he comes to find it; and it takes its time to answer.
  while ((await report(game)).phase === 'shift') await game.diag.step(120);
  await game.diag.set('autoplay', false);
  await press(game, '.skip');
  await expect(game.page.locator('.cinema .speech')).toContainText('Are you going to tell Chief?');
  await expectButtons(game, 2);
  await press(game, '.question [data-choice="5"]');
  expect(await report(game)).toMatchObject({ phase: 'shift', decision: 'reported' });
  await expect(game.page.locator('.hud-ship .board')).toBeVisible();
});

test('a whole shift of spray, in uneven steps, draws no non-finite pixel', async ({ openGame }) => {
  // A small picture, so that the time goes on frames.
  const game = await openGame({
    scene: 'ship',
    tier: 'high',
    view: 'leak',
    tick: 760,
    switches: { msaa: 0, guard: 0 },
  });
  await game.page.setViewportSize({ width: 160, height: 240 });
  const longest = sweep(2900, 97);
  for (let tick = 760, step = 1; tick < 240 * 60 - longest; tick += step) {
    step = 1 + ((step * 31 + tick) % longest);
    await game.diag.step(step);
    expect((await game.diag.frame()).nonFinite, `tick ${tick + step}`).toBe(0);
  }
  const { fittings } = (await game.diag.state()).game as unknown as {
    fittings: Record<string, { fault: string }>;
  };
  expect(fittings['iso-b1']?.fault).toBe('looseValve');
});
