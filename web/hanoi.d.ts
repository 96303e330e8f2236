// The exports of src/shell/web.rs, as wasm-bindgen writes them into dist/hanoi.js.

export default function init(options: { module_or_path: Response }): Promise<unknown>;
export function load(query: string, onFrame: (drawn: boolean) => void): void;
export function run(): void;
export function setting_names(): string;
export function surroundings(
  visible: boolean,
  embedded: boolean,
  reducedMotion: boolean,
  touch: boolean,
  density: number,
): void;
export function lower_quality(): boolean;
export function act(name: string, text: string): void;
export function replay(list: Uint8Array): void;
export function snapshot(): string;
export function take_requests(isWindows: boolean): string;
