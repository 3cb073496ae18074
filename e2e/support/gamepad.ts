import type { Page } from '@playwright/test';

/** A standard gamepad, as the browser would report one. The result sets its sticks and its one held button. */
export async function plugInGamepad(page: Page) {
  const pad = await page.evaluateHandle(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const gamepad = {
      id: 'Test pad',
      index: 0,
      connected: true,
      mapping: 'standard',
      timestamp: 1,
      axes: [0, 0, 0, 0],
      buttons,
    };
    navigator.getGamepads = () => [gamepad as unknown as Gamepad];
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
    return gamepad;
  });
  const hold = async (axes: number[], button = -1) => {
    await pad.evaluate(
      async (gamepad, [axes, button]) => {
        const buttons = gamepad.buttons.map((_, index) => ({
          pressed: index === button,
          value: Number(index === button),
        }));
        Object.assign(gamepad, { axes, buttons, timestamp: gamepad.timestamp + 1 });
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      },
      [axes, button] as const,
    );
  };
  await hold([0, 0, 0, 0]);
  return {
    hold,
    async press(button: number) {
      await hold([0, 0, 0, 0], button);
      await hold([0, 0, 0, 0]);
    },
  };
}
