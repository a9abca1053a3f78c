import { clicked, pressed, type Area, type Events } from 'scenelet';

export const ERASE = 'Del';
export const DONE = 'OK';
const COLUMNS = 7;
const SIZE = 76;

export interface Key extends Area {
  readonly label: string;
}

/** The keys of a keyboard on the screen, for a pad or a finger. */
export const KEYS: readonly Key[] = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split(''), ERASE, DONE].map(
  (label, index) => ({
    label,
    x: 34 + SIZE * (index % COLUMNS),
    y: 330 + SIZE * Math.floor(index / COLUMNS),
    width: SIZE,
    height: SIZE,
  }),
);

/** The cursor after this frame's pad presses. It goes round the ends. */
export function movedCursor(events: Events, cursor: number): number {
  if (pressed(events, 'PadLeft', 'StickLeft')) cursor--;
  if (pressed(events, 'PadRight', 'StickRight')) cursor++;
  if (pressed(events, 'PadUp', 'StickUp')) cursor -= COLUMNS;
  if (pressed(events, 'PadDown', 'StickDown')) cursor += COLUMNS;
  return (cursor + KEYS.length) % KEYS.length;
}

/** The label of the key that was struck this frame, by any device. */
export function struckKey(events: Events, cursor: number): string | undefined {
  if (pressed(events, 'Enter', 'NumpadEnter', 'PadStart')) return DONE;
  if (pressed(events, 'PadB')) return ERASE;
  if (pressed(events, 'PadA')) return KEYS[cursor]?.label;
  return KEYS.find((key) => clicked(events, key))?.label;
}
