// The canvas as an element: it lies at the page's top left corner, at its own size, and is asked in vain
// for the focus or the pointer.
import type { Size } from '../../scene.ts';
import { needsPixels } from './answers.ts';
import { onlyOn, tagged, toText } from './convert.ts';

const DOES_NOTHING = `blur click focus releasePointerCapture remove scrollIntoView setPointerCapture`;

/** Setting a canvas's width or height wipes it and its context's state, even if the size stays the same. */
export function fakeCanvas(size: Size, wipe: () => void): Size {
  const side = (name: keyof Size): PropertyDescriptor => ({
    enumerable: true,
    get: () => size[name],
    set(value: number) {
      Object.assign(size, { [name]: Math.trunc(value) || 0 });
      wipe();
    },
  });
  const canvas = { toDataURL: needsPixels('toDataURL'), toBlob: needsPixels('toBlob') };
  return Object.defineProperties(canvas, { width: side('width'), height: side('height') }) as never;
}

/** Gives a fake canvas, or a Node one, whatever it lacks of an element. */
export function makeElement(canvas: Size): void {
  tagged('HTMLCanvasElement', canvas);
  const events = new EventTarget();
  const attributes = new Map<string, string>();
  const classes = new Set<string>();
  const style: Record<string, unknown> = {
    setProperty: (name: string, value: unknown) => void (style[name] = toText(value)),
    getPropertyValue: (name: string) => style[name] ?? '',
    removeProperty: (name: string) => void delete style[name],
  };
  const members = {
    ...Object.fromEntries(DOES_NOTHING.split(' ').map((name) => [name, () => {}])),
    tagName: 'CANVAS',
    style,
    dataset: {},
    classList: {
      add: (...names: string[]) => names.forEach((name) => classes.add(name)),
      remove: (...names: string[]) => names.forEach((name) => classes.delete(name)),
      contains: (name: string) => classes.has(name),
      toggle(name: string, isOn = !classes.has(name)) {
        classes[isOn ? 'add' : 'delete'](name);
        return isOn;
      },
    },
    setAttribute: (name: string, value: unknown) => void attributes.set(name, toText(value)),
    getAttribute: (name: string) => attributes.get(name) ?? null,
    hasAttribute: (name: string) => attributes.has(name),
    removeAttribute: (name: string) => void attributes.delete(name),
    addEventListener: events.addEventListener.bind(events),
    removeEventListener: events.removeEventListener.bind(events),
    dispatchEvent: events.dispatchEvent.bind(events),
    hasPointerCapture: () => false,
    requestPointerLock: () => Promise.resolve(),
    requestFullscreen: () => Promise.resolve(),
    getBoundingClientRect() {
      const { width, height } = canvas;
      return { x: 0, y: 0, left: 0, top: 0, right: width, bottom: height, width, height };
    },
  };
  function add(name: string, descriptor: PropertyDescriptor): void {
    if (!(name in canvas))
      Object.defineProperty(canvas, name, { ...descriptor, configurable: true });
  }
  for (const [name, member] of Object.entries<unknown>(members)) {
    const value = typeof member === 'function' ? onlyOn(canvas, name, member as never) : member;
    add(name, { value, writable: true });
  }
  for (const box of ['client', 'offset']) {
    add(`${box}Width`, { get: () => canvas.width });
    add(`${box}Height`, { get: () => canvas.height });
    for (const edge of ['Left', 'Top']) add(box + edge, { value: 0 });
  }
}
