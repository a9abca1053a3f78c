import { checkWrappable } from '../check.ts';
import type { Scene } from '../scene.ts';
import { derive } from '../traits.ts';

/**
 * Returns `scene` with a name, which tests, diagrams and the `dev` panel show. `locals` returns an object
 * with the scene's state, so that tests, tapes and the panel can see it. Only they call it.
 *
 * @example
 * const orbit = createOrbit();
 * return named('level', (ctx) => drawOrbit(ctx, orbit), () => orbit);
 */
export function named<S>(name: string, scene: Scene<S>, locals?: () => object): Scene<S> {
  CHECK: checkWrappable('named()', scene);
  CHECK: if (locals !== undefined && typeof locals !== 'function')
    throw new TypeError('named() needs a function for locals, such as () => ({ x, score })');
  return derive(scene, scene, { _label: name, ...(locals && { _locals: locals }) });
}
