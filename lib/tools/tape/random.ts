/** Spreads the bits of a whole number, so that neighbors give unrelated results. */
function scramble(value: number): number {
  let bits = value;
  for (let round = 0; round < 3; round++) bits = Math.imul(bits ^ (bits >>> 16), 0x2c1b3c6d);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/**
 * Numbers from 0 to below 1, the same in every engine. Each `stream` of a seed has its own. Tapes
 * depend on these exact numbers, so changing them makes a new format.
 */
export function createRandom(seed: number, stream: number): () => number {
  let counter = scramble(scramble(seed + 1) + stream);
  return () => scramble((counter = (counter + 0x9e3779b9) | 0)) / 2 ** 32;
}

/** Runs `action` with `random` as `Math.random`, and puts the real one back afterwards. */
export function withRandom<T>(random: () => number, action: () => T): T {
  const real = Math.random;
  Math.random = random;
  try {
    return action();
  } finally {
    Math.random = real;
  }
}
