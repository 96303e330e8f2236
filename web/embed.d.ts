// Types for <hanoi-tower>, which embed.js defines, and for window.hanoi in index.html.

/** Counts are strings, because a JavaScript number rounds above 2^53. */
export interface HanoiState {
  played: string;
  total: string;
  /** The discs on each pillar, bottom first. Disc 1 is the smallest. */
  pillars: number[][];
  /** Beside each of those, in a variant that has colours. */
  colours?: string[][];
  /** In a race, the rivals. `played` and `total` above are then the common clock's. */
  versus?: Omit<HanoiState, "playing">[];
  next: { disc: number; from: string; to: string } | null;
  playing: boolean;
}

/** Settings by the names of their URL parameters. */
export type HanoiSettings = Record<string, string | number | bigint | boolean | string[] | number[][]>;

export interface Hanoi {
  /** Kept at the first drawn frame; broken if the demo cannot start. */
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
}

/** In index.html the same events are fired on `window`, as hanoi-move, hanoi-change and hanoi-finish. */
export interface HanoiEventMap extends Omit<HTMLElementEventMap, "change"> {
  /** The number of moves played has changed. At most one a frame. */
  move: CustomEvent<HanoiState>;
  /** A setting has changed, or play has started or stopped. */
  change: CustomEvent<HanoiState>;
  /** The goal has been reached. */
  finish: CustomEvent<HanoiState>;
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
