import { openPage } from './browser/page.ts';
import { checkScene } from './check.ts';
import { createLoop } from './loop.ts';
import type { Game, Options, Scene, WithShared } from './scene.ts';

/**
 * Starts a game in the page. It calls the scene `first` on every frame, until that returns another
 * scene to call. Returns the running game.
 *
 * @example
 * const game = run(title(), { shared: { highScore: 0 } });
 */
export function run<S>(first: Scene<S>, ...rest: WithShared<S, Options<NoInfer<S>>>): Game<S>;
export function run<S>(first: Scene<S>, options: Options<S> & { shared?: S } = {}): Game<S> {
  CHECK: checkScene('run()', first);
  const { host, game, start } = openPage(options);
  const loop = createLoop(host, game.shared);
  start(() => loop.follow(first), loop.frame);
  return game;
}
