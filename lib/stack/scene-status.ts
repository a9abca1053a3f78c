// One scene may be in several scopes, as when a title and a menu above it both draw one backdrop. It then
// enters with the first, exits with the last, and is paused while all of them are.
import type { Scene } from '../scene.ts';
import { stateOf } from '../state.ts';
import { exitScope } from './scope.ts';
import type { Lifecycle, Scope, StackEntry } from './types.ts';

/** Where a scene that has a lifecycle is, in one game. */
export interface SceneStatus {
  readonly scopes: Set<Scope>;
  /** The scopes that are not paused. */
  readonly awake: Set<Scope>;
  lifecycle?: Lifecycle;
  wasOnStack?: boolean;
  /** The entry whose scene called it until it ended. */
  endedIn?: StackEntry;
}

export function statusOf<S>({ entry }: Scope<S>, scene: Scene<S>): SceneStatus {
  const statuses = stateOf(entry.stack.loop, 'statuses', () => new WeakMap<object, SceneStatus>());
  if (!statuses.has(scene)) statuses.set(scene, { scopes: new Set(), awake: new Set() });
  return statuses.get(scene) as SceneStatus;
}

/** Puts a scene in a scope. */
export function join(scope: Scope, status: SceneStatus, begin: () => Lifecycle): void {
  const { scopes, awake } = status;
  if (scope === scope.entry) {
    status.wasOnStack = true;
    for (const other of scopes) if (other !== other.entry) exitScope(other);
  } else if (status.wasOnStack) return;
  if (scope.entry.stack.loop.life.isEnding()) return;

  const isFirst = !scopes.size;
  const lifecycle = isFirst ? (status.lifecycle = begin()) : (status.lifecycle as Lifecycle);
  const pause = (): void => {
    if (awake.delete(scope) && !awake.size) lifecycle.pause?.();
  };
  const resume = (): void => {
    if (!awake.has(scope) && awake.add(scope).size === 1) lifecycle.resume?.();
  };
  const exit = (): void => {
    scopes.delete(scope);
    if (scopes.size) return pause();
    awake.clear();
    lifecycle.exit?.();
  };
  scopes.add(scope);
  // Before it enters, so that an enter that throws still gets its exit.
  scope.lifecycles.unshift({ pause, resume, exit });
  if (!isFirst) return resume();
  awake.add(scope);
  lifecycle.enter?.();
}
