// Looks into a runner and its nests, for the testing kit, tapes and the dev panel. A game uses none of it.
import type { Stay, Runner } from './types.ts';

/** Every stay in a game, bottom first. A nest's stack follows the nest, which is left out if it has no name. */
export function staysOf<S>(runner: Runner<S>): Stay<unknown>[] {
  return (runner.stack as readonly Stay<unknown>[]).flatMap((stay) => {
    const inner = stay.inner;
    if (!inner) return [stay];
    return stay.scene.label ? [stay, ...staysOf(inner)] : staysOf(inner);
  });
}

/** Whether a transition is playing, here or in a nest on top. */
export function inTransition<S>(runner: Runner<S>): boolean {
  const inner = runner.stack.at(-1)?.inner;
  return !!runner.transition || (!!inner && inTransition(inner));
}

/** Whether the top scene, here or in a nest on top, is a load that is still at work. */
export function isLoading<S>(runner: Runner<S>): boolean {
  const top = runner.stack.at(-1);
  return top?.inner ? isLoading(top.inner) : !!top?.lifecycles?.some(({ loading }) => loading?.());
}

/** The stay whose drawing this is: a covered one that is redrawing, else the innermost top. */
export function painterOf<S>(runner: Runner<S>): object | undefined {
  const top = runner.stack.at(-1);
  const inner = top?.inner;
  return runner.redrawing ?? (inner ? painterOf(inner) : top);
}
