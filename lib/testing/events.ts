import type {
  Code,
  Edge,
  Held,
  KeyCode,
  KeyEdge,
  PadCode,
  Point,
  PointerCode,
  PointerEdge,
  PointerPosition,
} from '../scene.ts';

/** What keys type on a US keyboard, where that is not in their code. */
// prettier-ignore
const CHARACTERS: Partial<Record<KeyCode, string>> = {
  Space: ' ', Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']',
  Backslash: '\\', Semicolon: ';', Quote: "'", Comma: ',', Period: '.', Slash: '/',
  NumpadAdd: '+', NumpadSubtract: '-', NumpadMultiply: '*', NumpadDivide: '/', NumpadDecimal: '.',
  NumpadEnter: 'Enter',
};

/**
 * A key going down. `key` is what it types, by default as on a US keyboard.
 *
 * @example
 * const next = title()(fakeContext(), [keyDown('Enter')], 1 / 60, shared);
 */
export function keyDown(code: KeyCode, key: string = keyOf(code)): KeyEdge {
  return { type: 'keydown', code, key };
}

/** A key coming up. */
export function keyUp(code: KeyCode, key: string = keyOf(code)): KeyEdge {
  return { type: 'keyup', code, key };
}

/** A key or button that is down in this frame. `value` is how far, for a stick or a trigger. */
export function keyHeld(code: Code, value = 1): Held {
  return { type: 'held', code, value };
}

/** The main mouse button going down, or a finger if `id` is above 0. */
export function pointerDown(x: number, y: number, id = 0): PointerEdge {
  return { type: 'pointerdown', code: 'Pointer', x, y, id };
}

/** The main mouse button coming up where it went down, or a finger if `id` is above 0. */
export function pointerUp(x: number, y: number, id = 0): PointerEdge {
  return { type: 'pointerup', code: 'Pointer', x, y, id, dx: 0, dy: 0 };
}

/**
 * A whole tap or click: a press and its release.
 *
 * @example
 * const next = title()(fakeContext(), pointerTap(400, 300), 1 / 60, shared);
 */
export function pointerTap(x: number, y: number, id = 0): PointerEdge[] {
  return [pointerDown(x, y, id), pointerUp(x, y, id)];
}

/** Where the mouse is. For a scene that you call yourself, `down` says that it is pressed. */
export function pointerAt(x: number, y: number, { id = 0, down = false } = {}): PointerPosition {
  return { type: 'pointer', x, y, id, down };
}

/** The event for any code going down or up. A mouse button does so at `place`. */
export function edgeOf(code: Code, way: 'down' | 'up', place: Point): Edge {
  if (code.startsWith('Pointer')) {
    return { type: `pointer${way}`, code: code as PointerCode, x: place.x, y: place.y, id: 0 };
  }
  if (/^Pad|Stick/.test(code)) return { type: `pad${way}`, code: code as PadCode, pad: 0 };
  return (way === 'down' ? keyDown : keyUp)(code as KeyCode);
}

function keyOf(code: KeyCode): string {
  const character = /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1]?.toLowerCase();
  return character ?? CHARACTERS[code] ?? code.replace(/^(Shift|Control|Alt|Meta).*/, '$1');
}
