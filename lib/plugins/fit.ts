import { sizeOf, type FittedContext } from '../draw.ts';
import { capture, createSpare, show } from '../flow/picture.ts';
import type { Plugin } from '../scene.ts';

export interface FitOptions {
  /** Keeps the canvas's own pixels, and shows them with hard edges. */
  pixelated?: boolean;
  /** The color of the bars. Default: black, or your own canvas's CSS. */
  background?: string;
}

/**
 * Fills the window, or the box of your own canvas, letterboxed: at the screen's own resolution, or
 * with `pixelated` in hard-edged pixels. Game coordinates stay the same, and `sizeOf` gives them.
 *
 * @example
 * run(title(), { width: 320, height: 180, plugins: [fit({ pixelated: true })] });
 */
export function fit({ pixelated, background }: FitOptions = {}): Plugin {
  return ({ ctx, signal }) => {
    const { canvas } = ctx;
    const { width, height } = sizeOf(ctx);
    // `run` gives the canvas its CSS back when the game ends.
    if (canvas.className === 'scenelet') {
      canvas.style.cssText +=
        ';position:fixed;inset:0;margin:0;width:100%;height:100%;max-height:none;background:#000';
    }
    if (background) canvas.style.background = background;
    canvas.style.objectFit = 'contain';
    if (pixelated) {
      canvas.style.imageRendering = 'pixelated';
      ctx.imageSmoothingEnabled = false;
      return signal.addEventListener('abort', () => (ctx.imageSmoothingEnabled = true));
    }

    // The box must not follow the canvas's size in pixels, or each resize would cause another.
    canvas.style.cssText += `;contain:size;contain-intrinsic-size:${width}px ${height}px`;
    if (getComputedStyle(canvas).aspectRatio.startsWith('auto'))
      canvas.style.aspectRatio = `${width}/${height}`;
    (ctx as FittedContext).gameSize = { width, height };

    let fittedWidth = 0;
    function resize(scale: number): void {
      const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
      // A hidden canvas has no box, and keeps its size.
      if (
        !size.width ||
        !size.height ||
        (size.width === canvas.width && size.height === canvas.height)
      )
        return;
      const picture = createSpare(ctx);
      capture(picture, ctx);
      Object.assign(canvas, size);
      fittedWidth = size.width;
      show(picture, ctx);
    }

    // Measured only when something has changed, as measuring can force a layout.
    let measuredAt = 0;
    const observer = new ResizeObserver(() => (measuredAt = 0));
    observer.observe(canvas);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      delete (ctx as FittedContext).gameSize;
      // After an error `run` leaves the size, to keep the last picture.
      if (canvas.width === fittedWidth) resize(1);
    });

    return () => {
      if (measuredAt !== devicePixelRatio) {
        measuredAt = devicePixelRatio;
        resize(Math.min(canvas.clientWidth / width, canvas.clientHeight / height) * measuredAt);
      }
      ctx.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
    };
  };
}
