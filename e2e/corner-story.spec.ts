import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';
import { expect, type Game, test } from './fixture.ts';
import { Picture } from './support/picture.ts';

const THUMB = { x: 100, y: 640 };

/** Steps until something shows, as a player would wait for it. */
async function waitToSee(game: Game, thing: Locator, seconds: number, ticksEach = 45): Promise<void> {
  for (let ticks = 0; ticks < seconds * 60 && !(await thing.isVisible()); ticks += ticksEach) {
    await game.diag.step(ticksEach);
  }
  await expect(thing).toBeVisible({ timeout: 1 });
}

async function middleOf(button: Locator): Promise<{ x: number; y: number }> {
  const box = (await button.boundingBox())!;
  expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(56);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test('the first minute is played by doing only what the screen says', async ({ openGame }) => {
  const game = await openGame({ scene: 'corner', tier: 'low', switches: { hud: 1, msaa: 0 } });
  const { page, fingers, diag } = game;
  const hud = page.locator('.hud-corner');
  await expect(hud.getByText('Drag to scamper')).toBeVisible();
  await expect(hud.locator('.pointer')).toBeVisible();
  await expect(hud.locator('.list')).toBeHidden();

  await fingers.down(THUMB);
  await fingers.move({ x: THUMB.x, y: THUMB.y - 60 });
  await diag.step(75);
  await fingers.up();
  await waitToSee(game, hud.locator('.slip').getByLabel('PEST'), 6);
  await waitToSee(game, hud.getByText('Not my pole.', { exact: true }), 16, 100);
  await waitToSee(game, hud.getByLabel('NOT MY POLE'), 6, 100);
  await waitToSee(game, hud.getByText('Hold the paw button'), 4, 100);
  await fingers.down(await middleOf(hud.locator('.paw')));
  await diag.step(30);
  await fingers.up();
  await waitToSee(game, hud.locator('.slip').getByLabel('ROADWORK'), 20, 100);
  await waitToSee(game, hud.locator('.list'), 10, 150);
  expect((await diag.state()).tick).toBeLessThanOrEqual(60 * 60);

  await hud.locator('.tab').tap();
  await diag.step(2);
  const task = hud.getByRole('button', { name: 'Soak Darlene' });
  await expect(task).toBeVisible();
  await middleOf(task);
  await task.tap();
  await diag.step(2);
  await expect(hud.locator('.hint')).toContainText('tap');
  await expect(hud.locator('.pointer')).toBeVisible();
});

test('the last evening ends in a ruling, and a newsletter that can be kept', async ({ openGame }) => {
  const switches = { hud: 1, msaa: 0, evening: 5, autoplay: 1 };
  const game = await openGame({ scene: 'corner', tier: 'low', switches });
  const hud = game.page.locator('.hud-corner');
  await waitToSee(
    game,
    hud.locator('.play[data-value=van], .play[data-value=claims]').locator('.paw'),
    300,
    700,
  );
  await waitToSee(game, hud.getByText('most frequently observed resident'), 40, 300);
  await waitToSee(game, hud.getByText('POLE HAS OWNER'), 30, 500);

  const photos = hud.locator('canvas[data-photo]');
  const [first, second] = [photos.nth(1), photos.nth(2)].map((photo) =>
    photo.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL().split(',')[1] ?? ''),
  );
  const [one, other] = [await first, await second].map((data) => new Picture(Buffer.from(data!, 'base64')));
  expect(one!.luma).toBeGreaterThan(58);
  expect(one!.magenta + other!.magenta).toBe(0);
  expect(one!.differsFrom(other!, { tolerance: 20 })).toBeGreaterThan(10_000);

  const saving = game.page.waitForEvent('download');
  await hud.getByRole('button', { name: 'Save picture' }).tap();
  const download = await saving;
  expect(download.suggestedFilename()).toBe('not-my-pole-friday.png');
  const keepsake = new Picture(await readFile(await download.path()));
  await test.info().attach('keepsake', { body: keepsake.png, contentType: 'image/png' });
  expect(keepsake.width).toBe(1080);
  // Blank paper is 243.
  expect(keepsake.luma).toBeLessThan(200);
});
