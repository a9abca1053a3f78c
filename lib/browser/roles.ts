// The unseen elements that put menus, buttons and the loading screen in the accessibility tree.
// None takes the focus or the pointer, so the canvas keeps both.
import { sizeOf } from '../canvas/size.ts';
import type { Session } from '../core/types.ts';
import type { Area, Point } from '../scene.ts';
import { isField, type Drawn } from '../ui/controls.ts';
import { borrowAttribute, setAttribute, styler } from './elements.ts';
import { keepParts, showWith, type Part, type View } from './layer.ts';
import { placeAt, PLAIN, shareOf } from './stage.ts';

/** A control, with the share of the screen at which its parent lies. */
interface Placed extends Drawn {
  readonly _within?: Area;
}

const UNSEEN = `${PLAIN}opacity:0;overflow:hidden;white-space:nowrap;`;

/** The id of the pointer whose tap stands for a screen reader's activation. No real one has it. */
const READER = -1;

/** Has the page show the menus, buttons and loading screens of the game that runs on `ctx`. */
export function showRoles(ctx: CanvasRenderingContext2D): void {
  showWith(ctx, createRoles);
}

function createRoles(session: Session, stage: HTMLElement): View {
  const { _queue: queue, _signal: signal } = session;
  const { canvas } = session._ctx;
  const setOwned = borrowAttribute(canvas, 'aria-owns', signal);
  const setActive = borrowAttribute(canvas, 'aria-activedescendant', signal);
  const status = stage.appendChild(document.createElement('div'));
  status.setAttribute('aria-live', 'polite');
  status.style.cssText = `${UNSEEN}width:1px;height:1px`;
  /** Filled as the elements are updated. */
  let menus: string[];
  let selected: { _id: string; _label: string } | undefined;

  function activate(drawn: Drawn): void {
    const { _event, _area, _isDisabled } = drawn._control;
    if (_isDisabled) return;
    // A browser drops the focus when it activates what cannot have it.
    if (document.activeElement === document.body) canvas.focus({ preventScroll: true });
    if (_event) return queue._emit(_event);
    // A tap, so that a game which asks `tapped` about the button's area hears it too.
    const { x, y } = middleOf(session._ctx, shareOf(drawn, _area));
    for (const type of ['pointerdown', 'pointerup'] as const)
      queue._emit({ type, code: 'Pointer', x, y, id: READER });
  }

  function createPart(drawn: Placed): Part<Placed> {
    const role = drawn._control._role;
    const element = document.createElement('div');
    const setStyle = styler(element);
    const showItems = drawn._control._items && keepParts(element, keyOf, createPart);
    // Not from Math.random, whose numbers are the game's.
    element.id = `scenelet-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
    element.setAttribute('role', role);
    if (role === 'button' || role === 'menuitem')
      element.addEventListener('click', () => activate(drawn));

    function update(next: Placed): void {
      const { _label, _area, _items = [], _isSelected, _isDisabled, _progress } = next._control;
      const share = shareOf(next, _area);
      const { x = 0, y = 0 } = next._within ?? {};
      drawn = next;
      setStyle(UNSEEN + placeAt({ ...share, x: share.x - x, y: share.y - y }));
      if (role === 'menu' || role === 'progressbar') setAttribute(element, 'aria-label', _label);
      else if (element.textContent !== `${_label}`) element.textContent = _label;
      setAttribute(element, 'aria-disabled', _isDisabled ? 'true' : null);
      if (_progress !== undefined)
        setAttribute(element, 'aria-valuenow', `${Math.round(_progress * 100)}`);
      if (role === 'menu') menus.push(element.id);
      if (_isSelected) selected = { _id: element.id, _label };
      showItems?.(_items.map((item) => ({ ...next, _control: item, _within: share })));
    }
    return { _element: element, _update: update };
  }

  const show = keepParts(stage, keyOf, createPart);
  return (drawn) => {
    const before = selected;
    [menus, selected] = [[], undefined as typeof selected];
    show(drawn.filter((each) => !isField(each)));
    // The canvas has the focus, and tells a screen reader to treat the selected item as if that had it.
    setOwned(menus.join(' '));
    setActive(selected?._id);

    // That leaves unsaid a label that changes, and any move while a field has the focus.
    if (before?._id === selected?._id && before?._label === selected?._label) return;
    const hasFocus = (canvas.getRootNode() as Document).activeElement === canvas;
    const news = selected && (selected._id === before?._id || !hasFocus) ? selected._label : '';
    if (status.textContent !== news) status.textContent = news;
  };
}

function keyOf({ _control: { _role, _key, _label } }: Drawn): string {
  return `${_role} ${_key ?? _label}`;
}

function middleOf(ctx: CanvasRenderingContext2D, { x, y, width, height }: Area): Point {
  const size = sizeOf(ctx);
  return { x: (x + width / 2) * size.width, y: (y + height / 2) * size.height };
}
