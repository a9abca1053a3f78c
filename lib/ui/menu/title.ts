// A menu's title. It takes the room that it needs from above the panel, so no row depends on a font.
import { text, type TextStyle } from '../../canvas/draw.ts';
import { breakLines, type Line } from '../../canvas/line-breaks.ts';
import type { Area } from '../../scene.ts';
import type { ParagraphContext } from '../paragraph.ts';

/** A line's height, and the space around all the lines, as multiples of the font size. */
const LINE = 1.2;
const PADDING = 0.8;

export interface Title {
  readonly lines: readonly Line[];
  /** The font size. */
  readonly size: number;
  readonly height: number;
}

/**
 * Wraps a title to `width`. If it is then higher than `room`, or a word is cut, the font shrinks from
 * `largest` by up to half. Only then are its lines squeezed. `widthOf` is for a font size of 1.
 */
export function wrapTitle(
  value: string,
  widthOf: (line: string) => number,
  width: number,
  room: number,
  largest: number,
): Title {
  for (let tenths = 10; ; tenths--) {
    const scale = tenths / 10;
    const size = largest * Math.max(scale, 0.5);
    const isNarrow = (line: string): boolean => widthOf(line) * largest * scale <= width;
    // Most titles are one line, and finding breaks is slow.
    const isOneLine = isNarrow(value) && !/[\n\u00ad]/.test(value);
    const lines: Line[] = isOneLine ? [{ text: value, start: 0 }] : breakLines(value, isNarrow);
    const height = (lines.length * LINE + PADDING) * size;
    const fits = height <= room && !(scale > 0.5 && lines.some(({ isCut }) => isCut));
    if (fits || scale <= 0.2) return { lines, size, height };
  }
}

/** Writes a title in the middle of `area`. To a test, its lines are the one text `value`. */
export function drawTitle(
  ctx: ParagraphContext,
  value: string,
  { lines, size }: Title,
  { x, y, width, height }: Area,
  style: TextStyle,
): void {
  const draw = (): void =>
    lines.forEach((line, index) => {
      const middle = y + height / 2 + (index - (lines.length - 1) / 2) * LINE * size;
      text(ctx, line.text, x + width / 2, middle, { ...style, size });
    });
  if (ctx._drawAsOneText) ctx._drawAsOneText(value, draw);
  else draw();
}
