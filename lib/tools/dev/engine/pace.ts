import { TICKS_A_SECOND, type Tape } from '../../tape/format.ts';
import { ticksIn } from '../../tape/times.ts';

/** Returns a function from the seconds that have just passed to the frame that the recording was on. */
export function paceFrom({ times }: Tape, frame: number): (dt: number) => number {
  const ticks = [...ticksIn(times)];
  let spare = 0;
  return (dt) => {
    spare += dt * TICKS_A_SECOND;
    // To the nearest frame, or a display's jitter would show none and then two.
    while (spare >= (ticks[frame] ?? Infinity) / 2) spare -= ticks[frame++] as number;
    return frame;
  };
}
