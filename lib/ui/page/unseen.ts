// The unseen elements that put menus, buttons and the loading screen in the accessibility tree.
// None takes the pointer, so the canvas keeps it.
import type { Area } from '../../scene.ts';
import { hasFocus, setAttribute, setText, styler } from './elements.ts';
import type { Layer, Part } from './layer.ts';
import { PLAIN } from './stage.ts';

/** Follows `PLAIN` in the CSS of an element that only a screen reader finds. */
export const UNSEEN = 'opacity:0;overflow:hidden;white-space:nowrap;';

/**
 * Returns this frame's element for a control, over the `area` where that is being drawn. `name` tells it
 * from others of its role while its label changes. In a `parent`, the area is from the parent's corner.
 */
export function showUnseen(
  { loop, keep }: Layer,
  role: 'button' | 'menu' | 'menuitem' | 'progressbar' | 'alert',
  label: string,
  { x, y, width, height }: Area,
  name = label,
  parent?: HTMLElement,
): HTMLElement {
  const { ctx } = loop.host;
  const part = keep(`${role} ${name}`, () => createPart(role, ctx.canvas), parent);
  const matrix = ctx.getTransform().toString();
  const transform = parent ? '' : `scale(var(--scale-x),var(--scale-y)) ${matrix}`;
  part.setStyle(
    `${PLAIN}${UNSEEN}width:${width}px;height:${height}px;` +
      `transform-origin:0 0;transform:${transform} translate(${x}px,${y}px)`,
  );
  if (role === 'menu' || role === 'progressbar') setAttribute(part.element, 'aria-label', label);
  else setText(part.element, label);
  return part.element;
}

function createPart(role: string, canvas: HTMLCanvasElement): Part {
  const element = document.createElement('div');
  setAttribute(element, 'role', role);
  // A browser drops the focus when it activates what cannot have it.
  element.addEventListener('click', () => {
    if (document.activeElement === document.body) canvas.focus({ preventScroll: true });
  });
  // It also drops the focus of what leaves the page.
  const leave = (): void => {
    if (hasFocus(element)) canvas.focus({ preventScroll: true });
  };
  return { element, setStyle: styler(element), leave };
}
