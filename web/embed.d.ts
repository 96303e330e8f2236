// Types for <hanoi-tower>, which embed.js defines, and for window.hanoi in index.html.

/** Counts are strings, because a JavaScript number rounds above 2^53. */
export interface HanoiState {
  played: string;
  total: string;
  /** The discs on each pillar, bottom first. Disc 1 is the smallest. */
  pillars: number[][];
  /** Beside each of those, in a variant that has colours. */
  colours?: string[][];
  /** In a race, the clock that all the puzzles share. It runs until the slowest has finished. */
  clock?: { played: string; total: string };
  /** In a race, the rivals. The fields above are then the first puzzle's. */
  versus?: Pick<HanoiState, "played" | "total" | "pillars" | "colours" | "next">[];
  next: { disc: number; from: string; to: string } | null;
  playing: boolean;
  /** The fewest moves for the whole task. By hand, `total` is only the moves that have been made. */
  minimum: string | null;
  by_hand: boolean;
  /** How many hints have been asked for in this game. */
  hints: number;
  /** "hand" only if the visitor made every move; `null` until the goal is reached. */
  solved_by: "hand" | "machine" | null;
  /** In a lesson: the shot, counted from 1, and how many there are. */
  shot: number | null;
  shots: number | null;
}

export interface RecordOptions {
  /** By default MP4 if the browser can encode H.264, and otherwise WebM. */
  format?: "mp4" | "webm";
  /** "720p", which is the default, "1080p", "1080x1920"… */
  size?: string;
  /** The default is 30. */
  fps?: number;
}

/** Settings by the names of their URL parameters, and `lesson`. */
export type HanoiSettings = Record<string, string | number | bigint | boolean | string[] | number[][]>;

export interface Hanoi {
  /** Resolves at the first drawn frame, and rejects if the demo cannot start. After a retry it is a new promise. */
  readonly ready: Promise<void>;
  play(): void;
  pause(): void;
  /** Pauses, and goes `moves` forward or back. The default is 1. */
  step(moves?: number | bigint | string): void;
  /** Takes what the `at` setting takes: "123", "2^63-1", "50%", "end". */
  seek(at: string | number | bigint): void;
  /** Changes all of the settings or, if one is refused, none. */
  set(settings: HanoiSettings): void;
  /** `null` until ready. */
  state(): HanoiState | null;
  /** Films what Export would. It rejects with an AbortError if the visitor cancels. */
  record(options?: RecordOptions): Promise<Blob>;
}

/** In index.html the same events are fired on `window`, as hanoi-move and so on. `error` says that the demo has failed. */
export interface HanoiEventMap extends Omit<HTMLElementEventMap, "change"> {
  /** The number of moves played has changed. At most one a frame. */
  move: CustomEvent<HanoiState>;
  /** A setting has changed, or play has started or stopped. */
  change: CustomEvent<HanoiState>;
  /** The goal has been reached. */
  finish: CustomEvent<HanoiState>;
  /** A lesson has come to another shot. */
  shot: CustomEvent<HanoiState>;
  /** A move by hand has been refused. */
  illegal: CustomEvent<HanoiState & { reason: string }>;
}

export interface HanoiTowerElement extends HTMLElement, Hanoi {
  addEventListener<K extends keyof HanoiEventMap>(
    type: K,
    listener: (this: HanoiTowerElement, event: HanoiEventMap[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-tower": HanoiTowerElement;
  }
  interface Window {
    hanoi: Hanoi;
  }
}
