import type { Size } from './scene.ts';

/** A context whose canvas has another size in pixels than the game has, as under `fit()`. */
export interface FittedContext extends CanvasRenderingContext2D {
  gameSize?: Size;
}

export interface TextStyle {
  /** The height of the type, in game pixels. Default: 24. */
  size?: number;
  /** Default: white. */
  color?: string;
  /** Which part of the text lies at `x`. Default: its center. */
  align?: CanvasTextAlign;
  /** A CSS font family. Default: sans-serif. */
  font?: string;
  bold?: boolean;
  /** Wider text is squeezed to this width. */
  maxWidth?: number;
}

/**
 * Fills the whole screen, under any transform. A half-clear color dims what is there.
 *
 * @example
 * clear(ctx, 'navy');
 */
export function clear(ctx: CanvasRenderingContext2D, color = 'black'): void {
  ctx.save();
  ctx.resetTransform();
  ctx.fillStyle = color;
  ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
  ctx.restore();
}

/**
 * Draws one line of text, white and centered on `x, y` unless `style` says otherwise.
 *
 * @example
 * text(ctx, `Score: ${score}`, 20, 30, { align: 'left', size: 18 });
 */
export function text(
  ctx: CanvasRenderingContext2D,
  value: string | number,
  x: number,
  y: number,
  style: TextStyle = {},
): void {
  ctx.save();
  ctx.font = `${style.bold ? 'bold ' : ''}${style.size ?? 24}px ${style.font ?? 'sans-serif'}`;
  ctx.fillStyle = style.color ?? 'white';
  ctx.textAlign = style.align ?? 'center';
  ctx.textBaseline = 'middle';
  ctx.fillText(`${value}`, x, y, style.maxWidth);
  ctx.restore();
}

/**
 * The game's size. Under `fit()` this stays the same while the canvas's own size changes.
 *
 * @example
 * const { width, height } = sizeOf(ctx);
 */
export function sizeOf(ctx: CanvasRenderingContext2D): Size {
  const { width, height } = (ctx as FittedContext).gameSize ?? ctx.canvas;
  return { width, height };
}
