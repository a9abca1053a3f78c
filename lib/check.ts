// Checks for programmers' mistakes. Outside the tools, each is called in a statement with the label
// `CHECK`, and the production build leaves those statements out.
import type { SceneWithTraits } from './stack/types.ts';

/** Refuses what is not a function, in the words of `call`, such as `push()`. */
export function checkSceneOrMove(call: string, value: unknown): void {
  if (typeof value !== 'function') {
    throw new TypeError(
      value instanceof Promise
        ? 'A scene cannot be async: use load()'
        : `${call} needs a scene, not ${String(value)}`,
    );
  }
}

/** Refuses what cannot start a stack or lie on one: anything but a scene or a transition of one. */
export function checkScene<S>(call: string, scene: SceneWithTraits<S>): void {
  checkSceneOrMove(call, scene);
  if (scene._animate) checkScene(call, scene._target as SceneWithTraits<S>);
  else if (scene._perform) throw new TypeError(`${call} needs a scene, not ${scene._label}()`);
}

/** Refuses what cannot be wrapped: anything but a scene. */
export function checkWrappable<S>(call: string, scene: SceneWithTraits<S>): void {
  checkSceneOrMove(call, scene);
  if (scene._perform)
    throw new TypeError(`${call} needs a scene, not ${scene._label}(): wrap the scene inside it`);
}

/** Refuses a senseless size, rate or duration. Each value is given under its own name. */
export function checkPositive(call: string, values: Record<string, number>): void {
  for (const [name, value] of Object.entries(values)) {
    // Negated so that NaN fails too.
    if (!(value > 0 && value < Infinity))
      throw new RangeError(`${call} needs a finite ${name} above 0, not ${value}`);
  }
}
