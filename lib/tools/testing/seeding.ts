import { createRandom, withRandom } from '../tape/random.ts';

/** A spy or a bound function is native code too, but has no name there. */
const isBuiltIn = (random: unknown): boolean =>
  /^function random\(\) \{\s*\[native code]/.test(Function.prototype.toString.call(random));

/** Returns a function that runs the game's code with one stream of random numbers, which goes on from call to call. */
export function createSeeding(seed?: number): (action: () => void) => void {
  if (!Number.isInteger(seed ?? 1))
    throw new RangeError(`simulate() needs a whole number for seed, not ${seed}`);
  const random = createRandom(seed ?? 1, 0);
  let builtIn: unknown;
  return (action) => {
    if (!builtIn && isBuiltIn(Math.random)) builtIn = Math.random;
    // A test's own stub wins, unless the test has also given a seed.
    if (seed === undefined && Math.random !== builtIn) action();
    else withRandom(random, action);
  };
}
