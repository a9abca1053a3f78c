import type { Edge, Events } from '../scene.ts';
import { isPress } from './edges.ts';
import { held } from './queries.ts';

/** In seconds: how long a held control waits before it repeats, and then between repeats. */
const FIRST_REPEAT = 0.4;
const NEXT_REPEAT = 0.1;

/** Gives a frame's presses, each with whether it is a repeat of the last one. */
export type Repeater = (events: Events, dt: number) => [press: Edge, repeat: boolean][];

/** Repeats by game time, so that keys, pads and fingers all repeat alike. */
export function createRepeater(): Repeater {
  let last: Edge | undefined;
  let wait = 0;
  return (events, dt) => {
    if (last && !held(events, last.code)) last = undefined;
    // A stick that is pushed one way always strays a little the other way too.
    const presses = events
      .filter(isPress)
      .filter(
        ({ code }) =>
          !(code.startsWith('Stick') && last?.code.startsWith('Stick') && code !== last.code),
      );
    if (presses.length) {
      last = presses.at(-1);
      wait = FIRST_REPEAT;
    } else if (last && (wait -= dt) <= 0) {
      wait += NEXT_REPEAT;
      return [[last, true]];
    }
    return presses.map((press) => [press, false]);
  };
}
