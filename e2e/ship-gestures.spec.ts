// Every gesture in Head Count, on each kind of hand.
import { expect, test, type Game } from './fixture.ts';
import { Buttons, SHIP, Thumbs, type Hands } from './ship-gestures-hands.ts';
import { sweep } from './support/sweep.ts';

/** Holds the button that has the gesture made for the player. */
class HoldToFix extends Thumbs {
  override attempt = () => Buttons.keyboard(this.game).pulse('fix', 150, 0);
}

const hands: Record<string, (game: Game) => Hands | Promise<Hands>> = {
  touch: (game) => new Thumbs(game),
  keyboard: (game) => Buttons.keyboard(game),
  gamepad: (game) => Buttons.gamepad(game),
  mouse: (game) => Thumbs.mouse(game),
  'holding to fix': (game) => new HoldToFix(game),
};

for (const name of sweep(['touch', 'keyboard'], Object.keys(hands))) {
  test(`every fault is repaired, a leak taped and the tank emptied by ${name}`, async ({ openGame }) => {
    test.slow();
    const game = await openGame({ ...SHIP, switches: { ...SHIP.switches, hud: 1, day: 77 } });
    const player = await hands[name]!(game);
    const fitting = async (id: string) => (await player.report()).fittings[id]!;
    const work = async (id: string) => {
      await player.visit(id);
      return player.finish();
    };
    /** The day has faults of its own, so each is started on whichever of its fittings is sound. */
    const start = async (kind: string, prefix: string) => {
      const { fittings } = await player.report();
      const id = Object.keys(fittings).find((id) => id.startsWith(prefix) && !fittings[id]!.fault)!;
      await game.diag.fault(kind, id);
      return id;
    };

    const cleanout = await start('lineClog', 'cleanout-a');
    await player.visit(cleanout);
    expect((await player.report()).closeUp, 'a live branch cannot be opened').toBe(false);
    await work('lever-a');
    expect((await player.report()).branches.A).toMatchObject({ shut: true, tagged: true });
    expect(await work(cleanout)).toEqual(['haul']);
    expect(await work('lever-a')).toEqual(['open']);
    expect((await player.report()).branches.A).toMatchObject({ shut: false, tagged: false });

    for (const [kind, prefix, task] of [
      ['looseValve', 'iso-a', 'tighten'],
      ['bowlClog', 'bowl-a', 'plunge'],
      ['stuckValve', 'bowl-a', 'reseat'],
      ['crackedCoupling', 'coupling-a', 'foam'],
      ['pumpTrip', 'pump-2', 'prime'],
      ['scale', 'elbow-a', 'scrub'],
      ['dryTrap', 'drain-a', 'mask'],
    ] as const) {
      const id = await start(kind, prefix);
      expect((await work(id))[0], kind).toBe(task);
      expect((await fitting(id)).fault, kind).toBeNull();
    }

    const leak = await start('looseValve', 'iso-c');
    await player.visit(leak);
    await player.tape();
    expect(await player.finish()).toEqual(['tape']);
    expect(await fitting(leak)).toMatchObject({ fault: null, mend: 'taped' });

    const { tank } = await player.report();
    expect(await work('tank-valve')).toEqual(['crank']);
    expect((await player.report()).tank).toBeLessThan(tank - 0.05);
  });
}
