import { imageAt, jsonAt, type Assets } from 'scenelet';
import { checkLevels } from './rules/levels.ts';

/** What the loading scene fetches. Vite puts each file that is named like this in the release. */
export const TASKS = {
  levels: (signal: AbortSignal) =>
    jsonAt(new URL('./assets/levels.json', import.meta.url))(signal).then(checkLevels),
  logo: imageAt(new URL('./assets/logo.svg', import.meta.url)),
  dust: imageAt(new URL('./assets/dust.svg', import.meta.url)),
  haze: imageAt(new URL('./assets/haze.svg', import.meta.url)),
  town: imageAt(new URL('./assets/town.svg', import.meta.url)),
  kite: imageAt(new URL('./assets/kite.svg', import.meta.url)),
  star: imageAt(new URL('./assets/star.svg', import.meta.url)),
  shy: imageAt(new URL('./assets/shy.svg', import.meta.url)),
  moon: imageAt(new URL('./assets/moon.svg', import.meta.url)),
  storm: imageAt(new URL('./assets/storm.svg', import.meta.url)),
  spark: imageAt(new URL('./assets/spark.svg', import.meta.url)),
  swift: imageAt(new URL('./assets/swift.svg', import.meta.url)),
};

/** Images are not JSON, so these go from factory to factory as an argument, and not in `shared`. */
export type GameAssets = Assets<typeof TASKS>;
