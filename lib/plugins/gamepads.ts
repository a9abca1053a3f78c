import { listen } from '../browser/listen.ts';
import type { PadCode, Plugin } from '../scene.ts';

/** In the order of the standard mapping. */
const BUTTONS = 'A B X Y L1 R1 L2 R2 Back Start L3 R3 Up Down Left Right Home';

/** Both ways along each of a stick's two axes. */
const WAYS = ['Left', 'Right', 'Up', 'Down'];

/** What is down comes up this far inside the dead zone, so that a trembling stick is one press. */
const HYSTERESIS = 0.05;

/**
 * Gives pads with the standard mapping to the game as events. A stick or trigger counts once it is
 * past `deadZone`, 0.25 by default, and its value rises from there to 1.
 *
 * @example
 * run(title(), { plugins: [gamepads()] });
 */
export function gamepads({ deadZone = 0.25 }: { deadZone?: number } = {}): Plugin {
  CHECK: if (!(deadZone >= 0 && deadZone < 1))
    throw new RangeError(`gamepads() needs a deadZone from 0 to below 1, not ${deadZone}`);
  const letGo = Math.max(deadZone - HYSTERESIS, 0);
  const buttons = BUTTONS.split(' ').map((name) => `Pad${name}`);
  const sticks = ['Stick', 'RightStick'].flatMap((stick) => WAYS.map((way) => stick + way));
  const codes = [...buttons, ...sticks] as PadCode[];

  return ({ signal, emit }) => {
    /** By pad and control, the last value. -1 is down, but released by a blur. */
    const values: number[][] = [];
    listen(signal, window, 'blur', () => {
      for (const last of values) last?.forEach((value, control) => value && (last[control] = -1));
    });

    return () => {
      const pads = document.hidden ? [] : connectedPads();
      for (let pad = 0; pad < Math.max(pads.length, values.length); pad++) {
        const device = pads[pad]?.mapping === 'standard' ? pads[pad] : undefined;
        const last = device ? (values[pad] ??= []) : values[pad];
        if (!last) continue;
        codes.forEach((code, control) => {
          const way = control - buttons.length;
          const raw =
            (way < 0
              ? device?.buttons[control]?.value
              : (device?.axes[way >> 1] ?? 0) * (way % 2 ? 1 : -1)) ?? 0;
          const before = last[control] ?? 0;
          const value = raw > (before ? letGo : deadZone) ? (raw - letGo) / (1 - letGo) : 0;
          if (value === before || (value && before < 0)) return;
          last[control] = value;
          if (!before || !value) emit({ type: value ? 'paddown' : 'padup', code, pad });
          if (value) emit({ type: 'held', code, value, pad });
        });
      }
    };
  };
}

/** A page may forbid pads, and then asking for them throws. The keyboard goes on. */
function connectedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}
