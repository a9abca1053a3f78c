import { run } from '../run.ts';
import type { Game, Options, Scene, WithShared } from '../scene.ts';
import { createDeck, type Deck } from '../tape/deck.ts';
import type { Tape } from '../tape/format.ts';

export interface RecordedGame<S = unknown> extends Game<S> {
  /** The game so far, as plain JSON for `replay`. It works after a crash too. */
  readonly tape: () => Tape;
}

/**
 * Stands in for `run(factory(), options)`, and records a tape.
 *
 * @example
 * const game = record(title, { shared: { highScore: 0 } });
 * game.done.catch(() => console.log(JSON.stringify(game.tape())));
 */
export function record<S>(
  factory: () => Scene<S>,
  ...rest: WithShared<S, Options<NoInfer<S>>>
): RecordedGame<S>;
export function record<S>(
  factory: () => Scene<S>,
  options: Options<S> & { shared?: S } = {},
): RecordedGame<S> {
  return runDeck(createDeck(factory, freshSeed()), options);
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function runDeck<S>(deck: Deck<S>, options: Options<S> & { shared?: S }): RecordedGame<S> {
  return { ...run(deck.scene as Scene, options as Options), tape: deck.tape } as RecordedGame<S>;
}
