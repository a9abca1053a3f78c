// A scene with hooks that another scene calls, as a script is called for a timer. It is on no stack, so it
// gets a scope of its own inside its caller's.
import { loopOf, type GameContext } from '../link.ts';
import type { Events, Next } from '../scene.ts';
import { isSameScene, withoutTransitions } from '../traits.ts';
import { LEAVE } from './moves.ts';
import { statusOf } from './scene-status.ts';
import { callIn, callingScope, exitScope, pauseScope, resumeScope } from './scope.ts';
import { stackOf } from './stack.ts';
import type { Lifecycle, SceneWithTraits, Scope } from './types.ts';

/** The scope of the scene that is being called on `ctx`. There is none when a test calls a scene by itself. */
export function callerOf<S>(ctx: CanvasRenderingContext2D): Scope<S> | undefined {
  const loop = loopOf<S>(ctx);
  if (!loop || !(ctx as GameContext)._depth()) return;
  // A scene that was called with no stack is put on one now.
  return callingScope(loop) ?? stackOf(loop).entries.at(-1);
}

/** Calls a scene for `caller`, in a scope of its own that lasts until it ends or is replaced. */
export function callFrom<S>(
  caller: Scope<S>,
  scene: SceneWithTraits<S>,
  ctx: CanvasRenderingContext2D,
  events: Events,
  dt: number,
  shared: S,
): Next<S> {
  const status = statusOf(caller, scene);
  if (status.endedIn === caller.entry) return LEAVE;
  const scope =
    ([...status.scopes] as Scope<S>[]).find(({ entry }) => entry === caller.entry) ??
    openScope(caller, scene, shared);
  if (caller.entry.stack.loop.life.isEnding()) return;

  const next = callIn(scope, () => scene._inner?.(ctx, events, dt, shared));
  // If the scope is a wrapper's, it is the wrapper's result that counts.
  if (scope.scene === scene) {
    const target = withoutTransitions(next);
    const hasEnded = next === LEAVE || (scope.isDone && !!target?._perform);
    if (hasEnded) status.endedIn = caller.entry as Scope['entry'];
    if (hasEnded || (target && !target._perform && !isSameScene(target, scene))) exitScope(scope);
  }
  return next;
}

/** Enters a scene that `caller` is about to call. It pauses, resumes and exits with the caller. */
function openScope<S>(caller: Scope<S>, scene: SceneWithTraits<S>, shared: S): Scope<S> {
  const siblings = caller.lifecycles;
  const tie: Lifecycle = {
    pause: () => pauseScope(scope),
    resume: () => resumeScope(scope),
    exit: () => exitScope(scope),
  };
  // So that the scenes that have ended do not pile up in their caller.
  function untie(): void {
    if (siblings.includes(tie)) siblings.splice(siblings.indexOf(tie), 1);
  }
  const lifecycles = [{ exit: untie }];
  const scope: Scope<S> = { scene, entry: caller.entry, shared, lifecycles, resumes: 0 };
  siblings.unshift(tie);
  scene._enter?.(scope);
  return scope;
}
