// Only for stored tapes: the rules by which release 0.3 wrapped text. A tape leaves out each line count
// that these rules give, so they are part of its format. Never mend them. Games use `breakLines`.
import { floorIn } from '../../canvas/graphemes.ts';

/** A space at which a line may break, which a no-break space is not. */
const SPACE = /[^\S\u00a0\u2007\u202f\ufeff]|\u200b/;
/** A hyphen that follows a word, unless it is the no-break one. Tibetan has a dot for this. */
const HYPHEN = /\S(?!\u2011)[\p{Pd}\u0f0b]/u;
/** Chinese, Japanese and emoji may break inside a word. */
const IDEOGRAPH = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Bopo}\p{EPres}\ufe0f]/u;
/** A pair that stays together: it starts with an opening mark, or ends with a closing one. */
const GLUED = /^[\p{Ps}\p{Pi}\s\u2060]|[\p{Pe}\p{Pf}\p{Po}\p{Pd}\p{Lm}\s\u2060]$/u;

/** Returns how many lines that `fit` a tape takes the text to have. */
export function countByTapeRules(value: string, fits: (line: string) => boolean): number {
  const byGrapheme = new Intl.Segmenter();
  const byWord = new Intl.Segmenter(undefined, { granularity: 'word' });

  /** Looks at little more than one line, as segmenting and measuring are slow on a long text. */
  function firstLineOf(rest: string): string {
    let step = 16;
    while (step < rest.length && fits(rest.slice(0, step).trimEnd())) step *= 2;
    const near = rest.slice(0, step + 32);
    const floor = floorIn(near, byGrapheme);
    const mayStand = (line: string) => !line || fits(line) || floor(line.length - 1) === 0;
    const fitsUpTo = (end: number) => mayStand(near.slice(0, end).trimEnd());
    let most = 0;
    for (; step >= 1; step /= 2) if (fitsUpTo(floor(most + step))) most += step;
    let words: number[] | undefined;
    const wordStarts = () => (words ??= Array.from(byWord.segment(near), ({ index }) => index));
    // From a little further on, as one more letter can make an Arabic word narrower.
    for (let end = floor(most + 2); end > 0; end = floor(end - 1))
      if (mayBreak(near, end, wordStarts) && fitsUpTo(end)) return near.slice(0, end);
    return near.slice(0, floor(most) || near.length);
  }

  let count = 0;
  for (const { 0: given, index } of value ? `${value}\r`.matchAll(/[^\r\n]*(\r\n?|\n)/g) : []) {
    for (let rest = given, start = index; rest; rest = given.slice(start - index)) {
      const text = firstLineOf(rest);
      if (text.trim() || text === given) count++;
      start += text.length;
    }
  }
  return count;
}

function mayBreak(text: string, at: number, wordStarts: () => number[]): boolean {
  const lastTwo = text.substring(at - 2, at);
  const [after = ''] = text.slice(at, at + 2);
  const pair = Array.from(lastTwo).at(-1) + after;
  if (!after || SPACE.test(pair)) return !SPACE.test(after);
  if (GLUED.test(pair)) return false;
  if (HYPHEN.test(lastTwo) || IDEOGRAPH.test(pair)) return true;
  // Two words with nothing between them, as in Thai.
  return /^[\p{L}\p{M}]\p{L}/u.test(pair) && wordStarts().includes(at);
}
