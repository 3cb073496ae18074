// Head Count, played as a person plays it. Every gesture is in ship-gestures.spec.ts.
import { expect, test } from './fixture.ts';
import { Buttons, SHIP, Thumbs } from './ship-gestures-hands.ts';

const WITH_HUD = { ...SHIP.switches, hud: 1 };
/** Long enough for any closing scene but the last day's. */
const CLOSING_SCENE = 2400;

test("day 9's first fault is walked to and repaired by touch alone", async ({ openGame }) => {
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
  expect(await thumbs.finish()).toEqual(['tighten']);
  expect((await thumbs.report()).repairs).toBe(1);
});

test('the first fault is walked to and repaired by keyboard alone', async ({ openGame }) => {
  const keys = Buttons.keyboard(await openGame(SHIP));
  await keys.pulse('up', 25, 700);
  await keys.pulse('act', 1, 35);
  await keys.pulse('act', 180, 10);
  expect((await keys.report()).repairs).toBe(1);
});

test('a gland is clicked and tightened with the mouse', async ({ openGame }) => {
  const game = await openGame(SHIP);
  const mouse = Thumbs.mouse(game);
  await game.diag.fault('looseValve', 'iso-b1');
  await mouse.visit('iso-b1');
  await mouse.finish();
  expect((await mouse.report()).repairs).toBe(1);
});

test('a tap goes through a fixed camera, Back leaves, and a thumb walks after place()', async ({
  openGame,
}) => {
  const game = await openGame({ ...SHIP, switches: WITH_HUD });
  const thumbs = new Thumbs(game);
  await game.diag.fault('looseValve', 'iso-b1');
  await game.diag.place((await thumbs.report()).fittings['iso-b1']!.stand);
  await game.diag.camera('leak');
  await game.diag.step(1);
  const [x, y] = (await thumbs.report()).fittings['iso-b1']!.screen!;
  await game.fingers.tap({ x, y });
  await game.diag.step(35);
  await expect(game.page.getByText('Circle clockwise')).toBeVisible();
  await thumbs.press('[data-button="back"]');
  expect(await thumbs.report()).toMatchObject({ closeUp: false, repairs: 0 });

  await game.diag.place([0, 0, 8]);
  await thumbs.swipe({ x: 90, y: 700 }, { x: 0, y: -60 }, 20);
  expect((await game.diag.state()).player.position[2]).toBeGreaterThan(8.3);
});

test('a won shift ends on its stars, and an upgrade is taken into the next day', async ({ openGame }) => {
  const game = await openGame({ ...SHIP, tick: 14399, switches: { ...WITH_HUD, autoplay: 1 } });
  const thumbs = new Thumbs(game);
  const result = game.page.getByRole('dialog', { name: 'End of the shift' });
  await expect(result).toBeHidden();
  await game.diag.step(1);
  expect((await game.diag.state()).outcome).toBe('won');
  const { stars } = await thumbs.report();
  expect(stars).toBeGreaterThan(0);
  await game.diag.step(CLOSING_SCENE);
  await expect(result.locator('.star[data-value="1"]')).toHaveCount(stars);

  await result.getByRole('button', { name: 'BIG PLUNGER' }).tap();
  await game.diag.step(2);
  expect(await game.diag.state()).toMatchObject({
    outcome: 'playing',
    game: { day: 77, repairs: 0, upgrades: ['plunger'] },
  });
});

test('doing nothing loses the vacuum, and the shift restarts from the bell', async ({ openGame }) => {
  const game = await openGame({ ...SHIP, tick: 14400, switches: WITH_HUD });
  expect(await game.diag.state()).toMatchObject({ outcome: 'lost', game: { stars: 0, ending: 'collapsed' } });
  await expect(game.page.getByRole('img', { name: 'Vacuum lost' })).toBeVisible();
  await game.page.getByRole('button', { name: 'BACK TO THE BELL' }).tap();
  await game.diag.step(1);
  expect((await game.diag.state()).outcome).toBe('playing');
  expect((await new Thumbs(game).report()).secondsLeft).toBeCloseTo(120, 1);
});
