import type { Page } from '@playwright/test';
import { expect, test } from './fixture.ts';

const KEY = 'trouble-call.save';

/** As a player opens it: with no scene in the URL. */
async function openTitle(page: Page): Promise<void> {
  await page.goto('./?clock=manual&msaa=0&pass.bloom=0');
  await page.evaluate(() => window.diag.ready);
}

async function autoplay(page: Page, ticks: number): Promise<void> {
  await page.evaluate(async (ticks) => {
    await window.diag.set('autoplay', true);
    await window.diag.step(ticks);
    await window.diag.set('autoplay', false);
  }, ticks);
}

const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));
const state = (page: Page) => page.evaluate(() => window.diag.state());

test('a finished day, its upgrade, a finished task and a setting are there on the next visit', async ({
  page,
}) => {
  await openTitle(page);
  await expect(page.getByRole('button', { name: 'Day 9' })).toBeHidden();
  await page.getByRole('button', { name: 'Head Count' }).tap();
  await autoplay(page, 18_000);
  await page.locator('.result [data-choice="2"]').tap();
  await page.evaluate(() => window.diag.step(1));
  expect((await state(page)).game).toMatchObject({ day: 77 });
  const { progress } = await page.evaluate(() => window.diag.recording());
  expect(Object.keys(progress).filter((name) => name.startsWith('upgrade.'))).toHaveLength(1);

  await page.getByRole('button', { name: 'Pause' }).tap();
  await page.getByRole('button', { name: 'Medium' }).tap();
  await page.getByRole('button', { name: 'Title screen' }).tap();
  await page.getByRole('button', { name: 'Not My Pole' }).tap();
  await autoplay(page, 2600);
  const { tasksDone } = (await state(page)).game;
  expect(tasksDone).toBeGreaterThan(0);

  await openTitle(page);
  expect((await state(page)).tier).toBe('medium');
  await expect(page.getByRole('button', { name: 'Day 9' })).toContainText('★');
  await expect(page.getByRole('button', { name: 'Day 154' })).toBeHidden();
  await page.getByRole('button', { name: 'Head Count' }).tap();
  expect((await state(page)).game).toMatchObject({ day: 77 });
  expect((await page.evaluate(() => window.diag.recording())).progress).toEqual(progress);
  await page.getByRole('button', { name: 'Pause' }).tap();
  await page.getByRole('button', { name: 'Title screen' }).tap();
  await page
    .getByRole('button', { name: 'Evening 1' })
    .or(page.getByRole('button', { name: 'Not My Pole' }))
    .last()
    .tap();
  expect((await state(page)).game).toMatchObject({ tasksDone });
});

test('a link to a scene neither reads nor writes the save', async ({ page, openGame }) => {
  const save = '{"format":1,"games":{"corner":{"task.soak":1}},"settings":{}}';
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, save] as const);
  const game = await openGame({ scene: 'corner', tier: 'low', switches: { msaa: 0 } });
  expect((await game.diag.recording()).progress).toEqual({});
  await autoplay(page, 2600);
  expect((await game.diag.state()).game.tasksDone).toBeGreaterThan(0);
  expect(await stored(page)).toEqual({ [KEY]: save });
});

test('nor does a scene that a script starts from the title', async ({ page }) => {
  await openTitle(page);
  await page.evaluate(() => window.diag.set('scene', 'corner'));
  await autoplay(page, 2600);
  expect((await state(page)).game.tasksDone).toBeGreaterThan(0);
  expect(await stored(page)).toEqual({});
});

test('a damaged save is quoted as text and left alone, and blocked storage is reported', async ({ page }) => {
  const damaged = '{"format":1,"games":{"<img src=x>":{"stars.9":"three"}}}';
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, damaged] as const);
  await openTitle(page);
  await expect(page.getByRole('alert')).toContainText('games.<img src=x>.stars.9: expected a whole number');
  await page.getByRole('button', { name: 'OK' }).tap();
  await page.getByRole('button', { name: 'Not My Pole' }).tap();
  await autoplay(page, 2600);
  expect(await stored(page)).toEqual({ [KEY]: damaged, [`${KEY}.2`]: expect.stringContaining('task.') });

  await page.evaluate(() => {
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await autoplay(page, 2000);
  await expect(page.getByRole('alert')).toContainText('progress is not being kept');
});
