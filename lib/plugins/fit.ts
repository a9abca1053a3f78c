import { createPicture } from '../canvas/picture.ts';
import { resize, sizeOf, useGameCoordinates } from '../canvas/size.ts';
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
      signal.addEventListener('abort', () => (ctx.imageSmoothingEnabled = true));
      // On every frame, as a context that was lost comes back with its default state.
      return () => void (ctx.imageSmoothingEnabled = false);
    }

    // The box must not follow the canvas's size in pixels, or each resize would cause another.
    canvas.style.cssText += `;contain:size;contain-intrinsic-size:${width}px ${height}px`;
    if (getComputedStyle(canvas).aspectRatio.startsWith('auto'))
      canvas.style.aspectRatio = `${width}/${height}`;

    const spare = createPicture(ctx);
    let fittedWidth = 0;
    // Measured only when something has changed, as measuring can force a layout.
    let measuredAt = 0;
    const observer = new ResizeObserver(() => (measuredAt = 0));
    observer.observe(canvas);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      // After an error `run` leaves the size, to keep the last picture.
      if (canvas.width === fittedWidth) resize(ctx, spare, { width, height }, 1);
      ctx.resetTransform();
    });

    return () => {
      if (measuredAt !== devicePixelRatio) {
        measuredAt = devicePixelRatio;
        const scale =
          Math.min(canvas.clientWidth / width, canvas.clientHeight / height) * measuredAt;
        // A hidden canvas has no box, and keeps its size.
        if (scale && Math.round(width * scale) !== canvas.width) {
          resize(ctx, spare, { width, height }, scale);
          fittedWidth = canvas.width;
        }
      }
      // On every frame, as a context that was lost comes back with its default state.
      useGameCoordinates(ctx);
    };
  };
}
