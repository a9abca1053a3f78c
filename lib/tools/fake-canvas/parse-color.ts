import { modeHsl, modeHwb, modeRgb, parse, useMode } from 'culori/fn';
import { BROKEN_VALUE } from './css.ts';

const [toRgb] = [useMode(modeRgb), useMode(modeHsl), useMode(modeHwb)];

/** Colors whose value only a browser can work out. */
const COMPUTED =
  /^((ok)?l(ab|ch)|color|color-mix|light-dark)\(.+\)$|^(rgba?|hsla?|hwb)\((\s*from |.*(calc|min|max|clamp)\().*\)$/;
const SYSTEM =
  /^(accentcolor(text)?|(active|gray|link|visited)text|button(border|face|text)|(canvas|field|highlight|mark|selecteditem)(text)?)$/;

/** Returns a color as a browser reads it back, or `undefined` if it is none. */
export function parseColor(value: string): string | undefined {
  const color = value.trim().toLowerCase();
  if (color === 'currentcolor') return '#000000';
  if (COMPUTED.test(color) || SYSTEM.test(color))
    return BROKEN_VALUE.test(color) ? undefined : color;
  // To a browser, hexadecimal digits need their #, and the end of the text closes a bracket.
  const parsed = /^[\da-f]+$/.test(color) ? undefined : parse(color.replace(/\([^)]*$/, '$&)'));
  if (!parsed) return;
  const { r, g, b, alpha = /\/\s*none/.test(color) ? 0 : 1 } = toRgb(parsed);
  const [red, green, blue, byte] = [byteOf(r), byteOf(g), byteOf(b), byteOf(alpha)];
  if (byte === 255)
    return `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`;
  // Alpha is kept in a byte, and shown with the fewest digits that lead back to it.
  const short = Math.round(byte / 2.55) / 100;
  const shown = Math.round(short * 255) === byte ? short : Math.round(byte / 0.255) / 1000;
  return `rgba(${red}, ${green}, ${blue}, ${shown})`;
}

/** A part that is `none` is missing. The nudge rounds a half up, where arithmetic has left it just below. */
const byteOf = (share = 0): number => Math.round(Math.min(Math.max(share, 0), 1) * 255 + 1e-9);
