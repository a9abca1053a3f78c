import { floorIn } from './graphemes.ts';

/** A space at which a line may break, which a no-break space is not. */
const SPACE = /[^\S\u00a0\u2007\u202f\ufeff]|\u200b/;
/**
 * A mark inside a word, after which a line may break: a dash, any hyphen but the no-break one,
 * Tibetan's dot, an ellipsis or a question mark.
 */
const DIVIDER = /[^ ](?!\u2011)[\p{Pd}\u00ad\u0f0b\u2026?]/u;
/** A hyphen or an en dash that is a number's sign, as in "(-5)" but not in "1-5". */
const MINUS = /^[^a-z\d][-\u2013][\d\p{Sc}]/iu;
/** An em dash may start a line too. */
const BEFORE_DASH = /[\p{L}\d.?!]\u2014/u;
/** Chinese, Japanese, their full-width forms and emoji may break inside a word. */
const IDEOGRAPH = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Bopo}\uff01-\uff60\p{EPres}\ufe0f]/u;
/** A pair that stays together: it starts with an opening mark, or ends with a closing one. */
const GLUED = /^[\p{Ps}\p{Pi}"\s\u2060]|[\p{Pe}\p{Pf}\p{Po}\p{Pd}\p{Lm}\s\u2060\u00ad]$/u;

export interface Line {
  /** What to draw. */
  readonly text: string;
  /** Its index in the whole text. */
  readonly start: number;
  /** Whether it ends inside a word that is too wide. */
  readonly isCut?: boolean;
}

/** A soft hyphen shows only where a line breaks at it. */
export const withoutSoftHyphens = (text: string): string => text.replaceAll('\u00ad', '');

/** Splits text into lines that `fit`, each with its index. One that cannot has one grapheme. */
export function breakLines(value: string, fits: (line: string) => boolean): Line[] {
  const byGrapheme = new Intl.Segmenter();
  const byWord = new Intl.Segmenter(undefined, { granularity: 'word' });

  /**
   * Returns the line to draw, and how much of `rest` it takes. Looks at little more than one line, as
   * segmenting and measuring are slow on a long text.
   */
  function firstLineOf(rest: string): [text: string, length: number, isCut?: boolean] {
    const upTo = (end: number) => withoutSoftHyphens(rest.slice(0, end)).trimEnd();
    let step = 16;
    while (step < rest.length && fits(upTo(step))) step *= 2;
    const near = rest.slice(0, step + 32);
    const floor = floorIn(near, byGrapheme);
    const mayStand = (line: string) => !line || fits(line) || floor(line.length - 1) === 0;
    let most = 0;
    for (; step >= 1; step /= 2) if (mayStand(upTo(floor(most + step)))) most += step;
    let words: number[] | undefined;
    const wordStarts = () => (words ??= Array.from(byWord.segment(near), ({ index }) => index));
    // From a little further on, as one more letter can make an Arabic word narrower.
    for (let end = floor(most + 2); end > 0; end = floor(end - 1)) {
      const isHyphenated = /^[^\s-]\u00ad\S/.test(rest.substring(end - 2, end + 1));
      const line = upTo(end) + (isHyphenated ? '-' : '');
      if (mayBreak(near, end, wordStarts) && mayStand(line)) return [line, end];
    }
    const end = floor(most) || near.length;
    return [upTo(end), end, true];
  }

  const lines: Line[] = [];
  for (const { 0: given, index } of value ? `${value}\r`.matchAll(/[^\r\n]*(\r\n?|\n)/g) : []) {
    for (let rest = given, start = index; rest; rest = given.slice(start - index)) {
      const [text, length, isCut] = firstLineOf(rest);
      if (text || length === given.length) lines.push({ text, start, isCut });
      start += length;
    }
  }
  return lines;
}

function mayBreak(text: string, at: number, wordStarts: () => number[]): boolean {
  const lastTwo = text.substring(at - 2, at);
  const [after = ''] = text.slice(at, at + 2);
  const pair = Array.from(lastTwo).at(-1) + after;
  if (!after || SPACE.test(pair)) return !SPACE.test(after);
  if (BEFORE_DASH.test(pair)) return true;
  if (GLUED.test(pair) || MINUS.test(lastTwo + after)) return false;
  if (DIVIDER.test(lastTwo) || IDEOGRAPH.test(pair)) return true;
  // Two words with nothing between them, as in Thai.
  return /^[\p{L}\p{M}]\p{L}/u.test(pair) && wordStarts().includes(at);
}
