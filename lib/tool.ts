// Where tests, tapes and `dev` can take part in what a game does. A member that is given an action runs
// in its place, and may change or skip it. In a plain game, no member is set.
import type { TextStyle } from './canvas/draw.ts';
import type { Line } from './canvas/line-breaks.ts';
import type { Picture } from './canvas/picture.ts';
import type { Host } from './host.ts';
import type { Loop } from './loop.ts';
import type { Events, Next } from './scene.ts';
import type { SceneWithTraits, Stack, StackEntry } from './stack/types.ts';
import { stateOf } from './state.ts';

/** For what scenes do. */
export interface Tool {
  /** Around each piece of drawing by a scene on a stack: the top one's call, or a covered one's redraw. */
  draw?(entry: StackEntry, events: Events, call: (events: Events) => Next): Next;
  /** In place of making a canvas for a picture of `ctx`. */
  createPicture?(ctx: CanvasRenderingContext2D): Picture;
  /** Returns how many lines high a `paragraph` is to be, given the lines that it wraps to here. */
  countLines?(text: WrappedText, lines: readonly Line[]): number;
  /** Set during a frame of a stored tape on which a `button` took a press, but not its finger. */
  hasOldFingers?: boolean;
  /** A stack is about to follow a scene or a move. */
  moving?(stack: Stack, next: SceneWithTraits): void;
  /** A move was made, inside `watchMoves`. */
  moveMade?(label: string): void;
  /** A loading screen has entered. `isBusy` says whether it has yet to show its next scene or a failure. */
  loading?(entry: StackEntry, isBusy: () => boolean): void;
  /** Around a load's task, or the work of `task`. */
  task?(task: TaskRun, begin: () => Promise<unknown>): Promise<unknown>;
}

/** For what outlasts a loop. Saving has a list of its own, in `save/tool.ts`. */
export interface HostTool {
  /** Whether the code that is running is a replay's, for which `suspend` does nothing. */
  isReplaying?(): boolean;
}

export type WrappedText = TextStyle & { value: string; width: number; size: number };

export interface TaskRun {
  readonly name: string;
  /** Set by `task`, whose work a replay must not repeat. A load's only reads. */
  readonly acts?: true;
  /** A tool may give a `task` another, before it begins. */
  signal: AbortSignal;
}

export function toolOf<S>(loop: Loop<S>): Tool;
export function toolOf(host: Host): HostTool;
export function toolOf(owner: Pick<Host, 'states'>): Tool | HostTool {
  return stateOf(owner, 'tool', () => ({}));
}
