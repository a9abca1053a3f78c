import { derive } from '../flow/traits.ts';
import type { Scene } from '../scene.ts';

/**
 * Gives a scene a name for tests and diagrams.
 *
 * @example
 * const title = (): Scene => named('title', (ctx) => clear(ctx));
 */
export function named<S>(name: string, scene: Scene<S>): Scene<S> {
  return derive('named()', scene, scene, { label: name });
}
