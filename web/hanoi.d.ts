// The exports of src/shell/web, as wasm-bindgen writes them into dist/hanoi.js.

export default function init(options: { module_or_path: Response }): Promise<unknown>;
export function load(query: string, usualLanguage: string, onFrame: (drawn: boolean) => void): void;
export function run(): void;
export function take_controls(): string | undefined;
export function use_control(
  id: string,
  verb: "click" | "show" | "text" | "typing" | "leave" | "more" | "less" | "number",
  value: string,
): void;
export function surroundings(
  visible: boolean,
  embedded: boolean,
  reducedMotion: boolean,
  touch: boolean,
  density: number,
  width: number,
): void;
export function lower_quality(): boolean;
export function send(command: import("./protocol.js").Command): void;
export function open_file(name: string, bytes: Uint8Array): void;
export function take_changed_draft(): string | undefined;
export function resume_draft(kept: string): void;
export function offer_draft(kept: string): void;
export function message(id: string, args: string): string;
export function session(): string;
export function resume_session(json: string): void;
export function saved_game(): string;
export function snapshot(isEnglishBrowser: boolean): string;
export function uses_key(name: string): boolean;
export function take_requests(isWindows: boolean): string;
export function supply(kind: string, name: string, bytes: Uint8Array, width: number, failure?: string): void;
export function supply_language(tag: string, texts: string, font: Uint8Array | undefined): void;
export function begin_in_language(tag: string): void;
export function keep_language(): void;
export function take_translation(address: string): void;
export function files_of(address: string): string;
type Side = Float32Array<ArrayBuffer>;
export function listen(seconds: number): [number, boolean, ...[number, Side, Side][]];
export function script(isEnglishBrowser: boolean): string;
export function hold_shot(isHeld: boolean): void;
export function forget_files(): void;
export function begin_film(): Float64Array;
export function show_film_at(seconds: number | undefined, period: number): void;
export function film_sound(seconds: number): Float32Array;
export function end_film(): void;
export function wanted_run(): string;
export function begin_run(): string | undefined;
export function record_batch(batch: string): boolean;
export function end_run(end: string): void;
export function fail_run(number: number, message: string): void;
export function report_download(part: number | undefined): void;
export function open_program(address: string, bytes: Uint8Array): void;
export function editor_state(revision: number): string;
export function needs_storing(name: string): boolean;
export function merge_store(name: string, stored: string | undefined): string | undefined;
export function complain_of_store(name: string, reason: string): void;
