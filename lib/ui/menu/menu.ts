import { clear } from '../../canvas/draw.ts';
import { sizeOf } from '../../canvas/size.ts';
import { checkPositive } from '../../check.ts';
import { isPress } from '../../input/edges.ts';
import { inside, isShortcut } from '../../input/queries.ts';
import type { Area, Code, Events, Next, Point, Scene } from '../../scene.ts';
import { callerOf } from '../../stack/called.ts';
import type { Scope } from '../../stack/types.ts';
import { layerOf } from '../page/layer.ts';
import { coversAny, isInTransition } from '../running.ts';
import { BACKDROP } from '../theme.ts';
import { requestOf, showMenu } from './access.ts';
import { checkControls, commandOf, type Command } from './commands.ts';
import { layOut, type MenuLayout } from './layout.ts';
import type { MenuItem, MenuOptions } from './options.ts';
import {
  createPointerTracker,
  type HeldPointer,
  type Part,
  type PointerTracker,
} from './presses.ts';
import { createRepeater, type Repeater } from './repeater.ts';
import { createView, type MenuRow } from './view.ts';

/** How far the wheel turns, in pixels, to move by one row. */
const WHEEL_STEP = 50;

/**
 * Returns a scene that shows a list or a grid of items to choose from. It works with keys, a mouse,
 * a finger, a gamepad and a screen reader.
 *
 * @example
 * return menu({
 *   title: 'Paused',
 *   items: [{ label: 'Resume', select: () => pop() }, { label: 'Quit', select: () => quit() }],
 *   back: () => pop(),
 * });
 */
export function menu<S = unknown>(options: MenuOptions<NoInfer<S>>): Scene<S> {
  const { title, back, backdrop, area, rowHeight, drawRow, controls, columns = 1 } = options;
  CHECK: if (typeof options.items !== 'function' && !Array.isArray(options.items))
    throw new TypeError('menu() needs items: an array, or a function that returns one');
  CHECK: if (rowHeight !== undefined) checkPositive('menu()', { rowHeight });
  CHECK: if (!(Number.isInteger(columns) && columns > 0))
    throw new RangeError(`menu() needs a whole number of columns, such as 3, not ${columns}`);
  CHECK: if (typeof controls !== 'function') checkControls(controls);

  // These are set at the start of each frame.
  let shared: S;
  let bounds: Area;
  let items: readonly MenuItem<S>[];
  let layout: MenuLayout;

  /** -1 while there are no items. */
  let selected = -1;
  /** The first row in sight. */
  let topRow = 0;
  /** Whether a drag has left the selection out of sight, as there was nothing in sight to select. */
  let isScrolledAway = false;
  let wheel = 0;
  let pointers: PointerTracker;
  let edgesIn: Repeater;
  /** Its name and every item, as they were last drawn. */
  let name = '';
  let rows: readonly MenuRow[] = [];
  const drawMenu = createView();
  /** For each scope that it has been called in, how often that had resumed by the last call. */
  const resumesSeen = new WeakMap<Scope, number>();

  /** What the pointer and the keys did while the menu was away means nothing to it. */
  function forget(): void {
    pointers = createPointerTracker(() => layout, partAt, scrollBy);
    edgesIn = createRepeater();
  }
  forget();

  const read = <T>(value: T | ((shared: S) => T)): T =>
    typeof value === 'function' ? (value as (shared: S) => T)(shared) : value;
  const usable = (index: number): boolean => !!items[index] && !read(items[index].disabled);
  const rowAt = (index: number): number => Math.floor(index / columns);
  const areaOf = (index: number): Area => layout.cell(index - topRow * columns);
  const inSight = <T>(all: readonly T[]): T[] =>
    all.slice(topRow * columns, (topRow + layout.rows) * columns);

  /** Reads the items, and keeps the selection and the rows that show within them. */
  function refresh(): void {
    items = read(options.items);
    CHECK: if (!Array.isArray(items as unknown))
      throw new TypeError(`menu() needs items() to return an array, not ${typeof items}`);
    CHECK: if (columns > 1 && items.some((item) => item.adjust))
      throw new TypeError('menu() cannot have adjust with columns. Use select, or one column');
    layout = layOut(bounds, items.length, columns, !!(title || back), rowHeight);
    // An item that turns disabled stays selected, or a held key would work another.
    if (!items[selected])
      selected = [...items.keys()].filter(usable).at(selected < 0 ? 0 : -1) ?? (items[0] ? 0 : -1);
    showFrom(topRow);
  }

  function showFrom(row: number): void {
    topRow = Math.max(0, Math.min(row, Math.ceil(items.length / columns) - layout.rows));
  }

  /** Does to an item what `command` asks, or goes back. Returns the next scene, if there is one. */
  function act(index: number, command: Command): Next<S> {
    const item = usable(index) ? items[index] : undefined;
    if (command === 'left' || command === 'right')
      item?.adjust?.(shared, command === 'left' ? -1 : 1);
    const action = command === 'select' ? item?.select : command === 'back' ? back : undefined;
    const next = action?.(shared);
    refresh();
    if (typeof next === 'function') return next;
  }

  function choose(index: number): boolean {
    if (!usable(index)) return false;
    const moved = index !== selected;
    selected = index;
    isScrolledAway = false;
    if (moved) options.onMove?.(shared, index);
    return true;
  }

  /** Selects the first usable item in steps of `step` past `from`, going round the ends if `wraps`. */
  function stepFrom(from: number, step: number, wraps: boolean): void {
    // The last item also stands for the gaps in a short last row.
    const cells = Math.ceil(items.length / Math.abs(step)) * Math.abs(step);
    for (let moved = step; Math.abs(moved) <= cells; moved += step) {
      const index = wraps ? (from + moved + cells) % cells : from + moved;
      if (index < cells && choose(Math.min(index, items.length - 1))) return;
    }
  }

  /** Selects a usable one of these items: in the nearest row, the nearest to the selected column. */
  function chooseNearest(among: number[]): boolean {
    const distance = (index: number): number =>
      Math.abs(rowAt(index) - rowAt(selected)) * columns +
      Math.abs((index % columns) - (selected % columns));
    return among.sort((a, b) => distance(a) - distance(b)).some(choose);
  }

  function scrollBy(count: number): void {
    showFrom(topRow + count);
    isScrolledAway = !chooseNearest(inSight([...items.keys()]));
  }

  function partAt(point: Point): Part {
    return (
      (['back', 'up', 'down'] as const).find((arrow) => inside(point, layout[arrow])) ??
      inSight([...items.keys()]).find((index) => inside(point, areaOf(index)))
    );
  }

  /** Follows a tap, and returns the command that it stands for. */
  function tap({ press, part }: HeldPointer): Command | undefined {
    if (typeof part !== 'number') return part;
    if (!choose(part)) return;
    const side = (press.x - layout.panel.x) / layout.panel.width - 0.5;
    return !items[part]?.adjust || Math.abs(side) < 0.25 ? 'select' : side < 0 ? 'left' : 'right';
  }

  function followPointers(events: Events): void {
    const part = pointers.hover(events);
    if (typeof part === 'number') choose(part);
    for (const event of events) if (event.type === 'wheel') wheel += event.dy;
    if (Math.abs(wheel) >= WHEEL_STEP) {
      chooseNearest([...items.keys()].filter((at) => (rowAt(at) - rowAt(selected)) * wheel > 0));
      wheel = 0;
    }
  }

  function followPresses(events: Events, dt: number): Next<S> {
    const commandFor = (code: Code): Command | undefined => commandOf(code, read(controls));
    for (const [edge, repeat] of edgesIn(events, dt, commandFor)) {
      const held = edge.code === 'Pointer' && pointers.follow(edge, repeat);
      const isKey = edge.code !== 'Pointer' && isPress(edge);
      const command = held ? tap(held) : isKey && commandFor(edge.code);
      if (!command) continue;

      const isSideways = command === 'left' || command === 'right';
      const moves = isSideways ? columns > 1 : command === 'up' || command === 'down';
      if (repeat && !moves && !(isSideways && items[selected]?.repeat !== false)) continue;
      if (held) held.isSpent = true;
      else isScrolledAway = false;
      const step = command === 'up' || command === 'left' ? -1 : 1;
      // Left and Right go on into the next row, so that disabled cells cannot cut any off.
      if (moves && !held) stepFrom(selected, isSideways ? step : step * columns, !repeat);
      // A scroll arrow steps from the item beside it.
      else if (moves) stepFrom(inSight([...items.keys()]).at(step < 0 ? 0 : -1) ?? 0, step, false);
      const next = act(selected, command);
      if (next) return next;
    }
  }

  function followReader(events: Events): Next<S> {
    for (const event of events) {
      // What was meant for another menu must not work this one.
      const command = event.type === 'activate' && event.menu === name && requestOf(event, rows);
      if (!command) continue;
      choose(event.index);
      const next = act(event.index, command);
      if (next) return next;
    }
  }

  return (ctx, events, dt, current) => {
    // It has been away if its scope is new, and whenever that is uncovered.
    const scope = callerOf(ctx);
    if (scope && resumesSeen.get(scope) !== scope.resumes) {
      resumesSeen.set(scope, scope.resumes);
      forget();
    }
    shared = current;
    const screen = { x: 0, y: 0, ...sizeOf(ctx) };
    bounds = (typeof area === 'function' ? area(sizeOf(ctx)) : area) ?? screen;
    refresh();
    followPointers(events);
    // Like a press, a screen reader's activation does nothing during a transition.
    let next = isInTransition(scope) ? undefined : followReader(events);
    if (!next && !isShortcut(events)) next = followPresses(events, dt);
    const row = rowAt(selected);
    if (!isScrolledAway) showFrom(Math.min(Math.max(topRow, row - layout.rows + 1), row));

    ctx.save();
    if (backdrop) backdrop(ctx, shared, dt);
    else clear(ctx, coversAny(scope) ? '#000a' : BACKDROP);
    ctx.restore();
    rows = items.map((item, index) => ({
      index,
      label: read(item.label),
      area: areaOf(index),
      selected: index === selected,
      disabled: !usable(index),
      adjustable: !!item.adjust,
    }));
    const heading = read(title);
    name = heading || 'Menu';
    const drawOwnRow = drawRow && ((each: MenuRow) => drawRow(ctx, each, shared));
    drawMenu(ctx, layout, { ...options, title: heading }, inSight(rows), rows, drawOwnRow);
    const layer = layerOf(ctx);
    // A title that changes must not cost a screen reader its place.
    if (layer) showMenu(layer, heading === title ? name : '', name, layout, rows, !!back);
    // A scene that calls menus in turn keeps one scope for all of them.
    if (next) forget();
    return next;
  };
}
