/** Makes an element. A child that is a string stays text. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * `title` says what it will do. Turn it off with `ariaDisabled`: unlike `disabled`, that lets it keep
 * the focus, and say why it does nothing.
 */
export function button(label: string, title: string, action: () => unknown): HTMLButtonElement {
  const made = element('button', { type: 'button', title }, label);
  made.addEventListener('click', () => made.ariaDisabled === 'true' || action());
  return made;
}

export const clamp = (value: number, most = 1): number => Math.min(Math.max(value, 0), most);

/** Calls `move` from a press on `handle` until its release. `start` returns it. */
export function onDrag(
  handle: HTMLElement,
  start: (event: PointerEvent) => (event: PointerEvent) => void,
): void {
  let move: ((event: PointerEvent) => void) | undefined;
  handle.addEventListener('pointerdown', (event) => {
    if (event.button) return;
    handle.setPointerCapture(event.pointerId);
    move = start(event);
    move(event);
  });
  handle.addEventListener('pointermove', (event) => move?.(event));
  handle.addEventListener('pointerup', (event) => move?.(event));
  handle.addEventListener('lostpointercapture', () => (move = undefined));
}
