// The script interface. Lengths are metres with y up, ticks are 1/60 s, screen positions are CSS pixels,
// and shares run from 0 to 1.

export type Point = [x: number, y: number, z: number];
export type Color = [red: number, green: number, blue: number];
export type SwitchValue = boolean | number | string;
export type Tier = 'low' | 'medium' | 'high';

export interface SwitchDescription {
  name: string;
  type: 'boolean' | 'choice' | 'integer';
  help: string;
  default: SwitchValue;
  value: SwitchValue;
  /** Of a choice. */
  values?: SwitchValue[];
  /** Of an integer. */
  min?: number;
  max?: number;
}

export interface CameraPose {
  eye: Point;
  target: Point;
}

export interface State<Game = Record<string, unknown>> {
  scene: string;
  tick: number;
  hash: string;
  tier: Tier;
  tierReason: string;
  outcome: 'playing' | 'won' | 'lost';
  player: { position: Point };
  camera: CameraPose;
  /** In the canvas's own pixels. */
  canvas: { width: number; height: number };
  context: { lost: boolean; losses: number; restores: number };
  lights: { registered: number; dropped: number };
  game: Game;
}

export interface FrameFigures {
  luma: number;
  under40: number;
  /** The share of non-black pixels on which each channel is strictly the smallest. */
  minChannel: { r: number; g: number; b: number };
  /** Pixel counts, taken before the guard. */
  undrawn: number;
  nonFinite: number;
  draws: number;
  triangles: number;
  /** The samples a pixel that the GPU gave; 0 is none. */
  samples: number;
  passes: { name: string; enabled: boolean }[];
}

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Recording {
  scene: string;
  chapter: number;
  seed: number;
  /** What the player had earned when the run began. */
  progress: Record<string, number>;
  'hub.lights': number;
  runs: number[][];
}

/** Running totals since the page loaded, and present sizes. */
export interface Counters {
  frameAllocations: number;
  glObjectsMade: number;
  glObjectsLive: number;
  blockingReads: number;
  heapBytes: number;
  gpuBytes: number;
}

export interface Diag {
  /** Resolves when the scene's first frame is drawn; rejects with the reason if it cannot be. */
  ready: Promise<void>;
  describe(): Promise<SwitchDescription[]>;
  get(name: string): Promise<SwitchValue>;
  set(name: string, value: SwitchValue): Promise<SwitchValue>;
  /** Runs that many ticks, draws one frame, and resolves when it is on the canvas. */
  step(ticks: number): Promise<void>;
  /** Fixes the camera, or with null hands it back. */
  camera(view: string | CameraPose | null): Promise<null>;
  places(): Promise<{ views: string[]; standpoints: Point[] }>;
  place(position: Point): Promise<null>;
  /** The player walks there over the next steps. */
  walk(position: Point): Promise<null>;
  fault(kind: string, id: string): Promise<null>;
  state<Game = Record<string, unknown>>(): Promise<State<Game>>;
  frame(): Promise<FrameFigures>;
  /** From top to bottom, at the middles of `count` equal bands. */
  column(x: number, count: number): Promise<Color[]>;
  cells(): Promise<{ id: string; visible: boolean; lights: string[] }[]>;
  widgets(): Promise<Record<string, Rectangle>>;
  loseContext(): Promise<void>;
  restoreContext(): Promise<void>;
  recording(): Promise<Recording>;
  counters(): Promise<Counters>;
}

declare global {
  interface Window {
    diag: Diag;
  }
}
