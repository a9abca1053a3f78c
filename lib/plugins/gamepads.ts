import { listen } from '../browser/listen.ts';
import { onSuspension } from '../browser/suspend.ts';
import { hostOf } from '../link.ts';
import type { PadCode, Plugin } from '../scene.ts';

/** In the order of the standard mapping. */
const BUTTONS = 'A B X Y L1 R1 L2 R2 Back Start L3 R3 Up Down Left Right Home';

const BUTTON_COUNT = 17;

/** Both ways along each of a stick's two axes. */
const WAYS = ['Left', 'Right', 'Up', 'Down'];

/** The value of a control that is down, but does not count until it has come up once. */
const IGNORED = -1;

/** What is down comes up this far inside the dead zone, so that a trembling stick is one press. */
const HYSTERESIS = 0.05;

/**
 * Returns a plugin that sends gamepads' buttons and sticks to the game as events, while its window
 * has the focus. Queries take their codes like keys, as in `pressed(events, 'PadA')`.
 *
 * @example
 * run(title(), { plugins: [gamepads()] });
 */
export function gamepads({
  deadZone = 0.25,
}: {
  /** How far a stick or a trigger must move to count, from 0 to below 1. Default: 0.25. */
  deadZone?: number;
} = {}): Plugin {
  CHECK: if (!(deadZone >= 0 && deadZone < 1))
    throw new RangeError(`gamepads() needs a deadZone from 0 to below 1, not ${deadZone}`);
  const letGo = Math.max(deadZone - HYSTERESIS, 0);
  const buttons = BUTTONS.split(' ').map((name) => `Pad${name}`);
  const sticks = ['Stick', 'RightStick'].flatMap((stick) => WAYS.map((way) => stick + way));
  const codes = [...buttons, ...sticks] as PadCode[];

  return ({ ctx, signal, emit }) => {
    /** By pad and control, the last value. A pad that is not connected has none. */
    const values: (number[] | undefined)[] = [];
    let away = false;
    /** What is down after a suspension does not count, like what is down while the player is away. */
    let wasSuspended = false;
    const host = hostOf(ctx);
    if (host) onSuspension(host, signal, () => (wasSuspended = true));
    listen(signal, window, 'focus', () => (away = false));
    listen(signal, window, 'blur', () => {
      away = true;
      // The blur has released them.
      for (const last of values)
        last?.forEach((value, control) => value && (last[control] = IGNORED));
    });

    return () => {
      const pads = document.hidden ? [] : connectedPads();
      const hasFocus = !away && !wasSuspended && document.hasFocus();
      wasSuspended = false;
      for (let pad = 0; pad < Math.max(pads.length, values.length); pad++) {
        const device = pads[pad];
        // An axis of an unknown device may be a pedal or a throttle, which rests at one end.
        const last = device
          ? (values[pad] ??= codes.map((_, control) =>
              device.mapping !== 'standard' && control >= BUTTON_COUNT ? IGNORED : 0,
            ))
          : values[pad];
        if (!last) continue;
        codes.forEach((code, control) => {
          const raw = device ? read(device, control) : 0;
          const before = last[control] as number;
          const value = raw > (before ? letGo : deadZone) ? (raw - letGo) / (1 - letGo) : 0;
          const wasDown = before > 0;
          const isDown = value > 0 && hasFocus && before !== IGNORED;
          last[control] = value && !isDown ? IGNORED : value;
          if (isDown !== wasDown) emit({ type: isDown ? 'paddown' : 'padup', code, pad });
          if (isDown && value !== before) emit({ type: 'held', code, value, pad });
        });
        if (!device) values[pad] = undefined;
      }
    };
  };
}

/**
 * How far a button, or one way of an axis, is pushed. Without the standard mapping, only the first
 * four buttons and the first stick mean the same on most pads.
 */
function read({ mapping, buttons, axes }: Gamepad, control: number): number {
  const way = control - BUTTON_COUNT;
  if (mapping !== 'standard' && (way < 0 ? control : way) >= 4) return 0;
  if (way < 0) return buttons[control]?.value ?? 0;
  const position = axes[way >> 1] ?? 0;
  // A hat switch that is reported as an axis rests outside the range, at about 1.29.
  if (Math.abs(position) > 1.1) return 0;
  return Math.min(way % 2 ? position : -position, 1);
}

/** A page may forbid pads, and then asking for them throws. The keyboard goes on. */
export function connectedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}
