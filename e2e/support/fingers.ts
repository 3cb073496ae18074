// Real touch events, from any number of fingers. Playwright's own touchscreen has only one.
import type { CDPSession, Page } from '@playwright/test';

export interface Spot {
  x: number;
  y: number;
}

export class Fingers {
  private readonly touching = new Map<number, Spot>();
  // Events carry their own times, so a slow machine cannot turn a tap into a hold.
  private seconds = Date.now() / 1000;

  constructor(
    private readonly page: Page,
    private readonly session: CDPSession,
  ) {}

  async down(spot: Spot, id = 0): Promise<void> {
    this.touching.set(id, spot);
    await this.delivered('pointerdown', () => this.send('touchStart', [...this.touching]));
  }

  async move(spot: Spot, id = 0): Promise<void> {
    this.touching.set(id, spot);
    await this.send('touchMove', [...this.touching]);
    // The browser holds moves back until its next frame.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async up(id = 0): Promise<void> {
    const spot = this.touching.get(id);
    if (!spot) return;
    this.touching.delete(id);
    await this.delivered('pointerup', () => this.send('touchEnd', [[id, spot]]));
  }

  async cancel(): Promise<void> {
    this.touching.clear();
    await this.delivered('pointercancel', () => this.send('touchCancel', []));
  }

  async tap(spot: Spot, id = 9): Promise<void> {
    await this.down(spot, id);
    await this.up(id);
  }

  // The browser answers for an event that nobody can cancel before the page has heard of it.
  private async delivered(type: string, send: () => Promise<void>): Promise<void> {
    const watch = await this.page.evaluateHandle(
      (type) => ({
        heard: new Promise((resolve) =>
          addEventListener(type, () => resolve(null), { once: true, capture: true }),
        ),
      }),
      type,
    );
    await send();
    await watch.evaluate(({ heard }) => heard);
  }

  private async send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    points: [number, Spot][],
  ) {
    const touchPoints = points.map(([id, { x, y }]) => ({ id, x, y }));
    await this.session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: (this.seconds += 0.02),
    });
  }
}
