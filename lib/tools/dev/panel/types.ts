import type { DevState, Engine } from '../engine/index.ts';
import type { openLayout } from './layout.ts';

/** What each part of the panel is given. */
export interface PartContext extends ReturnType<typeof openLayout> {
  readonly controls: Engine;
  /** A part adds the function that brings it up to date. */
  readonly onUpdate: ((state: DevState) => void)[];
  /** Tells how an action went, until the next one. */
  readonly say: (message: string) => void;
  /** Copies `text`, and then says `done`. Where the clipboard is refused it shows the text, selected. */
  readonly copy: (text: string, done: string) => Promise<void>;
  /** Hands the keys back to the game, if the panel has them. */
  readonly leave: () => void;
}
