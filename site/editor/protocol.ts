// What the lesson's page, its stage and its workers say to each other.

export const LESSON = 'lesson.ts';
export const TEST = 'lesson.test.ts';

/** Files' texts, by their names. */
export type Files = Readonly<Record<string, string>>;

/** What went wrong, and where if that is known. */
export interface Problem {
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
}

export interface Run {
  /** The lesson as `compile` returns it, and the JSON files of its folder. */
  readonly files: Files;
  /** False while the reader is typing, so that the game leaves the focus and the save alone. */
  readonly takeFocus: boolean;
  readonly onEnd: () => void;
  /** Called after `onProblem`, when the guards have stopped the lesson for good. */
  readonly onStop: () => void;
  readonly onProblem: (problem: Problem) => void;
  readonly onPanel: (isOpen: boolean) => void;
}

/** The window of the frame in which a lesson runs. */
export interface StageWindow extends Window {
  play(run: Run): void;
  /** Hands the game the keys. */
  focusGame(): void;
  sendKey(type: 'keydown' | 'keyup', code: string): void;
  /** Drops all later writes, as a game stores its save and its tape once more when its frame goes. */
  stopStoring(): void;
}

export interface TestResult {
  readonly name: string;
  readonly outcome: 'running' | 'passed' | 'failed' | 'skipped';
  readonly problem?: Problem;
}

/** The test worker sends all that it knows so far, as each test starts, at the end, and on any stray error. */
export interface TestReport {
  readonly results: readonly TestResult[];
  readonly isDone: boolean;
}

/** The site's `types.json`: all that TypeScript needs besides its own types and the lesson's folder. */
export interface Project {
  readonly compilerOptions: object;
  readonly files: Files;
}

/** The `source` of a diagnostic that keeps code from running. Any other is a type error. */
export const SYNTAX = 'syntax';

/** Makes an error whose stack has the line of a loop, or of a `throw`. */
export type ErrorHere = (message?: string) => Error;

/** What compiled code calls so that it can be stopped. They throw once it has run for too long. */
export interface Guards {
  /**
   * Called as a loop starts. What it returns is called on every turn of that loop. A loop in a
   * generator may be a script's, and go on for any number of frames.
   */
  readonly loop: (errorHere: ErrorHere, isInGenerator: boolean) => () => void;
  /** Called as a function starts. */
  readonly call: () => void;
  /** Called with what may take much memory, such as a new array, which it returns. */
  readonly made: <T>(value: T) => T;
  /** Tells the guards of a frame that a test has simulated. They notice a real one by themselves. */
  readonly frame: () => void;
}

/** Compiled code passes all that it throws through this, as only an `Error` knows its own line. */
export type ThrowWatcher = (errorHere: ErrorHere, thrown: unknown) => unknown;
