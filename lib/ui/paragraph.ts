import { directionOf } from '../canvas/direction.ts';
import { fontOf, type TextStyle } from '../canvas/draw.ts';
import { floorIn } from '../canvas/graphemes.ts';
import { breakLines, withoutSoftHyphens, type Line } from '../canvas/line-breaks.ts';
import { loopOf } from '../link.ts';
import type { Point } from '../scene.ts';
import { toolOf } from '../tool.ts';

/** How `paragraph` draws. */
export interface ParagraphStyle extends Omit<TextStyle, 'align' | 'maxWidth'> {
  /** Where each line lies in the area. Default: start, which is the right in right-to-left text. */
  align?: CanvasTextAlign;
  /** A line's height, as a multiple of the font size. Default: 1.3. */
  lineHeight?: number;
  /** Shows only the text before this index, where it stands in the whole. Default: all of it. */
  reveal?: number;
}

export interface ParagraphContext extends CanvasRenderingContext2D {
  /** The lines of the latest paragraphs, oldest first. */
  _wrapped?: Map<string, { lines: Line[]; letters: string; span: number }>;
  /** A context that keeps track of text has this. It calls `draw`, whose lines together say `value`. */
  _drawAsOneText?: (value: string, draw: () => void) => void;
}

/** How many paragraphs a context remembers the lines of. */
const REMEMBERED = 256;
/** Further than any glyph or shadow reaches. */
const FAR = 1000;
const RIGHT_TO_LEFT = /[\p{scx=Arab}\p{scx=Hebr}\p{scx=Syrc}\p{scx=Thaa}\p{scx=Nkoo}\p{scx=Adlm}]/u;

/**
 * Draws text from the top of `area`, wrapped to its width, and returns the height that it used.
 *
 * @example
 * const height = paragraph(ctx, story, { x: 40, y: 40, width: 300 }, { size: 20 });
 */
export function paragraph(
  ctx: CanvasRenderingContext2D,
  value: string | number,
  area: Point & {
    /** The width at which lines wrap. */
    readonly width: number;
    /** Not used, so long text runs past it. It is allowed so that any `Area` fits. */
    readonly height?: number;
  },
  style: ParagraphStyle = {},
): number {
  const { x, y, width } = area;
  const { size = 24, align = 'start', lineHeight = 1.3, reveal = Infinity } = style;
  CHECK: if (typeof width !== 'number' || Number.isNaN(width))
    throw new RangeError(`paragraph() needs an area with a width, such as 300, not ${width}`);
  CHECK: if (typeof reveal !== 'number' || Number.isNaN(reveal))
    throw new RangeError(`paragraph() needs a number for reveal, such as 12, not ${reveal}`);

  ctx.save();
  ctx.font = fontOf(style);
  ctx.fillStyle = style.color ?? 'white';
  ctx.direction = directionOf(ctx);
  ctx.textAlign = align;
  ctx.textBaseline = 'middle';
  const isRight = align === 'right' || align === (ctx.direction === 'rtl' ? 'start' : 'end');
  const leftOfAnchor = (span: number) => (align === 'center' ? span / 2 : isRight ? span : 0);
  const lines = linesOf(ctx, `${value}`, width);
  const loop = loopOf(ctx);
  const wrapped = { ...style, value: `${value}`, width, size };
  const count = (loop && toolOf(loop).countLines?.(wrapped, lines)) ?? lines.length;
  // A replay has the recording's height. If there are more lines here, they move closer together.
  const step = size * lineHeight * Math.min(count / lines.length, 1);
  const shown = revealed(`${value}`, lines, Math.max(reveal, 0));
  function draw(): void {
    for (const [index, { text, start }] of lines.entries()) {
      if (start >= shown.length) return;
      const [anchor, middle] = [x + leftOfAnchor(width), y + (index + 0.5) * step];
      const isPartial = shown.length < (lines[index + 1]?.start ?? `${value}`.length);
      const letters = isPartial ? withoutSoftHyphens(shown.slice(start)).length : Infinity;
      if (letters < text.length) {
        const left = anchor - leftOfAnchor(ctx.measureText(text).width);
        hideRest(ctx, text, letters, { x: left, y: middle });
      }
      ctx.fillText(text, anchor, middle);
    }
  }
  const { _drawAsOneText: drawAsOneText } = ctx as ParagraphContext;
  if (drawAsOneText) drawAsOneText(shown, draw);
  else draw();
  ctx.restore();
  return count * (size * lineHeight);
}

/** The whole graphemes before the index `reveal`. Only its own line is segmented, which is quick. */
function revealed(value: string, lines: Line[], reveal: number): string {
  if (reveal >= value.length) return value;
  const start = lines.findLast((line) => line.start <= reveal)?.start ?? 0;
  return value.slice(0, start + floorIn(value.slice(start, reveal + 2))(reveal - start));
}

/** Clips a line to its start, as letters drawn without the rest change their shapes and places. */
function hideRest(ctx: ParagraphContext, line: string, count: number, leftEnd: Point): void {
  // English starts at the left on a right-to-left page too, and Arabic at the right on any page.
  const sides = new Set(line.match(/\p{L}/gu)?.map((letter) => RIGHT_TO_LEFT.test(letter)));
  const fromRight = sides.size === 1 ? sides.has(true) : ctx.direction === 'rtl';
  // Before a joiner and a right-to-left mark, an Arabic letter is as wide as it is inside its word.
  const joiner = fromRight && /^\p{L}/u.test(line.slice(count)) ? '\u200d\u200f' : '';
  const { width } = ctx.measureText(line.slice(0, count) + joiner);
  const left = leftEnd.x + (fromRight ? ctx.measureText(line).width - width : -FAR);
  ctx.beginPath();
  ctx.rect(left, leftEnd.y - FAR, width + FAR, 2 * FAR);
  ctx.clip();
  ctx.beginPath();
}

/** Decides where the lines break, and remembers it. */
function linesOf(ctx: ParagraphContext, value: string, width: number): Line[] {
  const widthOf = (part: string): number => ctx.measureText(part).width;
  const wrapped: ParagraphContext['_wrapped'] = (ctx._wrapped ??= new Map());
  const key = [ctx.font, width, value].join();
  const old = wrapped.get(key);
  // The width of the text's letters, each taken once, changes when a web font arrives.
  const letters = old?.letters ?? [...new Set(value)].join('');
  const span = widthOf(letters);
  const lines = old?.span === span ? old.lines : breakLines(value, (it) => widthOf(it) <= width);
  wrapped.delete(key);
  wrapped.set(key, { lines, letters, span });
  if (wrapped.size > REMEMBERED) wrapped.delete(wrapped.keys().next().value as string);
  return lines;
}
