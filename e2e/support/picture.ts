// A real screenshot, and what can be measured from it without asking the game.
import { PNG } from 'pngjs';

export class Picture {
  readonly width: number;
  readonly height: number;
  private readonly data: Buffer;

  constructor(readonly png: Buffer) {
    ({ width: this.width, height: this.height, data: this.data } = PNG.sync.read(png));
  }

  at(x: number, y: number): [number, number, number] {
    const index = 4 * (y * this.width + x);
    return [this.data[index]!, this.data[index + 1]!, this.data[index + 2]!];
  }

  private sum(valueAt: (x: number, y: number) => number, rows = this.height): number {
    let total = 0;
    for (let y = 0; y < rows; y++) for (let x = 0; x < this.width; x++) total += valueAt(x, y);
    return total;
  }

  get luma(): number {
    const lumaAt = (x: number, y: number) => {
      const [r, g, b] = this.at(x, y);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    };
    return this.sum(lumaAt) / (this.width * this.height);
  }

  /** Pixels that are exactly 255/0/255. */
  get magenta(): number {
    return this.sum((x, y) => {
      const [r, g, b] = this.at(x, y);
      return Number(r === 255 && g === 0 && b === 255);
    });
  }

  /** Pixels that differ by more than `tolerance` on any channel, in the top `rows`. */
  differsFrom(other: Picture, { tolerance = 0, rows = this.height } = {}): number {
    return this.sum((x, y) => {
      const theirs = other.at(x, y);
      return Number(this.at(x, y).some((value, channel) => Math.abs(value - theirs[channel]!) > tolerance));
    }, rows);
  }
}
