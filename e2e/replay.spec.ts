import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fromRoot } from '../tools/paths.ts';
import { expect, test } from './fixture.ts';

for (const scene of ['ship', 'corner'] as const) {
  test(`a replay of the ${scene} gives the same hash natively and in wasm`, async ({
    page,
    openGame,
  }, testInfo) => {
    const game = await openGame({ scene, tier: 'low', seed: -77 });
    await game.fingers.down({ x: 90, y: 600 }, 0);
    await game.fingers.down({ x: 300, y: 500 }, 1);
    await game.fingers.move({ x: 107, y: 551 }, 0);
    await game.fingers.move({ x: 283, y: 509 }, 1);
    await game.diag.step(50);
    await game.fingers.cancel();
    await page.keyboard.press('KeyQ');
    await game.diag.step(5);
    await game.diag.set('autoplay', true);
    await game.diag.step(9000);

    const replay = (recording: object) => {
      const file = testInfo.outputPath('recording.json');
      writeFileSync(file, JSON.stringify(recording));
      return execFileSync(fromRoot('build/native/replay'), [fromRoot('assets'), file], {
        encoding: 'utf8',
      }).trim();
    };
    const recording = await game.diag.recording();
    const { hash } = await game.diag.state();
    expect(recording.runs.length).toBeGreaterThan(100);
    expect(replay(recording)).toBe(hash);
    expect(replay({ ...recording, runs: recording.runs.slice(0, 50) })).not.toBe(hash);
  });

  test(`drawing the ${scene} changes nothing: step(a + b) is step(a) then step(b)`, async ({ openGame }) => {
    const game = await openGame({ scene, tier: 'medium', tick: 900, switches: { autoplay: 1 } });
    const atOnce = await game.screenshot();
    await game.diag.set('seed', 1);
    for (const ticks of [1, 0, 419, 480, 0]) await game.diag.step(ticks);
    expect((await game.screenshot()).differsFrom(atOnce)).toBe(0);
  });
}
