import { checkWrappable } from '../check.ts';
import type { Scene } from '../scene.ts';
import { withLifecycle } from '../stack/hooks.ts';
import type { SceneWithTraits, Scope } from '../stack/types.ts';

/** Looks up a machine's states. Each is a plain scene, for you to return, push or fade to. */
export interface Go<K> {
  /** Returns the state with this name. */
  (name: K): Scene;
  /** Returns the state that was on top when the current one entered, or else the current one. */
  previous(): Scene;
}

/**
 * Makes scenes that keep their local variables between visits, and returns the one named `start`.
 * Each of `states` is a factory, which gets `go` to reach the others. It is called when its state
 * is first needed.
 *
 * A state that is a `script` starts from the top each time it enters, and one that is a `nest` is
 * built anew.
 *
 * @example
 * machine({
 *   title: (go) => (ctx, events) => pressed(events) && go('play'),
 *   play: (go) => (ctx, events) => pressed(events, 'Escape') && go.previous(),
 * }, 'title');
 */
export function machine<K extends string, S = unknown>(
  states: Record<K, (go: Go<NoInfer<K>>) => Scene<NoInfer<S>>>,
  start: NoInfer<K>,
): Scene<S> {
  const known = new Map<K, Scene<S>>();
  const cameFrom = new Map<K, K>();
  let current = start;

  function stateOf(name: K): Scene<S> {
    CHECK: if (!Object.hasOwn(states, name)) {
      throw new RangeError(
        `machine() has no state "${name}", only ${Object.keys(states).join(', ')}`,
      );
    }
    const kept = known.get(name);
    if (kept) return kept;

    const arrive = (): void => {
      if (current !== name) cameFrom.set(name, current);
      current = name;
    };
    /** A nest is given its first scene ready made, so it is dropped when it exits, to start afresh. */
    let built: SceneWithTraits<S> | undefined;
    const state: SceneWithTraits<S> = (...frame) => {
      // For a test that calls the states itself, where no hook runs.
      arrive();
      return (built ?? build())(...frame);
    };
    const enter = (scope: Scope<S>): void => (built ?? build())._enter?.(scope);

    function build(): SceneWithTraits<S> {
      const made = states[name](go);
      CHECK: checkWrappable(`machine()'s state "${name}"`, made);
      built = withLifecycle(made, (scope) => {
        state._isRebuilt = [...scope.entry.nests].some((nest) => nest.place.scope === scope);
        return {
          enter: arrive,
          resume: () => void (current = name),
          exit() {
            if (state._isRebuilt) built = undefined;
          },
        };
      });
      Object.assign(state, built, { _label: name, _inner: built, _enter: enter });
      return built;
    }

    // Known before it is built, so that two states may name each other as they set up.
    known.set(name, state);
    build();
    return state;
  }

  const go = Object.assign((name: K) => stateOf(name) as Scene, {
    previous: (): Scene => go(cameFrom.get(current) ?? current),
  });
  return stateOf(start);
}
