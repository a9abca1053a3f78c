import { openPage } from '../../browser/page.ts';
import { createLoop } from '../../loop.ts';
import { saveToolOf } from '../../save/tool.ts';
import type { Game, Options, Scene, WithShared } from '../../scene.ts';
import type { Tape } from '../tape/format.ts';
import { addRecorder } from '../tape/recorder.ts';

/** A running game that is being recorded, as `record` returns it. */
export interface RecordedGame<S = unknown> extends Game<S> {
  /** Returns the recording so far, as plain JSON for `replay`. It works after a crash too. */
  readonly tape: () => Tape;
}

/** What `record` takes: the options of `run`, and `omit`. */
export interface RecordOptions<S = unknown> extends Options<S> {
  /** What to keep off the tape: fields of `shared`, names of tasks, and labels of text fields. */
  omit?: readonly string[];
}

/**
 * Starts a game as `run` does, and records its input on a tape, which a test can `replay`. Pass the
 * first scene's factory, `title`, not the scene, `title()`.
 *
 * @example
 * const game = record(title, { shared: { highScore: 0 } });
 * game.done.catch(() => console.log(JSON.stringify(game.tape())));
 */
export function record<S>(
  factory: () => Scene<S>,
  ...rest: WithShared<S, RecordOptions<NoInfer<S>>>
): RecordedGame<S>;
export function record<S>(
  factory: () => Scene<S>,
  { omit, ...options }: RecordOptions<S> & { shared?: S } = {},
): RecordedGame<S> {
  const names = checkOmit('record()', omit);
  const { host, game, start } = openPage(options);
  const recorder = addRecorder(createLoop(host, game.shared), factory, freshSeed(), {
    omit: names,
    onFull: (reason) => console.warn(`record(): the tape ends here, as ${reason}`),
  });
  saveToolOf(host).edited = recorder.edited;
  start(recorder.start, recorder.frame);
  return { ...game, tape: recorder.tape };
}

/** Returns a copy. It checks in every build, as a mistake here would put a secret on the tape. */
export function checkOmit(call: string, omit: readonly string[] = []): string[] {
  if (!Array.isArray(omit) || !omit.every((name) => typeof name === 'string'))
    throw new TypeError(`${call} needs a list of names for omit, such as ['token']`);
  return [...omit];
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
