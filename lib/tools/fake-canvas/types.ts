import type { Area } from '../../scene.ts';
import type { CanvasGroup } from './drawing.ts';
import type { Screen } from './screen.ts';

/** A text that is on screen, with where and how it is drawn. */
export interface DrawnText {
  readonly text: string;
  /**
   * The upright box around it in game pixels, after the transform and the clip. The screen's edge
   * does not cut it. A line is as high as its font size, and as wide as `measureText` says, which
   * is an estimate unless there is a real `ctx`.
   */
  readonly area: Area;
  /** Its color as `fillStyle` reads back, such as `'#ff0000'`, or `''` for a gradient or a pattern. */
  readonly color: string;
  /** How much of it shows, up to 1. Its color, `globalAlpha` and a dim over it all count. */
  readonly alpha: number;
}

/** A 2D context with no pixels, which remembers what was drawn. */
export interface FakeContext extends CanvasRenderingContext2D {
  /** Each call as `[method, ...arguments]`. Under `simulate`, those of the last frame. */
  readonly calls: [method: string, ...args: unknown[]][];
  /** The text that is on screen now, in the order it was drawn. */
  readonly texts: string[];
  /**
   * The same texts as `texts`, each with its area, color and alpha.
   *
   * @example
   * assert.ok(ctx.drawnTexts.every(({ area }) => area.x >= 0));
   */
  readonly drawnTexts: DrawnText[];
}

/** The parts of a fake context that the testing kit uses. */
export interface WatchedContext extends FakeContext {
  readonly screen: Screen;
  readonly group: CanvasGroup;
  /** Makes a context for a picture of this one, so that text is followed into it and back. */
  createPicture(): WatchedContext;
}
