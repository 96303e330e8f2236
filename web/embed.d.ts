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
  /** The tag of the language on screen, such as "de". */
  language: string;
  /** The question on screen, if it waits for the visitor or has just been answered. */
  asking: HanoiQuestion | null;
}

export interface HanoiQuestion {
  /** Its `id` in the lesson, or else its words. */
  id: string;
  question: string;
  kind: "choice" | "number" | "position" | "code";
  choices: string[];
  /** How many answers have been given. */
  tries: number;
  /** The latest: a choice's number, a number, moves or a program. */
  answer: string | null;
  right: boolean | null;
  /** The reply or the hint on screen. */
  reply: string | null;
  /** Whether it has been answered rightly, or its answer has been shown. */
  settled: boolean;
}

export interface RecordOptions {
  /** By default MP4 if the browser can encode H.264, and otherwise WebM. */
  format?: "mp4" | "webm";
  /** "720p", which is the default, "1080p", "1080x1920"… */
  size?: string;
  /** The default is 30. */
  fps?: number;
}

/** What has come of a program, tried with 1 to 6 discs as `hanoi mark` does. */
export interface RunResult {
  verdict: "correct" | "wasteful" | "wrong" | "crashed" | "endless" | "unreadable";
  /** How many legal moves the run on screen makes. */
  moves: string;
  /** The line to blame, counted from 1. */
  line: number | null;
  /** It is empty if there is nothing to say. */
  reason: string;
  /** The numbers of discs that were tried, and the smallest with which it fails. */
  tried: number[];
  first_failing: number | null;
  /** The verdict and its reason, in sentences that can be shown to the visitor. */
  summary: string;
  /** Whether a function in it called itself. It is null if it never came to run. */
  recursive: boolean | null;
}

/** Settings by the names of their URL parameters, and `lesson`. */
export type HanoiSettings = Record<string, string | number | bigint | boolean | string[] | number[][]>;

export interface Hanoi {
  /**
   * Resolves at the first drawn frame, once earlier calls have taken effect. It rejects if the demo cannot start, and
   * after a retry it is a new promise.
   */
  readonly ready: Promise<void>;
  play(): void;
  pause(): void;
  /** Pauses, and goes `moves` forward or back; in a lesson, so many shots. The default is 1. */
  step(moves?: number | bigint | string): void;
  /** Takes what the `at` setting takes: "123", "2^63-1", "50%", "end". In a lesson it takes a time: 12, "1:30", "50%". */
  seek(at: string | number | bigint): void;
  /** Changes all of the settings or, if one is refused, none. */
  set(settings: HanoiSettings): void;
  /** `null` until ready. */
  state(): HanoiState | null;
  /**
   * Runs this Python, which is then on screen to step. It rejects if Python can't be had, and with an AbortError if
   * another program or activity takes its place first.
   */
  run(source: string): Promise<RunResult>;
  /**
   * Answers the question on screen, and resolves to whether that was right. It takes a choice's number from 1, a number,
   * moves such as "AC AB", a program, or a word for each blank. It rejects if that is no answer to it.
   */
  answer(value: string | number | bigint | string[]): Promise<boolean>;
  /** Films what Export would. It rejects with an AbortError if the visitor cancels. */
  record(options?: RecordOptions): Promise<Blob>;
}

export interface Restored {
  /** Whether this happened before the page was loaded again, and has only been brought back. */
  restored?: true;
}

/** In index.html the same events are fired on `window`, as hanoi-move and so on. */
export interface HanoiEventMap extends Omit<HTMLElementEventMap, "change"> {
  /** The number of moves played has changed. At most one a frame. */
  move: CustomEvent<HanoiState & Restored>;
  /** A setting has changed, or play has started or stopped. */
  change: CustomEvent<HanoiState>;
  /** The goal has been reached. */
  finish: CustomEvent<HanoiState & Restored>;
  /** A lesson has come to another shot. */
  shot: CustomEvent<HanoiState & Restored>;
  /** A program has been run and marked, by the visitor or by a script. */
  run: CustomEvent<HanoiState & RunResult>;
  /** A question has been answered, by the visitor or by a script. */
  answer: CustomEvent<HanoiState & HanoiQuestion>;
  /** A move by hand has been refused. */
  illegal: CustomEvent<HanoiState & { reason: string }>;
  /** The demo has failed, or a lesson, a program or the editor could not be downloaded or opened. */
  error: ErrorEvent;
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
  removeEventListener<K extends keyof HanoiEventMap>(
    type: K,
    listener: (this: HanoiTowerElement, event: HanoiEventMap[K]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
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
