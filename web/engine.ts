// The page's side of src/app/bridge.cpp.
import instantiate, { type Exports, type Listeners } from '#engine';
import content from 'virtual:content';

type Answer = { value: unknown } | { error: string };

export class Engine {
  private constructor(readonly exports: Exports) {}

  static async load(canvas: HTMLCanvasElement, listeners: Listeners): Promise<Engine> {
    const engine = new Engine(await instantiate({ canvas, ...listeners }));
    for (const [path, text] of Object.entries(content)) {
      engine.withStrings(path, text, (a, b) => engine.exports._tc_add_file(a, b));
    }
    return engine;
  }

  /** Throws the engine's own message when it refuses. */
  call<Result = null>(name: string, args: object = {}): Result {
    const address = this.withStrings(name, JSON.stringify(args), (a, b) => this.exports._tc_call(a, b));
    const answer = JSON.parse(this.exports.UTF8ToString(address)) as Answer;
    if ('error' in answer) throw new Error(answer.error);
    return answer.value as Result;
  }

  private withStrings<Result>(first: string, second: string, use: (a: number, b: number) => Result): Result {
    const addresses = [this.exports.stringToNewUTF8(first), this.exports.stringToNewUTF8(second)] as const;
    const result = use(...addresses);
    for (const address of addresses) this.exports._free(address);
    return result;
  }
}
