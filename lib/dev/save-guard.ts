import { jsonOrNothing, type Fields } from '../json.ts';
import type { Plugin } from '../scene.ts';

export interface SaveGuard<S> {
  /** The game's plugins, with each `persist` kept away from the game's own `shared`. */
  readonly plugins: Plugin<S>[];
  /** Call after the replay. Lets fields be saved again, and gives the names of those that may not. */
  readonly release: () => string[];
}

/**
 * A replay goes through the past, and on new code it may arrive somewhere else. So `persist` works
 * on a copy of its fields, and gets a real one back only if the replay has brought it to what is saved.
 */
export function guardSaves<S>(
  plugins: readonly (Plugin<S> & { savedKeys?: readonly string[] })[],
): SaveGuard<S> {
  const fields: { key: string; copy: Fields; real: Fields }[] = [];

  return {
    plugins: plugins.map((plugin) => {
      const { savedKeys } = plugin;
      if (!savedKeys) return plugin;
      return (context) => {
        const real = context.shared as Fields;
        // `persist` replaces fields and never changes them, but the game may change these objects.
        const copy = Object.fromEntries(savedKeys.map((key) => [key, structuredClone(real[key])]));
        fields.push(...savedKeys.map((key) => ({ key, copy, real })));
        return plugin({ ...context, shared: copy as S });
      };
    }),
    release: () =>
      fields.flatMap(({ key, copy, real }) => {
        if (jsonOrNothing(copy[key]) !== jsonOrNothing(real[key])) return [key];
        Object.defineProperty(copy, key, {
          get: () => real[key],
          set(value: unknown) {
            real[key] = value;
          },
        });
        return [];
      }),
  };
}
