// What every browser test starts from: openGame({ scene, tier, seed, view, tick }).
import { test as base, expect, type Page } from '@playwright/test';
import { browserLaunchOptions } from '../tools/browser.ts';
import type { Diag, SwitchValue, Tier } from '../web/diag/types.ts';
import { Fingers } from './support/fingers.ts';
import { Picture } from './support/picture.ts';

export { expect };

/** For `test.use`, in a file whose pictures belong to SwiftShader whatever TC_GL says. */
export function onSwiftShader() {
  const { headless, ...launchOptions } = browserLaunchOptions('swiftshader');
  return { headless, launchOptions };
}

export interface GameOptions {
  scene: 'title' | 'ship' | 'corner' | 'hub';
  /** Required, because a two-core machine would silently pick `low`. */
  tier: Tier | 'auto';
  seed?: number;
  view?: string;
  tick?: number;
  /** Any other switches. The clock is manual and the HUD is off unless these say otherwise. */
  switches?: Record<string, SwitchValue>;
}

export class Game {
  /** window.diag, called from the test. */
  readonly diag: Omit<Diag, 'ready'>;

  constructor(
    readonly page: Page,
    readonly fingers: Fingers,
  ) {
    type Calls = Record<string, (...args: unknown[]) => unknown>;
    const remote =
      (name: string) =>
      (...args: unknown[]) =>
        page.evaluate(([name, args]) => (window.diag as unknown as Calls)[name]!(...args), [
          name,
          args,
        ] as const);
    this.diag = new Proxy({} as Diag, { get: (_, name: string) => remote(name) });
  }

  async screenshot(): Promise<Picture> {
    return new Picture(await this.page.screenshot());
  }

  /** Touches one of the panel's controls. */
  async tapWidget(name: string): Promise<void> {
    const box = (await this.diag.widgets())[name];
    if (!box) throw new Error(`The panel shows no control named ${name}.`);
    await this.fingers.tap({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  }
}

export const test = base.extend<{ openGame: (options: GameOptions) => Promise<Game> }>({
  openGame: async ({ page }, use, testInfo) => {
    const log: string[] = [];
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      log.push(`${message.type()}: ${message.text()}`);
      // WebGL reports misuse as warnings.
      if (message.type() === 'error' || /INVALID_/.test(message.text())) errors.push(message.text());
    });

    let game: Game | undefined;
    await use(async ({ scene, tier, seed = 1, view, tick, switches }) => {
      if (!tier) throw new Error('openGame needs a tier.');
      const query = Object.entries({ scene, tier, seed, clock: 'manual', hud: 0, ...switches });
      await page.goto(`./?${new URLSearchParams(query.map(([name, value]) => [name, String(value)]))}`);
      await page.evaluate(() => window.diag.ready);
      game = new Game(page, new Fingers(page, await page.context().newCDPSession(page)));
      if (view) await game.diag.camera(view);
      if (view || tick) await game.diag.step(tick ?? 0);
      return game;
    });

    if (game) {
      await testInfo.attach('picture', { body: await page.screenshot(), contentType: 'image/png' });
      const figures = {
        state: await game.diag.state().catch(String),
        frame: await game.diag.frame().catch(String),
      };
      await testInfo.attach('figures', {
        body: JSON.stringify(figures, null, 2),
        contentType: 'application/json',
      });
    }
    await testInfo.attach('log', { body: log.join('\n'), contentType: 'text/plain' });
    expect(errors, 'errors on the page').toEqual([]);
  },
});
