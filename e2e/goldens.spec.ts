import { readFileSync, writeFileSync } from 'node:fs';
import { expect, onSwiftShader, test } from './fixture.ts';
import { Picture } from './support/picture.ts';

test.use(onSwiftShader());

for (const [scene, view] of [
  ['ship', 'passage'],
  ['corner', 'street'],
] as const) {
  test(`the ${view} looks as it did`, async ({ openGame }, testInfo) => {
    // Grain is noise, which would only swell the file.
    const game = await openGame({ scene, tier: 'high', view, tick: 240, switches: { 'pass.grain': 0 } });
    const picture = await game.screenshot();
    // Playwright's own comparison is perceptual, and passes a dead channel in a dark scene.
    const path = testInfo.snapshotPath(`${view}.png`);
    if (['all', 'changed'].includes(testInfo.config.updateSnapshots)) writeFileSync(path, picture.png);
    await testInfo.attach('golden', { path });
    const different = picture.differsFrom(new Picture(readFileSync(path)), { tolerance: 5 });
    expect(different).toBeLessThanOrEqual(0.001 * picture.width * picture.height);
  });
}
