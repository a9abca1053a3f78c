import type { Area, Next, Size } from '../../scene.ts';
import type { Look } from '../theme.ts';
import type { MenuControls } from './commands.ts';
import type { MenuRow } from './view.ts';

/** What this returns counts only if it is a scene, so `(shared) => (shared.muted = true)` is fine. */
type Action<S> = (shared: S) => Next<S> | boolean | number | string | null | Promise<unknown>;

/** One row of a `menu`, or one cell of a grid. */
export interface MenuItem<S = unknown> {
  /** The row's text, or a function that returns it on every frame. */
  label: string | ((shared: S) => string);
  /**
   * Runs when the player chooses the item, with Enter, Space, a pad's A or a tap. Return a scene or
   * a move to go there. Any other result is ignored.
   */
  select?: Action<S>;
  /**
   * Changes a value, such as a volume. `step` is -1 for Left or a tap on the row's left end, and 1
   * for the right. It repeats while held. An item in a grid cannot have it.
   */
  adjust?: (shared: S, step: -1 | 1) => void;
  /** With `false`, `adjust` runs once however long it is held, as a toggle needs. */
  repeat?: boolean;
  /** Dims the row, and has the selection skip it. A function is called on every frame. */
  disabled?: boolean | ((shared: S) => boolean);
}

/** What `menu` takes. */
export interface MenuOptions<S = unknown> extends Look {
  /**
   * The heading above the items, or a function that returns it on every frame. A long one wraps
   * upward, to the top of `area`, and only then shrinks. Default: none.
   */
  title?: string | ((shared: S) => string);
  /** The rows. For a list that changes, pass a function, which is called on every frame. */
  items: readonly MenuItem<S>[] | ((shared: S) => readonly MenuItem<S>[]);
  /**
   * Runs when the player goes back, with Escape, a pad's B, the arrow in the corner or a phone's
   * Back. Return a scene or a move to go there. A title screen should have none, so that Back can
   * leave the page.
   */
  back?: Action<S>;
  /** Draws what lies behind the menu. Default: the covered scene dimmed, or else a plain color. */
  backdrop?: (ctx: CanvasRenderingContext2D, shared: S, dt: number) => void;
  /** Makes a grid, which the items fill row by row from the left. Default: 1. */
  columns?: number;
  /** Where the menu is centered, or a function of the screen's size. Default: the whole screen. */
  area?: Area | ((screen: Size) => Area);
  /**
   * A row's height, which the font size and the panel follow. Default: an eleventh of the area's
   * height, or an eighth of its width if that is less, and at least 20.
   */
  rowHeight?: number;
  /** Called when the player moves the selection, with the index of the item that it is now on. */
  onMove?: (shared: S, index: number) => void;
  /** Draws each item that shows, in place of the usual highlight, label and arrows. */
  drawRow?: (ctx: CanvasRenderingContext2D, row: MenuRow, shared: S) => void;
  /** The keys and buttons to listen to, such as `{ select: ['KeyZ'] }`. */
  controls?: MenuControls | ((shared: S) => MenuControls);
}
