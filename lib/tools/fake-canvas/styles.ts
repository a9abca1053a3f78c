// What the canvas standard says of each style's values: which it takes, and how they read back.
import { isObject, toNumber, toText } from './convert.ts';
import { parseLength } from './css.ts';
import { parseColor } from './parse-color.ts';
import { parseFilter } from './parse-filter.ts';
import { parseFont } from './parse-font.ts';

/** Returns what a style holds once it is given `value`, or `undefined` if a browser ignores that. */
export type Parse = (value: unknown) => unknown;

/** A game sets the same few colors and fonts in every frame, so this many are remembered. */
const REMEMBERED = 4096;

function remembering(parse: (text: string) => string | undefined): Parse {
  const known = new Map<string, string | undefined>();
  return (value) => {
    const text = toText(value);
    const parsed = known.get(text);
    if (parsed) return parsed;
    if (known.size >= REMEMBERED) known.clear();
    known.set(text, parse(text));
    return known.get(text);
  };
}

function oneOf(words: string): Parse {
  const allowed = new Map(words.split(/\s+/).map((word) => [word, word]));
  return (value) => allowed.get(toText(value));
}

function between(least: number, most = Number.MAX_VALUE): Parse {
  return (value) => {
    const number = toNumber(value);
    return number >= least && number <= most ? number : undefined;
  };
}

const isGradientOrPattern = (value: unknown): boolean =>
  isObject(value) && ('addColorStop' in value || ('setTransform' in value && !('canvas' in value)));

/** Returns a function that finds the parser for what a style takes, as `STYLES` writes that. */
export function createParsers(): (takes: string) => Parse {
  const color = remembering(parseColor);
  const parsers: Record<string, Parse> = {
    '<color>': color,
    '<paint>': (value) => (isGradientOrPattern(value) ? value : color(value)),
    '<filter>': remembering(parseFilter),
    '<font>': remembering(parseFont),
    '<length>': remembering(parseLength),
    '<number>': between(-Number.MAX_VALUE),
    '<0 or more>': between(0),
    '<above 0>': between(Number.MIN_VALUE),
    '<0 to 1>': between(0, 1),
    '<boolean>': Boolean,
    '<text>': toText,
  };
  return (takes) => parsers[takes] ?? oneOf(takes);
}
