import { axis, touching, type Events, type Point } from 'scenelet';
import { between, limit, scaled } from './rules/vector.ts';

/** A pointer this far from the kite asks for full speed. */
const FULL_PULL = 70;

/** Gives where the player wants the kite to go, as a vector no longer than 1. */
export type Steering = (events: Events, kite: Point) => Point;

/** Follows the device that was used last, so a resting mouse does not fight the keys. */
export function createSteering(): Steering {
  let last: Point | undefined;
  let following = false;

  return (events, kite) => {
    const pushed = {
      x: axis(
        events,
        ['ArrowLeft', 'KeyA', 'PadLeft', 'StickLeft'],
        ['ArrowRight', 'KeyD', 'PadRight', 'StickRight'],
      ),
      y: axis(
        events,
        ['ArrowUp', 'KeyW', 'PadUp', 'StickUp'],
        ['ArrowDown', 'KeyS', 'PadDown', 'StickDown'],
      ),
    };
    // `touching` skips a finger that is on the Pause button. Only the mouse, with the id 0, hovers.
    const touch = touching(events);
    const mouse = events.filter((event) => event.type === 'pointer').find(({ id }) => id === 0);
    const moved = mouse && last && (mouse.x !== last.x || mouse.y !== last.y);
    const at = touch ?? mouse;
    last = mouse;

    if (pushed.x || pushed.y) following = false;
    else if (moved || touch) following = true;
    return limit(following && at ? scaled(between(kite, at), 1 / FULL_PULL) : pushed, 1);
  };
}
