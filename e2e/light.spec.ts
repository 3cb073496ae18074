import { expect, type Game, test } from './fixture.ts';

/** The luma of a real screenshot, which the game's own figure must match. */
async function checkedLuma(game: Game): Promise<number> {
  const { luma } = await game.screenshot();
  const frame = await game.diag.frame();
  expect(Math.abs(frame.luma - luma)).toBeLessThanOrEqual(1);
  expect(frame).toMatchObject({ undrawn: 0, nonFinite: 0 });
  return luma;
}

for (const tier of ['low', 'medium', 'high'] as const) {
  test(`the passage holds its luma on 14 of 14 frames, on ${tier}`, async ({ openGame }) => {
    const game = await openGame({ scene: 'ship', tier, view: 'passage' });
    for (let frame = 0; frame < 14; frame++) {
      const luma = await checkedLuma(game);
      expect(luma, `frame ${frame}`).toBeGreaterThanOrEqual(57);
      expect(luma, `frame ${frame}`).toBeLessThanOrEqual(110);
      await game.diag.step(173);
    }
  });

  test(`the street holds its luma and its green, on ${tier}`, async ({ openGame }) => {
    const game = await openGame({ scene: 'corner', tier, view: 'street' });
    for (const ticks of [0, 800]) {
      await game.diag.step(ticks);
      const luma = await checkedLuma(game);
      expect(luma).toBeGreaterThanOrEqual(73);
      expect(luma).toBeLessThanOrEqual(130);
      const { under40, minChannel } = await game.diag.frame();
      expect(under40).toBeLessThanOrEqual(0.2);
      expect(minChannel.g).toBeLessThanOrEqual(0.25);
    }
  });
}

test('the running spray has no non-finite pixel', async ({ openGame }) => {
  const game = await openGame({
    scene: 'ship',
    tier: 'high',
    view: 'leak',
    tick: 780,
    switches: { guard: 0 },
  });
  const spraying = await game.screenshot();
  await game.diag.set('pass.particles', false);
  await game.diag.step(0);
  expect(
    spraying.differsFrom(await game.screenshot(), { tolerance: 12 }),
    'the spray is in view',
  ).toBeGreaterThan(1000);
  await game.diag.set('pass.particles', true);
  for (let frame = 0; frame < 14; frame++) {
    await game.diag.step(1 + (frame % 5));
    expect(await checkedLuma(game)).toBeGreaterThan(40);
  }
});

test('a NaN is counted, and only without the guard does it spread', async ({ page, openGame }) => {
  // Poisons a few pixels of whichever room is drawn there, as a bug in a shader would.
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const send = Reflect.get(prototype, 'shaderSource');
    prototype.shaderSource = function (shader, source) {
      const poison =
        'if (distance(gl_FragCoord.xy, vec2(200.0)) < 2.0) oColor.rgb = vec3(uintBitsToFloat(0x7FC00000u + uint(uStore)));';
      const target = source.includes('SHADER_NAME scenery_indoor') && source.includes('oColor');
      send.call(this, shader, target ? source.replace(/}\s*$/, `${poison}}`) : source);
    };
  });
  const game = await openGame({
    scene: 'ship',
    tier: 'high',
    view: 'passage',
    switches: { 'pass.actors': 0 },
  });
  const guarded = await game.diag.frame();
  expect(guarded.nonFinite).toBe(12);
  expect((await game.screenshot()).luma).toBeGreaterThanOrEqual(57);

  await game.diag.set('guard', false);
  const unguarded = await game.diag.frame();
  expect(unguarded.nonFinite).toBe(12);
  expect(unguarded.under40).toBeGreaterThan(0.9);

  await game.diag.set('tier', 'low');
  expect((await game.diag.frame()).luma).toBeGreaterThanOrEqual(57);
});

for (const missing of [
  ['EXT_color_buffer_float'],
  ['EXT_color_buffer_float', 'EXT_color_buffer_half_float'],
]) {
  test(`the picture holds without ${missing.join(' or ')}`, async ({ page, openGame }) => {
    const options = { scene: 'corner', tier: 'medium', view: 'street' } as const;
    const usual = await (await openGame(options)).screenshot();
    await page.addInitScript((hidden) => {
      const { prototype } = WebGL2RenderingContext;
      const ask = Reflect.get(prototype, 'getExtension') as (name: string) => unknown;
      Reflect.set(prototype, 'getExtension', function (this: unknown, name: string) {
        return hidden.includes(name) ? null : ask.call(this, name);
      });
    }, missing);
    const game = await openGame(options);
    expect(Math.abs((await checkedLuma(game)) - usual.luma)).toBeLessThan(2);
    await game.diag.set('pass.sky', false);
    expect((await game.diag.frame()).undrawn).toBeGreaterThan(10_000);
  });
}

test('each tone map can be chosen live, and auto is the scene’s own', async ({ openGame }) => {
  const game = await openGame({ scene: 'corner', tier: 'low', view: 'street' });
  const under = async (toneMap: string) => {
    await game.diag.set('tonemap', toneMap);
    await game.diag.step(0);
    return game.screenshot();
  };
  const [auto, linear, neutral, aces] = [
    await under('auto'),
    await under('linear'),
    await under('neutral'),
    await under('aces'),
  ];
  expect(linear.differsFrom(auto)).toBe(0);
  expect(linear.luma - neutral.luma).toBeGreaterThan(5);
  expect(aces.differsFrom(neutral, { tolerance: 5 })).toBeGreaterThan(100_000);
});
