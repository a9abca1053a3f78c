import { withLifecycle } from '../flow/lifecycle.ts';
import { derive } from '../flow/traits.ts';
import type { Scene } from '../scene.ts';

/** Gives a machine's states by name. Each is a plain scene, to return, push or fade to. */
export interface Go<K> {
  (name: K): Scene;
  /** The state that was on top when the current one entered. The first state gives itself. */
  previous(): Scene;
}

/**
 * Named states. Each is built when it is first needed and then kept, so it keeps its locals.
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
  const built = new Map<K, Scene<S>>();
  const cameFrom = new Map<K, K>();
  let current = start;

  function stateOf(name: K): Scene<S> {
    if (!Object.hasOwn(states, name)) {
      throw new RangeError(
        `machine() has no state "${name}", only ${Object.keys(states).join(', ')}`,
      );
    }
    const kept = built.get(name);
    if (kept) return kept;

    const arrive = (): void => {
      if (current !== name) cameFrom.set(name, current);
      current = name;
    };
    const state: Scene<S> = (...frame) => {
      // For a test that calls the states itself, with no runner to call their hooks.
      arrive();
      return scene(...frame);
    };
    // Kept before it is built, so that two states may name each other as they set up.
    built.set(name, state);
    const made = states[name](go);
    const scene = withLifecycle(
      derive(`machine()'s state "${name}"`, made, made, { label: name }),
      () => ({
        enter: arrive,
        resume: () => void (current = name),
      }),
    );
    return Object.assign(state, scene);
  }

  const go = Object.assign((name: K) => stateOf(name) as Scene, {
    previous: (): Scene => go(cameFrom.get(current) ?? current),
  });
  return stateOf(start);
}
