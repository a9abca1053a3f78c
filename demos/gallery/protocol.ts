/** What went wrong, and on which line of the lesson if that is known. */
export interface Problem {
  readonly message: string;
  readonly line?: number;
}

export interface Run {
  /** The lesson as a CommonJS module, line for line with its source. */
  readonly code: string;
  /** False while the reader is typing, so that the game leaves the focus in the editor. */
  readonly takeFocus: boolean;
  readonly onEnd: () => void;
  readonly onProblem: (problem: Problem) => void;
}

/** The window of the frame in which a lesson runs. */
export interface StageWindow extends Window {
  play(run: Run): void;
  sendKey(type: 'keydown' | 'keyup', code: string): void;
}

/** The function that compiled code calls on every turn of a loop. */
export const LOOP_GUARD = '$turn';
