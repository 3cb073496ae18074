// What the build provides.

declare module 'virtual:content' {
  /** Assets and shaders, as text by path. */
  const files: Record<string, string>;
  export default files;
}

declare module '#engine' {
  export interface Listeners {
    onHud(name: string, value: string): void;
    onPhoto(index: number, width: number, height: number): void;
    onEvent(event: string, detail: string): void;
  }

  /** The exports of src/app/bridge.cpp. Strings are addresses on the wasm heap. */
  export interface Exports {
    _tc_add_file(path: number, text: number): void;
    _tc_call(name: number, args: number): number;
    _tc_frame(milliseconds: number): void;
    _tc_pointer(phase: number, id: number, x: number, y: number, mouse: boolean, milliseconds: number): void;
    _tc_button(button: number, down: boolean): void;
    _free(address: number): void;
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
  }

  export default function instantiate(options: Listeners & { canvas: HTMLCanvasElement }): Promise<Exports>;
}
