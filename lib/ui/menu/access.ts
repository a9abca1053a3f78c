// A menu as a screen reader has it.
import type { Activation, Area } from '../../scene.ts';
import { stateOf } from '../../state.ts';
import { setAttribute } from '../page/elements.ts';
import type { Layer } from '../page/layer.ts';
import { showUnseen } from '../page/unseen.ts';
import { backWatchOf } from './back.ts';
import type { Command } from './commands.ts';
import { endOf, type MenuLayout } from './layout.ts';
import { createSelection } from './selection.ts';
import type { MenuRow } from './view.ts';

/** The index that stands for the back arrow. */
const BACK = -1;

/** Puts all of a menu's `rows` in the page. The elements last as long as its `key` is the same. */
export function showMenu(
  layer: Layer,
  key: string,
  name: string,
  layout: MenuLayout,
  rows: readonly MenuRow[],
  hasBack: boolean,
): void {
  const { queue } = layer.loop.host;
  const { panel, unit, up, down } = layout;
  const select = stateOf(layer.loop, 'selection', () => createSelection(layer));
  const menu = showUnseen(layer, 'menu', name, panel, key);

  /** A menu may hold only items, so the rest are buttons that follow it. */
  function offer(caption: string, area: Area, index: number, step: -1 | 0 | 1): HTMLElement {
    const parent = index === BACK || step ? undefined : menu;
    const role = parent ? 'menuitem' : 'button';
    const element = showUnseen(layer, role, caption, area, `${key} ${index} ${step}`, parent);
    const { label = caption, disabled } = rows[index] ?? {};
    setAttribute(element, 'aria-disabled', disabled ? 'true' : null);
    element.onclick = () => {
      if (!disabled) queue.emit({ type: 'activate', menu: name, index, label, step });
    };
    return element;
  }

  for (const { index, label, area, selected, disabled, adjustable } of rows) {
    // An item that is out of sight lies on the arrow that leads to it. A phone would skip one off the screen.
    const middle = area.y + unit / 2;
    const place = middle < up.y + up.height ? up : middle > down.y ? down : area;
    const item = offer(label, { ...place, x: place.x - panel.x, y: place.y - panel.y }, index, 0);
    if (selected) select(item);
    if (adjustable && !disabled) {
      offer(`Decrease ${label}`, endOf(place, -1, unit), index, -1);
      offer(`Increase ${label}`, endOf(place, 1, unit), index, 1);
    }
  }
  if (hasBack) backWatchOf(layer).follow(offer('Back', layout.back, BACK, 0));
}

/** What a screen reader asks of a menu. It must not work an item that has changed since it asked. */
export function requestOf(activation: Activation, rows: readonly MenuRow[]): Command | undefined {
  const { index, label, step } = activation;
  if (index === BACK) return 'back';
  if (rows[index]?.label === label) return step < 0 ? 'left' : step > 0 ? 'right' : 'select';
}
