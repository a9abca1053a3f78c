import { isPress, isRelease } from '../../input/edges.ts';
import { axis, held } from '../../input/queries.ts';
import type { Code, Edge, Events } from '../../scene.ts';

/** In seconds: how long a held control waits before it repeats, and then between repeats. */
const FIRST_REPEAT = 0.4;
const NEXT_REPEAT = 0.1;

/**
 * Returns a frame's presses and releases in order, and then the last press again if it is time for
 * it to repeat. `isUsed` says which controls mean something to the caller.
 */
export type Repeater = (
  events: Events,
  dt: number,
  isUsed: (code: Code) => unknown,
) => [edge: Edge, repeat: boolean][];

/** Repeats by game time, so that keys, pads and fingers all repeat alike. */
export function createRepeater(): Repeater {
  let last: Edge | undefined;
  let wait = 0;
  return (events, dt, isUsed) => {
    if (last && !held(events, last.code)) last = undefined;

    // A stick that is pushed one way always strays a little another way too. The way that counts is
    // the one that is held already, or else the one that is pushed hardest.
    const isStick = ({ code }: Edge): unknown => code.includes('Stick') && isUsed(code);
    const force = ({ code }: Edge): number => axis(events, [], code);
    const all = events.filter(isPress);
    const holding = last && isStick(last) ? last : undefined;
    const push = holding ?? all.filter(isStick).sort((a, b) => force(b) - force(a))[0];
    // Only a stored tape of format 1 has a press with `dx`. It is a whole tap, and so no stray part of another.
    const presses: Edge[] = all.filter(
      (press) => !isStick(press) || press.code === push?.code || (!holding && 'dx' in press),
    );

    const edges = events
      .filter((event): event is Edge => isRelease(event) || presses.includes(event as Edge))
      .map((edge): [Edge, boolean] => [edge, false]);
    if (presses.length) {
      last = presses.at(-1);
      wait = FIRST_REPEAT;
    } else if (last && (wait -= dt) <= 0) {
      wait += NEXT_REPEAT;
      edges.push([last, true]);
    }
    return edges;
  };
}
