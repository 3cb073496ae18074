import { expect, type Game, test } from './fixture.ts';

/** The rows of the picture that the panel leaves in view. */
const ABOVE_PANEL = { rows: 422 };

const EVERYWHERE = ['shadows', 'actors', 'world', 'particles', 'fog', 'bloom', 'tonemap', 'grade', 'grain'];
const SCENES = [
  { scene: 'ship', view: 'passage', passes: EVERYWHERE },
  { scene: 'corner', view: 'street', passes: [...EVERYWHERE, 'sky', 'cones'] },
] as const;

/** What is under the panel counts too, so it is closed for the photograph. */
async function pictureWithoutPanel(game: Game) {
  await game.diag.set('panel', false);
  await game.diag.step(0);
  const picture = await game.screenshot();
  await game.diag.set('panel', true);
  return picture;
}

for (const { scene, view, passes } of SCENES) {
  test(`each of the ${scene}'s pass toggles changes the picture, by script and by a tap`, async ({
    openGame,
  }) => {
    const game = await openGame({ scene, tier: 'medium', view, tick: 300 });
    expect((await game.diag.frame()).passes.map((pass) => pass.name).sort()).toEqual([...passes].sort());
    const whole = await pictureWithoutPanel(game);

    for (const pass of passes) {
      await game.diag.set(`pass.${pass}`, false);
      const scripted = await pictureWithoutPanel(game);
      expect(scripted.differsFrom(whole, { tolerance: 1 }), `${pass} off by script`).toBeGreaterThan(50);
      await game.diag.set(`pass.${pass}`, true);

      await game.tapWidget(`pass.${pass}`);
      expect((await pictureWithoutPanel(game)).differsFrom(scripted), `${pass} off by a tap`).toBe(0);
      await game.tapWidget(`pass.${pass}`);
    }
    expect((await pictureWithoutPanel(game)).differsFrom(whole)).toBe(0);
  });
}

test('a toggle that does not apply ignores a tap', async ({ openGame }) => {
  const game = await openGame({ scene: 'ship', tier: 'low', switches: { panel: 1 } });
  for (const name of ['pass.bloom', 'pass.sky', 'pass.cones']) {
    await game.tapWidget(name);
    expect(await game.diag.get(name), name).toBe(true);
  }
  await game.tapWidget('tier');
  expect(await game.diag.get('tier')).toBe('medium');
  await game.tapWidget('pass.bloom');
  expect(await game.diag.get('pass.bloom')).toBe(false);
});

test('the panel changes neither the measured picture nor the game, and keeps its touches', async ({
  openGame,
}) => {
  const play = async (panel: number) => {
    const game = await openGame({ scene: 'ship', tier: 'low', switches: { panel } });
    await game.fingers.down({ x: 60, y: 780 });
    await game.fingers.move({ x: 60, y: 660 });
    await game.diag.step(30);
    await game.fingers.up();
    return { ...(await game.diag.state()), luma: (await game.diag.frame()).luma };
  };
  const untouched = await openGame({ scene: 'ship', tier: 'low', tick: 30 });
  const still = { hash: (await untouched.diag.state()).hash, luma: (await untouched.diag.frame()).luma };
  expect(await play(1)).toMatchObject(still);
  expect((await play(0)).hash, 'the same drag walks when the panel is shut').not.toBe(still.hash);
});

test('the panel opens by key, three fingers and the pause menu, and fits a thumb', async ({
  page,
  openGame,
}) => {
  const game = await openGame({ scene: 'corner', tier: 'low', switches: { hud: 1 } });
  const ways = {
    key: () => page.keyboard.press('Backquote'),
    fingers: async () => {
      for (const id of [0, 1, 2]) await game.fingers.down({ x: 100 + 90 * id, y: 400 }, id);
      for (const id of [0, 1, 2]) await game.fingers.up(id);
    },
    menu: async () => {
      await page.getByRole('button', { name: 'Pause' }).tap();
      await page.getByRole('button', { name: 'Diagnostics' }).tap();
    },
  };
  for (const [way, open] of Object.entries(ways)) {
    await open();
    await game.diag.step(0);
    expect(await game.diag.get('panel'), way).toBe(true);
    await game.tapWidget('panel');
    expect(await game.diag.widgets(), way).toEqual({});
  }

  await game.diag.set('panel', true);
  const upright = Object.values(await game.diag.widgets());
  expect(upright.length).toBeGreaterThan(15);
  for (const box of upright)
    expect(box.height >= 44 && box.width >= 44 && box.y >= ABOVE_PANEL.rows).toBe(true);

  await page.setViewportSize({ width: 640, height: 280 });
  expect(await game.diag.widgets()).not.toHaveProperty('guard');
  await game.fingers.down({ x: 500, y: 250 });
  await game.fingers.move({ x: 500, y: 60 });
  await game.fingers.up();
  expect((await game.diag.widgets()).guard?.x, 'dragging scrolls it into view').toBeGreaterThanOrEqual(320);
});

test('the live meter needs no blocking read-back', async ({ openGame }) => {
  const game = await openGame({ scene: 'ship', tier: 'low', switches: { panel: 1, clock: 'live' } });
  const reads = await game.page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const { prototype } = WebGL2RenderingContext;
        const read = Reflect.get(prototype, 'getBufferSubData');
        let arrived = 0;
        prototype.getBufferSubData = function (...args) {
          read.apply(this, args);
          if (++arrived === 3)
            void window.diag.counters().then(({ blockingReads }) => resolve(blockingReads));
        };
      }),
  );
  expect(reads).toBe(0);
});
