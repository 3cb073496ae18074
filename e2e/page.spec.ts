import { expect, type Game, test } from './fixture.ts';
import { plugInGamepad } from './support/gamepad.ts';

async function distanceMoved(game: Game, ticks = 40): Promise<number> {
  const before = (await game.diag.state()).player.position;
  await game.diag.step(ticks);
  const after = (await game.diag.state()).player.position;
  return Math.hypot(after[0] - before[0], after[2] - before[2]);
}

test('with no switches the title shows both games live, and one tap starts either', async ({ page }) => {
  await page.goto('./');
  await page.evaluate(() => window.diag.ready);
  const state = () => page.evaluate(() => window.diag.state());
  for (const [name, scene] of [
    ['Head Count', 'ship'],
    ['Not My Pole', 'corner'],
  ] as const) {
    await expect.poll(async () => (await state()).tick).toBeGreaterThan(5);
    expect((await state()).scene).toBe('title');
    await page.getByRole('button', { name }).tap();
    expect((await state()).scene).toBe(scene);
    await expect(page.locator(`.hud-${scene}`)).toBeVisible();
    await page.getByRole('button', { name: 'Pause' }).tap();
    await page.getByRole('button', { name: 'Title screen' }).tap();
  }
});

for (const scene of ['ship', 'corner'] as const) {
  for (const [width, height] of [
    [390, 844],
    [844, 390],
  ] as const) {
    test(`a thumb walks and a drag looks in the ${scene} at ${width} x ${height}`, async ({
      page,
      openGame,
    }) => {
      await page.setViewportSize({ width, height });
      const game = await openGame({ scene, tier: 'low', switches: { hud: 1 } });
      await game.fingers.down({ x: 90, y: height - 110 });
      await game.fingers.move({ x: 90, y: height - 170 });
      expect(await distanceMoved(game)).toBeGreaterThan(0.5);
      await expect(page.locator('.stick')).toBeVisible();
      await game.fingers.cancel();
      await game.diag.step(40);
      expect(await distanceMoved(game, 10)).toBeLessThan(0.01);

      const bearing = async () => {
        const { eye, target } = (await game.diag.state()).camera;
        return Math.atan2(target[0] - eye[0], target[2] - eye[2]);
      };
      const before = await bearing();
      await game.fingers.down({ x: width * 0.6, y: height / 2 });
      await game.fingers.move({ x: width * 0.6 + 90, y: height / 2 });
      await game.diag.step(20);
      expect(Math.sin((await bearing()) - before), 'dragging right turns right').toBeLessThan(-0.15);
    });
  }

  test(`keys walk in the ${scene} from tick 0, and losing focus lets go of them`, async ({
    page,
    openGame,
  }) => {
    const game = await openGame({ scene, tier: 'low' });
    await page.keyboard.down('KeyW');
    expect(await distanceMoved(game)).toBeGreaterThan(0.5);
    await page.locator('#canvas').blur();
    await game.diag.step(40);
    expect(await distanceMoved(game, 10)).toBeLessThan(0.01);
  });
}

test('a gamepad starts a game, walks, pauses and resumes', async ({ page, openGame }) => {
  const [A, START, DOWN] = [0, 9, 13];
  const game = await openGame({ scene: 'title', tier: 'low', switches: { hud: 1 } });
  const pad = await plugInGamepad(page);
  await pad.press(DOWN);
  await pad.press(A);
  expect((await game.diag.state()).scene).toBe('corner');
  await pad.hold([0, -1, 0, 0]);
  expect(await distanceMoved(game)).toBeGreaterThan(0.5);
  await expect(page.locator('body')).toHaveAttribute('data-device', 'gamepad');
  await pad.press(START);
  await expect(page.getByRole('dialog')).toBeVisible();
  await pad.press(A);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('menus work by keyboard, and hiding the page pauses it', async ({ page, openGame }) => {
  const game = await openGame({ scene: 'title', tier: 'low', switches: { hud: 1, clock: 'live' } });
  await page.keyboard.press('Enter');
  expect((await game.diag.state()).scene).toBe('ship');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.locator('#canvas')).toBeFocused();

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(page.getByRole('dialog')).toBeVisible();
  const { tick } = await game.diag.state();
  await page.getByRole('button', { name: 'Medium' }).tap();
  expect(await game.diag.state()).toMatchObject({ tick, tier: 'medium' });
});

test('Pause answers a second finger, and the browser keeps its own keys', async ({ page, openGame }) => {
  const game = await openGame({ scene: 'ship', tier: 'low', switches: { hud: 1 } });
  const swallowed = (init: KeyboardEventInit) =>
    page.locator('#canvas').evaluate((canvas, init) => {
      return !canvas.dispatchEvent(
        new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }),
      );
    }, init);
  expect(await swallowed({ code: 'ArrowUp' })).toBe(true);
  for (const key of [{ code: 'F5' }, { code: 'Tab' }, { code: 'KeyR', ctrlKey: true }]) {
    expect(await swallowed(key), key.code).toBe(false);
  }

  await game.fingers.down({ x: 90, y: 700 });
  await game.fingers.tap({ x: 358, y: 32 });
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('hud=0 leaves nothing over the canvas', async ({ page, openGame }) => {
  await openGame({ scene: 'ship', tier: 'low', tick: 800 });
  const shown = () =>
    page.evaluate(
      () =>
        [...document.body.querySelectorAll('*')].filter((node) => node.getBoundingClientRect().height > 0)
          .length,
    );
  expect(await shown()).toBe(1);
  await page.evaluate(() => window.diag.set('hud', true));
  expect(await shown()).toBeGreaterThan(10);
});

test('a menu over a running game keeps A from it, closes by key, and lets a keyboard pause', async ({
  page,
  openGame,
}) => {
  const [A, B] = [0, 1];
  const game = await openGame({
    scene: 'corner',
    tier: 'low',
    tick: 200,
    switches: { hud: 1, msaa: 0, evening: 2 },
  });
  const close = page.locator('[data-close]');
  const listHasFocus = () => expect(page.locator('#game-hud button:focus')).toBeVisible();
  await page.keyboard.press('KeyX');
  await game.diag.step(2);
  await listHasFocus();
  await page.keyboard.press('KeyP');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await listHasFocus();
  await page.keyboard.press('KeyX');
  await game.diag.step(2);
  await expect(close).toBeHidden();

  const pad = await plugInGamepad(page);
  await pad.press(B);
  await game.diag.step(2);
  await listHasFocus();
  await pad.press(A);
  await game.diag.step(2);
  const { runs } = await game.diag.recording();
  expect(runs.filter((run) => run.length === 10)).toHaveLength(2);
  expect(
    runs.filter((run) => run[7]! & 1),
    'ticks with Paw',
  ).toEqual([]);
});
