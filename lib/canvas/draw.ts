/** How `text` draws. */
export interface TextStyle {
  /** The font size, in game pixels. Default: 24. */
  size?: number;
  /** Any CSS color. Default: white. */
  color?: string;
  /** Which part of the text lies at `x`. Default: its center. */
  align?: CanvasTextAlign;
  /** A CSS font family. Default: sans-serif. */
  font?: string;
  /** Whether the text is bold. Default: false. */
  bold?: boolean;
  /** Wider text is squeezed to this width. Default: no limit. */
  maxWidth?: number;
}

/**
 * Fills the whole screen with `color`, black by default, whatever the transform is. A translucent
 * color dims what is there.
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
  ctx.font = fontOf(style);
  ctx.fillStyle = style.color ?? 'white';
  ctx.textAlign = style.align ?? 'center';
  ctx.textBaseline = 'middle';
  ctx.fillText(`${value}`, x, y, style.maxWidth);
  ctx.restore();
}

/** A family in a list, if it has no quotes and needs them, as Press Start 2P does. */
const UNQUOTED = /(^|,) *([^,'"]*[^-a-z ,'"][^,'"]*)(?=,|$)/gi;

/** The value for `ctx.font`. */
export function fontOf({ bold, size = 24, font }: TextStyle): string {
  return `${bold ? 'bold ' : ''}${size}px ${font?.replace(UNQUOTED, '$1"$2"') ?? 'sans-serif'}`;
}
