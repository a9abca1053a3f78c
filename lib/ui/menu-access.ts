// A menu as a screen reader has it.
import type { Activation, Area, Events } from '../scene.ts';
import { describe, isInTransition, type Control } from './controls.ts';
import type { Command } from './menu-controls.ts';
import type { MenuLayout, MenuRow } from './menu-view.ts';

export interface MenuAccess {
  /** Says what the menu has drawn. `rows` are all of its items, also those out of sight. */
  readonly _describe: (
    ctx: CanvasRenderingContext2D,
    layout: MenuLayout,
    rows: readonly MenuRow[],
  ) => void;
  /** Returns what a screen reader asks of this menu in this frame: each item's index, and a command. */
  readonly _requests: (ctx: CanvasRenderingContext2D, events: Events) => [number, Command][];
}

/** The index that stands for the back arrow. */
const BACK = -1;

export function createAccess(title: string | undefined, hasBack: boolean): MenuAccess {
  const name = title || 'Menu';
  let described: readonly MenuRow[] = [];

  function describeMenu(
    ctx: CanvasRenderingContext2D,
    layout: MenuLayout,
    rows: readonly MenuRow[],
  ): void {
    const [top, bottom] = [layout.row(0).y, layout.row(layout.rows - 1).y];
    const items: Control[] = [];
    // A menu may hold only items, so these follow it.
    const buttons: Control[] = [];
    const control = (
      label: string,
      area: Area,
      event: Omit<Activation, 'type' | 'menu'>,
    ): Control => ({
      _role: 'button',
      _label: label,
      _area: area,
      _key: `${name} ${event.index} ${event.step}`,
      _event: { type: 'activate', menu: name, ...event },
    });

    for (const { index, label, area, selected, disabled, adjustable } of rows) {
      // An item that is out of sight lies on the arrow that leads to it. A phone would skip one off the screen.
      const place = area.y < top ? layout.up : area.y > bottom ? layout.down : area;
      items.push({
        ...control(label, place, { index, label, step: 0 }),
        _role: 'menuitem',
        _isSelected: selected,
        _isDisabled: disabled,
      });
      if (!adjustable || disabled) continue;
      const left = { ...place, width: layout.unit };
      const right = { ...left, x: place.x + place.width - layout.unit };
      buttons.push(
        control(`Decrease ${label}`, left, { index, label, step: -1 }),
        control(`Increase ${label}`, right, { index, label, step: 1 }),
      );
    }
    if (hasBack)
      buttons.push(control('Back', layout.back, { index: BACK, label: 'Back', step: 0 }));
    describe(ctx, [
      { _role: 'menu', _label: name, _area: layout.panel, _items: items },
      ...buttons,
    ]);
    described = rows;
  }

  function requests(ctx: CanvasRenderingContext2D, events: Events): [number, Command][] {
    return events.flatMap((event): [number, Command][] => {
      // Like a press, it does nothing during a transition.
      if (event.type !== 'activate' || event.menu !== name || isInTransition(ctx)) return [];
      const { index, label, step } = event;
      if (index === BACK) return [[index, 'back']];
      // What was meant for another menu, or for a list that has changed since, must not work this item.
      if (described[index]?.label !== label) return [];
      return [[index, step < 0 ? 'left' : step > 0 ? 'right' : 'select']];
    });
  }

  return { _describe: describeMenu, _requests: requests };
}
