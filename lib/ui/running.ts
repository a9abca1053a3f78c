// What a control asks about the scene that is drawing it.
import { loopOf } from '../link.ts';
import type { Loop } from '../loop.ts';
import { callingScope, isRunning } from '../stack/scope.ts';
import type { Scope } from '../stack/types.ts';

/** The game whose running scene is drawing on `ctx`. A covered scene that redraws has none. */
export function runningOn(ctx: CanvasRenderingContext2D): Loop | undefined {
  const loop = loopOf(ctx);
  // A nest that a test calls by itself has a loop, but that runs no scene.
  if (!loop?.scene() && !loop?.stack()?.entries.length) return;
  const scope = callingScope(loop);
  return !scope || isRunning(scope.entry) ? loop : undefined;
}

/** Whether a transition is playing on a scope's stack, or on one around it. */
export function isInTransition(scope: Scope | undefined): boolean {
  if (!scope) return false;
  const { transition, place } = scope.entry.stack;
  return !!transition || isInTransition(place.scope);
}

/** Whether another scene lies beneath, on a scope's stack or on one around it. */
export function coversAny(scope: Scope | undefined): boolean {
  if (!scope) return false;
  const { entries, place } = scope.entry.stack;
  return scope.entry !== entries[0] || coversAny(place.scope);
}
