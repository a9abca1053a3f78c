// A test plays many frames with no break, which the guards must not take for one frame that never ends.
import * as testing from 'scenelet/testing';

/** Returns `scenelet/testing`, which then calls `onFrame` around each frame that it plays. */
export function watchFrames(onFrame: () => void): object {
  // `replay` and `explore` take no plugins, but they put a seeded `Math.random` in place for each frame.
  let random = Math.random;
  Object.defineProperty(Math, 'random', {
    get: () => random,
    set(next: typeof random) {
      random = next;
      onFrame();
    },
  });

  // `simulate` leaves a test's own `Math.random` alone.
  const simulate = (...[first, options]: Parameters<typeof testing.simulate>) =>
    testing.simulate(first, { ...options, plugins: [...(options?.plugins ?? []), () => onFrame] });
  return { ...testing, simulate };
}
