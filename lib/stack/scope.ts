import type { Loop } from '../loop.ts';
import { stateOf } from '../state.ts';
import type { Scope, StackEntry } from './types.ts';

/** The scopes whose scenes are being called, outermost first. */
const callsOf = <S>(loop: Loop<S>): Scope<S>[] => stateOf(loop, 'calls', () => []);

/** The scope whose scene is being called. A game with no stack has none. */
export const callingScope = <S>(loop: Loop<S>): Scope<S> | undefined => callsOf(loop).at(-1);

/** Makes a `call` of the scope's scene, so that the scenes which that calls can find their caller. */
export function callIn<S, T>(scope: Scope<S>, call: () => T): T {
  const calls = callsOf(scope.entry.stack.loop);
  calls.push(scope as Scope);
  try {
    return call();
  } finally {
    calls.pop();
  }
}

/** Whether an entry is running: on top of its stack, and in no nest that is covered. */
export function isRunning(entry: StackEntry): boolean {
  const { entries, place } = entry.stack;
  return entries.at(-1) === entry && (!place.scope || isRunning(place.scope.entry));
}

/** Tells a scene that it is covered, outermost wrapper first. */
export function pauseScope<S>(scope: Scope<S> | undefined): void {
  for (const lifecycle of scope?.lifecycles ?? []) lifecycle.pause?.();
}

/** Tells a scene that it is uncovered, innermost wrapper first. */
export function resumeScope<S>(scope: Scope<S> | undefined): void {
  if (!scope) return;
  scope.resumes++;
  for (const lifecycle of [...scope.lifecycles].reverse()) {
    if (!scope.entry.stack.loop.life.isEnding()) lifecycle.resume?.();
  }
}

/** Tells a scene that it has left, outermost wrapper first. Every exit runs, even when another throws. */
export function exitScope<S>({ lifecycles, entry }: Scope<S>): void {
  for (const lifecycle of lifecycles.splice(0)) {
    try {
      lifecycle.exit?.();
    } catch (error) {
      entry.stack.loop.life.fail(error);
    }
  }
}

/**
 * One reason serves every abort. A fresh one would have a stack trace that holds the next scene,
 * so that whoever kept the first scene's signal would keep every scene since.
 */
export const SCENE_LEFT = /* @__PURE__ */ Object.assign(
  /* @__PURE__ */ new Error('The scene has moved on'),
  { name: 'AbortError' },
);
