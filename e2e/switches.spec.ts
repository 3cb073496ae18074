import { readFileSync } from 'node:fs';
import { fromRoot } from '../tools/paths.ts';
import type { Point } from '../web/diag/types.ts';
import { expect, test } from './fixture.ts';

test('a bad value in the URL is named as text, and the game runs on the default', async ({
  page,
  openGame,
}) => {
  const game = await openGame({
    scene: 'ship',
    tier: 'low',
    switches: { hud: 1, tonemap: '<img src=x>', 'pass.fog': 0, utm_source: 'friend' },
  });
  await expect(page.getByRole('alert')).toHaveText(
    /^\s*tonemap cannot be "<img src=x>". Allowed: auto, aces, neutral, linear.\s*OK\s*$/,
  );
  expect(await game.diag.get('tonemap')).toBe('auto');
  expect(await game.diag.get('pass.fog')).toBe(false);
  await page.getByRole('button', { name: 'OK' }).tap();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('autoplay alone goes straight into play', async ({ page }) => {
  await page.goto('./?autoplay=1&tier=low&clock=manual');
  expect((await page.evaluate(() => window.diag.state())).scene).toBe('ship');
});

test('a bad call is refused with its cause, and changes nothing', async ({ openGame }) => {
  const { diag } = await openGame({ scene: 'ship', tier: 'low' });
  const before = await diag.state();
  await expect(diag.set('pass.blom', false)).rejects.toThrow('There is no switch "pass.blom"');
  await expect(diag.set('seed', 1.5)).rejects.toThrow('Allowed: a whole number');
  await expect(diag.step(-1)).rejects.toThrow('step: ticks: expected a whole number from 0');
  await expect(diag.camera('attic')).rejects.toThrow(/expected one of .*passage/);
  await expect(diag.camera({ eye: [0, 1, 0], target: [0, 1, 0] })).rejects.toThrow('other than the eye');
  await expect(diag.place([1, NaN, 2])).rejects.toThrow('place: position[1]: expected a number');
  await expect(diag.fault('gremlin', 'iso-b1')).rejects.toThrow('looseValve');
  await expect(diag.column(391, 4)).rejects.toThrow('column: x: expected a number from 0 to 390');
  expect(await diag.state()).toEqual(before);
});

test('every switch reads back each of its values, and the manual lists it', async ({ openGame }) => {
  const { diag } = await openGame({ scene: 'ship', tier: 'low' });
  const manual = readFileSync(fromRoot('docs/diagnostics.md'), 'utf8');
  for (const { name, type, values, value, min, max, help } of await diag.describe()) {
    expect(manual).toContain(`| \`${name}\` |`);
    expect(manual).toContain(help);
    for (const each of [...(values ?? (type === 'boolean' ? [true, false] : [min!, max!])), value]) {
      await diag.set(name, each);
      expect(await diag.get(name)).toBe(each);
    }
  }
});

for (const scene of ['ship', 'corner'] as const) {
  test(`a script can place the ${scene}'s player, and walk them somewhere else`, async ({ openGame }) => {
    const { diag } = await openGame({ scene, tier: 'low' });
    const { standpoints } = await diag.places();
    const [from, to] = [standpoints[2]!, standpoints[6]!];
    const distanceTo = async ([x, , z]: Point) => {
      const { position } = (await diag.state()).player;
      return Math.hypot(position[0] - x, position[2] - z);
    };
    await diag.place(from);
    expect(await distanceTo(from)).toBeLessThan(0.1);
    await diag.walk(to);
    await diag.step(1);
    expect(await distanceTo(from)).toBeLessThan(0.3);
    // Looked for on the way, since a raccoon that lingers is carried off.
    for (let look = 0; look < 12 && (await distanceTo(to)) >= 0.4; look++) await diag.step(50);
    expect(await distanceTo(to)).toBeLessThan(0.4);
  });
}
