// What passes between the engine of `dev` and its panel.
import type { Branch } from './panel/values.ts';

/**
 * - `playing`: the game takes live input, and the tape grows.
 * - `seeking`: a replay is on its way to `target`.
 * - `watching`: a replay runs at the recorded speed.
 * - `paused`: the game stands still, anywhere on the tape.
 * - `crashed`: it has thrown. Only a seek or a restart leads on.
 * - `ended`: a replay has quit the game. Only a seek or a restart leads on.
 */
export type Mode = 'playing' | 'seeking' | 'watching' | 'paused' | 'crashed' | 'ended';

export interface Crash {
  /** What was thrown, which may be no `Error`. */
  readonly error: unknown;
  /** The name of the scene that was running or entering. There is none if the first factory threw. */
  readonly scene: string | undefined;
  readonly frame: number;
  readonly stack: readonly string[];
  /** A copy of `shared` as it was at the throw, before any exit hook. */
  readonly shared: object;
  /** The scenes' locals, as they were at that moment too. */
  readonly locals: Branch[];
}

/** There is at most one notice of each kind. One of `save` stays for as long as saving has stopped. */
export type NoticeKind =
  'storage' | 'file' | 'replay' | 'drift' | 'save' | 'backup' | 'move' | 'full';

/** Shows a notice, or with no text takes it away. `text` is whole sentences, and may quote a user's text. */
export type Notify = (kind: NoticeKind, text?: string) => void;
