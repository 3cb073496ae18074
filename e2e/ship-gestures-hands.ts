// Head Count's gestures, made as a person makes them: by real touches, clicks, keys and a gamepad, reading
// only what the game reports.
import { expect, type Game } from './fixture.ts';
import type { Fingers, Spot } from './support/fingers.ts';
import { plugInGamepad } from './support/gamepad.ts';

type Pair = [number, number];
type Point = [number, number, number];

export interface Job {
  task: string;
  progress: number;
  band: Pair;
  snagged: boolean;
  caught: boolean;
  inGreen: boolean;
  crack: number | null;
  glove: Pair;
  hose: Pair;
  spigot: Pair;
}

export interface Report {
  day: number;
  stars: number;
  repairs: number;
  secondsLeft: number;
  vacuum: number;
  tank: number;
  tape: number;
  phase: string;
  upgrades: string[];
  heading: number;
  closeUp: boolean;
  job: Job | null;
  calls: { room: string; fitting: string }[];
  branches: Record<string, { vacuum: number; shut: boolean; tagged: boolean; queue: number }>;
  fittings: Record<
    string,
    {
      fault: string | null;
      mend: string;
      position: Point;
      stand: Point;
      screen: Pair | null;
      inReach: boolean;
    }
  >;
}

/** Below the work, where a thumb would be. */
export const PAD: Spot = { x: 195, y: 600 };
/** No test of the rules judges the picture, so it is drawn as cheaply as can be. */
export const SHIP = {
  scene: 'ship',
  tier: 'low',
  switches: { msaa: 0, 'pass.world': 0, 'pass.actors': 0 },
} as const;
const RADIANS_PER_PIXEL = 0.0085;
/** How far a finger goes to move the glove by one unit. */
const PIXELS_PER_GLOVE = 106;

export abstract class Hands {
  constructor(readonly game: Game) {}

  /** Chooses a fitting within reach, and waits for the view to glide in. */
  abstract choose(id: string): Promise<void>;
  /** Makes one attempt at the job's present task. */
  abstract attempt(job: Job): Promise<void>;
  abstract tape(): Promise<void>;

  async report(): Promise<Report> {
    return (await this.game.diag.state()).game as unknown as Report;
  }

  /** Radians to the right. */
  async turnTo([toX, , toZ]: Point): Promise<number> {
    const [x, , z] = (await this.game.diag.state()).player.position;
    const turn = (await this.report()).heading - Math.atan2(toX - x, toZ - z);
    return Math.atan2(Math.sin(turn), Math.cos(turn));
  }

  /** Steps while the task goes on and `more` holds, and lets `act` move between steps. */
  protected async during(
    job: Job,
    ticks: number,
    more: (now: Job) => boolean,
    act?: (now: Job) => Promise<void>,
  ) {
    let now: Job | null = job;
    for (let step = 0; step < 60 && now?.task === job.task && more(now); step++) {
      await act?.(now);
      await this.game.diag.step(ticks);
      now = (await this.report()).job;
    }
  }

  /** Sees the job through and waits for the view to glide out. Gives the tasks that it was made of. */
  async finish(): Promise<string[]> {
    const tasks = new Set<string>();
    for (let tries = 0; tries < 30; tries++) {
      const { job, closeUp } = await this.report();
      if (!closeUp) break;
      if (job) tasks.add(job.task);
      await (job ? this.attempt(job) : this.game.diag.step(90));
    }
    await this.game.diag.step(30);
    return [...tasks];
  }

  async visit(id: string): Promise<void> {
    await this.game.diag.place((await this.report()).fittings[id]!.stand);
    await this.choose(id);
  }
}

type Pointer = Pick<Fingers, 'down' | 'move' | 'up' | 'tap'>;

export class Thumbs extends Hands {
  constructor(
    game: Game,
    private readonly pointer: Pointer = game.fingers,
  ) {
    super(game);
  }

  static mouse(game: Game): Thumbs {
    const { mouse } = game.page;
    return new Thumbs(game, {
      down: ({ x, y }) => mouse.move(x, y).then(() => mouse.down()),
      move: ({ x, y }) => mouse.move(x, y),
      up: () => mouse.up(),
      tap: ({ x, y }) => mouse.click(x, y),
    });
  }

  async swipe(from: Spot, by: Spot, ticks = 2): Promise<void> {
    await this.pointer.down(from);
    await this.pointer.move({ x: from.x + by.x, y: from.y + by.y });
    await this.game.diag.step(ticks);
    await this.pointer.up();
  }

  async face(point: Point): Promise<void> {
    const pixels = (await this.turnTo(point)) / RADIANS_PER_PIXEL;
    if (Math.abs(pixels) < 20) return;
    for (let part = 0; part < 2; part++) await this.swipe({ x: 200, y: 500 }, { x: pixels / 2, y: 0 }, 1);
  }

  async choose(id: string): Promise<void> {
    await this.face((await this.report()).fittings[id]!.position);
    const spot = (await this.report()).fittings[id]!.screen;
    expect(spot, `${id} is on the screen`).not.toBeNull();
    await this.pointer.tap({ x: spot![0], y: spot![1] });
    await this.game.diag.step(35);
  }

  async press(selector: string): Promise<void> {
    const box = (await this.game.page.locator(selector).boundingBox())!;
    await this.pointer.tap({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    await this.game.diag.step(2);
  }

  tape = () => this.press('[data-button="third"]');

  async attempt(job: Job): Promise<void> {
    const thumb = { ...PAD };
    let moves = 0;
    const moveBy = (x: number, y: number) => this.pointer.move({ x: (thumb.x += x), y: (thumb.y += y) });
    const circle = () => moveBy(80 * Math.cos(++moves * 1.2), 80 * Math.sin(moves * 1.2));
    const always = () => true;
    const short = (now: Job) => now.progress < now.band[0];
    const gestures: Record<string, () => Promise<unknown>> = {
      tighten: () => this.during(job, 4, short, circle),
      crank: () => this.during(job, 4, always, circle),
      plunge: () => moveBy(0, 80),
      reseat: () =>
        this.during(job, 6, always, ({ caught, spigot, hose, glove }) => {
          const goal = caught ? spigot : hose;
          return moveBy((goal[0] - glove[0]) * PIXELS_PER_GLOVE, (glove[1] - goal[1]) * PIXELS_PER_GLOVE);
        }),
      haul: () =>
        this.during(job, 4, always, ({ snagged }) => {
          const way = ++moves % 2 ? 1 : -1;
          return snagged ? moveBy(60 * way, 0) : moveBy(0, thumb.y > PAD.y ? -130 : 130);
        }),
      shut: () => moveBy(0, 100),
      mask: () => moveBy(0, 100),
      tag: () => moveBy(0, -100),
      open: () => moveBy(0, -100),
      foam: () =>
        this.during(job, 10, always, () => moveBy(thumb.x > PAD.x ? -240 : thumb.x < PAD.x ? 240 : 120, 0)),
      clamp: () =>
        moveBy((job.crack! - job.glove[0]) * PIXELS_PER_GLOVE, 0).then(() => this.during(job, 45, always)),
      prime: () => this.game.diag.step(90).then(() => this.during(job, 12, (now) => !now.inGreen)),
      scrub: () => this.during(job, 12, always, () => moveBy(++moves % 2 ? 100 : -100, 0)),
      pour: () => moveBy(0, 100).then(() => this.during(job, 20, short)),
      tape: () => this.game.diag.step(60),
    };
    await this.pointer.down(thumb);
    await gestures[job.task]!();
    await this.game.diag.step(1);
    await this.pointer.up();
    await this.game.diag.step(job.task === 'plunge' ? 38 : 25);
  }
}

type Control = 'up' | 'down' | 'left' | 'right' | 'turnLeft' | 'turnRight' | 'act' | 'fix' | 'tape';

/** Keys or a gamepad: a stick that points eight ways, and buttons. */
export class Buttons extends Hands {
  private held: Control[] = [];

  constructor(
    game: Game,
    private readonly change: (from: Control[], to: Control[]) => Promise<void>,
  ) {
    super(game);
  }

  static keyboard(game: Game): Buttons {
    const keys = {
      up: 'KeyW',
      down: 'KeyS',
      left: 'KeyA',
      right: 'KeyD',
      turnLeft: 'ArrowLeft',
      turnRight: 'ArrowRight',
      act: 'Space',
      fix: 'KeyQ',
      tape: 'KeyT',
    };
    return new Buttons(game, async (from, to) => {
      for (const control of from) if (!to.includes(control)) await game.page.keyboard.up(keys[control]);
      for (const control of to) if (!from.includes(control)) await game.page.keyboard.down(keys[control]);
    });
  }

  static async gamepad(game: Game): Promise<Buttons> {
    const pad = await plugInGamepad(game.page);
    const buttons: (Control | null)[] = ['act', null, 'fix', 'tape'];
    return new Buttons(game, (_, to) => {
      const axis = (less: Control, more: Control) => Number(to.includes(more)) - Number(to.includes(less));
      const axes = [axis('left', 'right'), axis('up', 'down'), axis('turnLeft', 'turnRight'), 0];
      return pad.hold(
        axes,
        buttons.findIndex((button) => button && to.includes(button)),
      );
    });
  }

  async hold(...controls: Control[]): Promise<void> {
    await this.change(this.held, controls);
    this.held = controls;
  }

  async pulse(control: Control, ticks: number, rest: number): Promise<void> {
    await this.hold(control);
    await this.game.diag.step(ticks);
    await this.hold();
    if (rest > 0) await this.game.diag.step(rest);
  }

  async choose(id: string): Promise<void> {
    const turn = await this.turnTo((await this.report()).fittings[id]!.position);
    const ticks = Math.round((Math.abs(turn) / 2.9) * 60);
    if (ticks > 0) await this.pulse(turn > 0 ? 'turnRight' : 'turnLeft', ticks, 0);
    await this.pulse('act', 1, 35);
  }

  tape = () => this.pulse('tape', 1, 0);

  async attempt(job: Job): Promise<void> {
    let moves = 0;
    const always = () => true;
    const toward = (by: number, less: Control, more: Control) =>
      Math.abs(by) < 0.12 ? [] : [by < 0 ? less : more];
    const sway = () => this.hold(++moves % 2 ? 'right' : 'left');
    const holdWhile = (ticks: number, more: (now: Job) => boolean) =>
      this.during(job, ticks, more, () => this.hold('act'));
    const gestures: Record<string, () => Promise<unknown>> = {
      tighten: () => holdWhile(35, (now) => now.progress < now.band[0]),
      pour: () => holdWhile(20, (now) => now.progress < now.band[0]),
      crank: () => holdWhile(80, always),
      prime: () => holdWhile(16, (now) => !now.inGreen),
      reseat: () =>
        this.during(job, 6, always, ({ caught, spigot, hose, glove }) => {
          const [x, y] = caught ? spigot : hose;
          return this.hold(...toward(x - glove[0], 'left', 'right'), ...toward(y - glove[1], 'down', 'up'));
        }),
      haul: () => (job.snagged ? this.during(job, 7, (now) => now.snagged, sway) : this.pulse('down', 15, 0)),
      foam: () => this.during(job, 58, always, sway),
      clamp: () =>
        this.during(job, 9, always, (now) =>
          this.hold('act', ...toward(now.crack! - now.glove[0], 'left', 'right')),
        ),
      scrub: () => this.during(job, 11, always, sway),
      tape: () => this.game.diag.step(60),
    };
    await (gestures[job.task] ?? (() => this.pulse('act', 1, 0)))();
    await this.hold();
    await this.game.diag.step(job.task === 'haul' ? 1 : 36);
  }
}
