// Node has no fonts, so text wraps differently there, and what is below a `paragraph` would move.
// A tape has the number of lines of each paragraph for which Node's estimate is wrong.
import type { Line } from '../../canvas/line-breaks.ts';
import type { Loop } from '../../loop.ts';
import type { WrappedText } from '../../tool.ts';
import { sumOfText } from './checksums.ts';
import type { TapeLines } from './format.ts';
import { countByTapeRules } from './line-rules.ts';
import { addTool } from './tools.ts';

/** With no fonts to measure, a character is taken to be this many ems wide. Tapes depend on it. */
export const CHARACTER_WIDTH = 0.55;

/** How many estimates are kept. */
const REMEMBERED = 1024;

/** In hundredths, as the last digits of a number may differ between machines. */
function hashOf(ctx: CanvasRenderingContext2D, { value, width, size, bold, font }: WrappedText) {
  const spacing = [ctx.letterSpacing, ctx.wordSpacing].map((length) => parseFloat(length) || 0);
  const numbers = [width, size, ...spacing].map((number) => Math.round(number * 100));
  return sumOfText([...numbers, !!bold, font, value].join()) >>> 0;
}

export interface LineLog {
  /** How many frames have run to their end. */
  readonly frames: () => number;
  readonly keep: (entry: TapeLines) => void;
  /**
   * In a replay, returns a paragraph's number of lines, or nothing once the game is live. `measured` is
   * its number with the fonts that are here, by the tape's rules.
   */
  readonly replayed?: (estimated: TapeLines, measured: number) => number | undefined;
}

/** Adds a tool that notes a paragraph's number of lines whenever a replay would assume another. */
export function addLineCounts<S>(loop: Loop<S>, { frames, keep, replayed }: LineLog): void {
  const estimates = new Map<number, number>();
  /** By a paragraph's lines, which are new when a font arrives. */
  const measurements = new WeakMap<readonly Line[], number>();
  const noted = new Map<number, number>();
  let drawn = 0;
  loop.onStep.push(() => (drawn = 0));

  addTool(loop, () => ({
    countLines(text, lines) {
      const { ctx } = loop.host;
      const [hash, place] = [hashOf(ctx, text), drawn++];
      const fits = (line: string) => line.length * text.size * CHARACTER_WIDTH <= text.width;
      const estimate = estimates.get(hash) ?? countByTapeRules(text.value, fits);
      if (estimates.size >= REMEMBERED) estimates.clear();
      estimates.set(hash, estimate);

      const fitsHere = (line: string) => ctx.measureText(line).width <= text.width;
      const measured = measurements.get(lines) ?? countByTapeRules(text.value, fitsHere);
      measurements.set(lines, measured);

      const count = replayed?.([frames(), hash, estimate, place], measured) ?? lines.length;
      // With no entry, a replay in Node would assume the estimate, and one in a browser would measure.
      const assumed = noted.has(hash) ? [noted.get(hash)] : [estimate, measured];
      if (assumed.some((other) => other !== count)) {
        noted.set(hash, count);
        keep([frames(), hash, count, place]);
      }
      return count;
    },
  }));
}

/** Returns a function that finds a paragraph's number of lines on a tape, if that has any word of it. */
export function readLineCounts(entries: readonly TapeLines[], hasFonts: boolean) {
  const hashes = new Set(entries.map(([, hash]) => hash));
  const byPlace = new Map(entries.map((entry) => [`${entry[0]} ${entry[3]}`, entry]));
  const counts = new Map<number, number>();
  let played = 0;

  return ([frames, hash, estimate, place]: TapeLines): number | undefined => {
    while ((entries[played]?.[0] ?? Infinity) <= frames) {
      const [, changed, count] = entries[played++] as TapeLines;
      counts.set(changed, count);
    }
    if (hashes.has(hash)) return counts.get(hash) ?? estimate;
    // It takes the height of the paragraph that stood in its place, if that was secret or has been
    // edited since. But a browser shows an edit as it is.
    const [, recorded, count] = byPlace.get(`${frames} ${place}`) ?? [];
    if (count !== undefined && (!recorded || !hasFonts)) counts.set(hash, count);
    return counts.get(hash);
  };
}
