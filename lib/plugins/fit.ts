import type { PointedContext } from '../browser/pointers.ts';
import { createPicture } from '../canvas/picture.ts';
import { resize, sizeOf, useGameCoordinates, type SizedContext } from '../canvas/size.ts';
import type { Plugin, Size } from '../scene.ts';

/** How `fit` fills the screen. */
export interface FitOptions {
  /**
   * Leaves no bars. The size that `run` got is the smallest, and one side grows to the screen's
   * shape.
   */
  expand?: boolean;
  /** For pixel art: keeps one canvas pixel for each game pixel, and scales it with no blur. */
  pixelated?: boolean;
  /** Scales by a whole number of the screen's pixels, so that all game pixels are the same size. */
  integer?: boolean;
  /** The color of the bars. Default: black, or your own canvas's CSS. */
  background?: string;
}

/** How many times its length a side may grow. A sliver of a box would ask for a canvas too large to make. */
const MOST_GROWTH = 16;

/** In device pixels, how much too small a box may measure, as browsers round their layout. */
const SLACK = 0.1;

/**
 * Returns a plugin that scales the game to fill the window, or the box of your own canvas. Where
 * their shapes differ it leaves bars, unless you pass `expand`.
 *
 * You still draw in game pixels. Use `sizeOf(ctx)` in place of the canvas's size, and `save()` and
 * `restore()` in place of `setTransform()`.
 *
 * @example
 * run(title(), { width: 320, height: 180, plugins: [fit({ pixelated: true, expand: true })] });
 */
export function fit({ expand, pixelated, integer, background }: FitOptions = {}): Plugin {
  return ({ ctx, signal, emit, crashed }) => {
    const { canvas } = ctx;
    const { style } = canvas;
    const smallest = sizeOf(ctx);
    const { width, height } = smallest;
    const spare = createPicture(ctx);
    const computed = getComputedStyle(canvas);
    const pixelsOf = (name: string): number => parseFloat(computed.getPropertyValue(name)) || 0;
    /** The pixel ratio of the last measurement, or 0 if one is due. Measuring can force a layout. */
    let measuredAt = 0;
    let resizedWidth = 0;
    let wanted = smallest;

    // `run` gives the canvas its CSS back when the game ends.
    if (canvas.className === 'scenelet') {
      style.cssText +=
        ';position:fixed;inset:0;margin:0;width:100%;height:100%;max-height:none;background:#000';
    }
    if (background) style.background = background;
    if (pixelated) style.imageRendering = 'pixelated';
    // The bars of `integer` are padding, which must not add to the box, nor be animated.
    if (integer) style.cssText += ';box-sizing:border-box;transition:none';
    // The box must not follow the canvas's size in pixels, or each resize would cause another.
    if (!pixelated || expand || integer) {
      style.contain = 'size';
      if (computed.aspectRatio.startsWith('auto')) style.aspectRatio = `${width}/${height}`;
    }
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = style;

    /** Shows all of the picture, whatever its size, until the next measurement. */
    function letterbox(): void {
      measuredAt = 0;
      style.objectFit = 'contain';
    }

    /** The size of the content box where no CSS says otherwise. */
    function setNaturalSize(across: number, down: number): void {
      style.containIntrinsicSize = `${Math.max(across, 0)}px ${Math.max(down, 0)}px`;
    }

    function removeBars(): void {
      if (integer) Object.assign(style, { paddingTop, paddingRight, paddingBottom, paddingLeft });
      setNaturalSize(width, height);
    }

    /** Makes two bars out of `room` device pixels, and returns their sum in CSS pixels. */
    function addBars(room: number, start: string, end: string): number {
      const pad = (side: string, bar: number): void =>
        style.setProperty(side, `${pixelsOf(side) + Math.max(bar, 0) / devicePixelRatio}px`);
      // Edges that lie halfway between two pixels could be rounded in opposite directions.
      const first = Math.floor(Math.max(room, 0) / 2);
      pad(start, first);
      pad(end, room - first);
      return room / devicePixelRatio;
    }

    /** One side of the content box, in device pixels. `clientWidth` is rounded too much for `integer`. */
    function measure(length: string, ...sides: string[]): number {
      let room = pixelsOf(length);
      if (computed.boxSizing === 'border-box') {
        for (const side of sides)
          room -= pixelsOf(`padding-${side}`) + pixelsOf(`border-${side}-width`);
      }
      return room * devicePixelRatio;
    }

    function arrange(): void {
      removeBars();
      const across = measure('width', 'left', 'right');
      const down = measure('height', 'top', 'bottom');
      // A hidden canvas has no box, and keeps its size.
      if (canvas.clientWidth && across >= 1 && down >= 1) {
        const whole =
          integer && Math.floor(Math.min((across + SLACK) / width, (down + SLACK) / height));
        const scale = whole || Math.min(across / width, down / height);
        const grow = (side: number, room: number): number =>
          Math.min(
            whole ? Math.floor((room + SLACK) / whole) : Math.round(room / scale),
            side * MOST_GROWTH,
          );
        if (expand) wanted = { width: grow(width, across), height: grow(height, down) };
        const spareAcross = across - wanted.width * scale;
        const spareDown = down - wanted.height * scale;
        // Sizes are whole, so up to half a game pixel is left over. Stretching by that does not show.
        const fills = expand && !whole && Math.max(spareAcross, spareDown) < scale;

        if (pixelated) resizeTo(1, 1);
        else if (fills) resizeTo(across / wanted.width, down / wanted.height);
        else resizeTo(scale, scale);
        style.objectFit = fills ? 'fill' : 'contain';
        if (whole) {
          setNaturalSize(
            width - addBars(spareAcross, 'padding-left', 'padding-right'),
            height - addBars(spareDown, 'padding-top', 'padding-bottom'),
          );
        }
      } else if (!isSameSize(wanted, sizeOf(ctx))) resizeTo(1, 1);
      measuredAt = devicePixelRatio;
    }

    function resizeTo(scaleX: number, scaleY: number): void {
      const pixels = {
        width: Math.round(wanted.width * scaleX),
        height: Math.round(wanted.height * scaleY),
      };
      if (!isSameSize(wanted, sizeOf(ctx)) || !isSameSize(pixels, canvas))
        resize(ctx, spare, wanted, scaleX, scaleY);
    }

    /** On every frame, as a context that was lost comes back with its default state. */
    function prepareContext(): void {
      if (pixelated) ctx.imageSmoothingEnabled = false;
      else useGameCoordinates(ctx);
    }

    // A replay sets the size too, and then this plugin is not polled.
    (ctx as SizedContext)._onResize = () => {
      resizedWidth = canvas.width;
      letterbox();
      removeBars();
    };
    (ctx as PointedContext)._mapPointer = ({ x, y }) => {
      const size = sizeOf(ctx);
      return { x: clamp(x, size.width), y: clamp(y, size.height) };
    };

    const observer = new ResizeObserver(letterbox);
    observer.observe(canvas);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      (ctx as SizedContext)._onResize = undefined;
      // After an error `run` leaves the size, to keep the last picture.
      if (crashed() && canvas.width === resizedWidth) resize(ctx, spare, sizeOf(ctx), 1);
      ctx.resetTransform();
      if (pixelated) ctx.imageSmoothingEnabled = true;
    });

    // At once, so that the first scene finds its size when it enters.
    letterbox();
    arrange();
    prepareContext();

    return () => {
      if (measuredAt !== devicePixelRatio) {
        const before = sizeOf(ctx);
        arrange();
        if (!isSameSize(before, wanted)) emit({ type: 'resize', ...wanted });
      }
      prepareContext();
    };
  };
}

function isSameSize(one: Size, other: Size): boolean {
  return one.width === other.width && one.height === other.height;
}

/** The nearest position on a side of the picture. Its far edge is not part of it. */
function clamp(position: number, side: number): number {
  return Math.max(0, Math.min(position, side - 0.01));
}
