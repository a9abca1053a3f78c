import { clear } from '../canvas/draw.ts';
import { sizeOf } from '../canvas/size.ts';
import { checkPositive } from '../core/check.ts';
import { withLifecycle } from '../core/lifecycle.ts';
import type { Stack } from '../core/types.ts';
import { inside, isShortcut, pointer } from '../input/queries.ts';
import { createRepeater } from '../input/repeater.ts';
import type { Area, Events, Next, Point, Scene } from '../scene.ts';
import { drawMenu, layOut, type MenuLayout } from './menu-view.ts';
import { BACKDROP, type Look } from './theme.ts';

/** What this returns counts only if it is a scene, so `(shared) => (shared.muted = true)` is fine. */
type Action<S> = (shared: S) => Next<S> | boolean | number | string | null | Promise<unknown>;

export interface MenuItem<S = unknown> {
  label: string | ((shared: S) => string);
  /** Enter, Space, the pad's A, or a click. */
  select?: Action<S>;
  /** Left and right, or a tap on either end of the row. It repeats while held. */
  adjust?: (shared: S, step: -1 | 1) => void;
  disabled?: boolean | ((shared: S) => boolean);
}

export interface MenuOptions<S = unknown> extends Look {
  title?: string;
  items: readonly MenuItem<S>[];
  /** Escape, the pad's B, or a click on the arrow in the corner. */
  back?: Action<S>;
  /** Draws what lies behind. Default: a dim over a covered scene, else a plain color. */
  backdrop?: (ctx: CanvasRenderingContext2D, shared: S, dt: number) => void;
  /** The menu is sized for this area, and centered in it. Default: the whole screen. */
  area?: Area;
  /** The type and the panel follow it. Default: an eleventh of the area's height, and at least 20. */
  rowHeight?: number;
  /** Called when the player moves the selection. */
  onMove?: (shared: S, index: number) => void;
}

/** A control means what its code ends in, as `ArrowUp`, `PadUp` and `StickUp` do, or what this says. */
// prettier-ignore
const MEANINGS: Record<string, string> = {
  KeyW: 'Up', KeyA: 'Left', KeyS: 'Down', KeyD: 'Right',
  Enter: 'A', NumpadEnter: 'A', Space: 'A', PadStart: 'A', Escape: 'B',
};

/** How far the wheel turns, in pixels, to move by one item. */
const WHEEL_STEP = 50;

function coversAny<S>({ _entries, _place }: Stack<S>): boolean {
  return _entries.length > 1 || (!!_place._scope && coversAny(_place._scope._entry._stack));
}

/**
 * A menu for keys, mouse, touch and pad.
 *
 * @example
 * return menu({
 *   title: 'Paused',
 *   items: [{ label: 'Resume', select: () => pop() }, { label: 'Quit', select: () => quit() }],
 *   back: () => pop(),
 * });
 */
export function menu<S = unknown>(options: MenuOptions<NoInfer<S>>): Scene<S> {
  const { title, items, back, backdrop, area, rowHeight, onMove } = options;
  CHECK: if (!items?.length) throw new RangeError('menu() needs at least one item');
  CHECK: if (rowHeight !== undefined) checkPositive('menu()', { rowHeight });
  let selected = -1;
  let firstShown = 0;
  let overlaid = false;
  /** Where the pointer was a frame ago: `null` if there was none, `undefined` before the first frame. */
  let lastPointer: Point | null | undefined;
  let pressesIn = createRepeater();
  let wheel = 0;

  const read = <T>(value: T | ((shared: S) => T), shared: S): T =>
    typeof value === 'function' ? (value as (shared: S) => T)(shared) : value;
  const usable = (index: number, shared: S): boolean =>
    !!items[index] && !read(items[index].disabled, shared);

  function choose(index: number, shared: S): boolean {
    if (!usable(index, shared)) return false;
    const moved = index !== selected;
    selected = index;
    if (moved) onMove?.(shared, index);
    return true;
  }

  /** Selects the nearest usable item past `from`, going round the ends if `wraps`. */
  function stepFrom(from: number, step: number, wraps: boolean, shared: S): void {
    for (let count = 1; count <= items.length; count++) {
      const index = from + step * count;
      if (choose(wraps ? (index + items.length) % items.length : index, shared)) return;
    }
  }

  function pointAt(point: Point, layout: MenuLayout, shared: S): boolean {
    const row = Math.floor((point.y - layout.row(0).y) / layout.unit);
    return (
      row >= 0 &&
      row < layout.rows &&
      inside(point, layout.row(row)) &&
      choose(firstShown + row, shared)
    );
  }

  /** Follows a click or a tap, and gives the control that it stands for. */
  function tap(point: Point, layout: MenuLayout, shared: S): string | undefined {
    if (inside(point, layout.back)) return 'B';
    if (inside(point, layout.up)) stepFrom(firstShown, -1, false, shared);
    else if (inside(point, layout.down)) stepFrom(firstShown + layout.rows - 1, 1, false, shared);
    else if (pointAt(point, layout, shared)) {
      const side = (point.x - layout.panel.x) / layout.panel.width - 0.5;
      return !items[selected]?.adjust || Math.abs(side) < 0.25 ? 'A' : side < 0 ? 'Left' : 'Right';
    }
  }

  function update(events: Events, dt: number, layout: MenuLayout, shared: S): Next<S> {
    // Only a pointer that moves selects. One that rests on an item must not take it from the keys.
    const at = pointer(events) ?? null;
    if (at && lastPointer !== undefined && (at.x !== lastPointer?.x || at.y !== lastPointer.y))
      pointAt(at, layout, shared);
    lastPointer = at;

    for (const event of events) if (event.type === 'wheel') wheel += event.dy;
    if (Math.abs(wheel) >= WHEEL_STEP) {
      stepFrom(selected, Math.sign(wheel), false, shared);
      wheel = 0;
    }

    if (isShortcut(events)) return;
    for (const [press, repeat] of pressesIn(events, dt)) {
      const meaning =
        press.code === 'Pointer'
          ? tap(press, layout, shared)
          : (MEANINGS[press.code] ?? press.code.replace(/^(Arrow|Pad|Stick)/, ''));
      const item = usable(selected, shared) ? items[selected] : undefined;
      if (meaning === 'Up' || meaning === 'Down')
        stepFrom(selected, meaning === 'Up' ? -1 : 1, !repeat, shared);
      if (meaning === 'Left' || meaning === 'Right')
        item?.adjust?.(shared, meaning === 'Left' ? -1 : 1);
      const next =
        !repeat && (meaning === 'A' ? item?.select : meaning === 'B' ? back : undefined)?.(shared);
      if (typeof next === 'function') return next;
    }
  }

  const frame: Scene<S> = (ctx, events, dt, shared) => {
    const layout = layOut(
      area ?? { x: 0, y: 0, ...sizeOf(ctx) },
      items.length,
      !!(title || back),
      rowHeight,
    );
    // Only at first. An item that turns disabled later stays selected, or a held key would work another.
    if (selected < 0)
      selected = Math.max(
        0,
        items.findIndex((_, index) => usable(index, shared)),
      );
    const next = update(events, dt, layout, shared);
    firstShown = Math.min(Math.max(firstShown, selected - layout.rows + 1), selected);

    ctx.save();
    if (backdrop) backdrop(ctx, shared, dt);
    else clear(ctx, overlaid ? '#000a' : BACKDROP);
    ctx.restore();
    drawMenu(ctx, layout, options, {
      moreAbove: firstShown > 0,
      moreBelow: firstShown + layout.rows < items.length,
      rows: items.slice(firstShown, firstShown + layout.rows).map((item, row) => ({
        caption: read(item.label, shared),
        chosen: firstShown + row === selected,
        enabled: usable(firstShown + row, shared),
        adjusts: !!item.adjust,
      })),
    });
    return next;
  };

  // Called through an arrow, as a scene with no name goes by its function's.
  return withLifecycle<S>(
    (...input) => frame(...input),
    ({ _entry }) => {
      overlaid = coversAny(_entry._stack);
      // What the pointer and the keys did while the menu was away means nothing to it.
      const forget = (): void => {
        lastPointer = undefined;
        pressesIn = createRepeater();
      };
      return { _enter: forget, _resume: forget };
    },
  );
}
