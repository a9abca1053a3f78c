import type { Area, Code, Edge, Events, GameEvent, Point, PointerEdge } from '../scene.ts';
import {
  controlOf,
  isTaken,
  isControl,
  isOnButton,
  isPress,
  isRelease,
  MODIFIERS,
} from './edges.ts';

/**
 * Returns the event if one of `codes` went down this frame, and else `undefined`. A held key's
 * repeats never count, nor does a press on a `button`.
 *
 * With no codes, it means "press any key": a key, a finger or a button. That leaves out modifiers,
 * Lock keys, Tab, F-keys, media keys and browser shortcuts.
 *
 * @example
 * if (pressed(events, 'Space', 'PadA')) jump();
 */
export function pressed(events: Events, ...codes: readonly Code[]): Edge | undefined {
  for (const event of events) {
    if (isPress(event) && !isTaken(event) && matches(events, event, codes)) return event;
  }
}

/**
 * Returns the event if one of `codes` came up this frame, and else `undefined`. With no codes, it
 * takes any key that `pressed` would.
 *
 * @example
 * if (released(events, 'Space')) shoot(charge);
 */
export function released(events: Events, ...codes: readonly Code[]): Edge | undefined {
  for (const event of events) {
    if (isRelease(event) && matches(events, event, codes)) return event;
  }
}

/**
 * Returns whether one of `codes` is down. A press shorter than a frame counts for that frame.
 * A finger on a `button` does not count.
 *
 * @example
 * const speed = held(events, 'ShiftLeft', 'ShiftRight') ? 400 : 200;
 */
export function held(events: Events, ...codes: readonly Code[]): boolean {
  for (const event of events) {
    const isDown = event.type === 'held' || isPress(event);
    if (isDown && !isOnButton(event) && matches(events, event, codes)) return true;
  }
  return false;
}

/**
 * Returns a direction from -1 to 1: -1 while `minus` is held, 1 while `plus` is, and 0 for both or
 * neither. A stick returns the values in between. Each side is a code or a list of codes.
 *
 * @example
 * x += axis(events, ['ArrowLeft', 'StickLeft'], ['ArrowRight', 'StickRight']) * 200 * dt;
 */
export function axis(
  events: Events,
  minus: Code | readonly Code[],
  plus: Code | readonly Code[],
): number {
  return strength(events, plus) - strength(events, minus);
}

/**
 * Returns the position of the pointer that was active last: the mouse, or a pen or finger that is
 * down. Returns `undefined` if there is none.
 *
 * @example
 * paddle = pointer(events)?.x ?? paddle;
 */
export function pointer(events: Events): Point | undefined {
  return placeOf(events.findLast((event) => event.type === 'pointer')) ?? clicked(events);
}

/**
 * Returns where the main mouse button or a finger went down this frame, and else `undefined`. With
 * an `area`, only a press inside it counts.
 *
 * @example
 * if (clicked(events, { x: 300, y: 400, width: 200, height: 60 })) return play();
 */
export function clicked(events: Events, area?: Area): Point | undefined {
  return placeOf(
    events.find(
      (event) => event.type === 'pointerdown' && event.code === 'Pointer' && isFor(event, area),
    ),
  );
}

/**
 * Returns where the main mouse button or a finger came up this frame, and else `undefined`. With an
 * `area`, it must have gone down and come up inside it.
 *
 * Browsers allow sound and fullscreen after a tap, but not after a finger has only gone down.
 *
 * @example
 * if (tapped(events)) void document.documentElement.requestFullscreen();
 */
export function tapped(events: Events, area?: Area): Point | undefined {
  return placeOf(
    (events.filter(endsTap) as PointerEdge[]).find(
      (tap) => isFor(tap, area) && inside(startOf(tap, events), area),
    ),
  );
}

/** Whether an event ends a tap or a drag of the main button or a finger. */
export function endsTap(event: GameEvent): boolean {
  return isControl(event) && event.code === 'Pointer' && 'dx' in event;
}

/** Where a tap went down: at its press if that is among `events`, and else by its distance. */
export function startOf(tap: PointerEdge, events: Events): Point {
  const { x, y, dx = 0, dy = 0 } = tap;
  const press = events
    .slice(0, events.indexOf(tap) + 1)
    .findLast((event) => isPress(event) && controlOf(event) === controlOf(tap));
  return placeOf(press) ?? { x: x - dx, y: y - dy };
}

/** Whether a pointer has moved no more than a finger rolls on a control of this `size`. */
export function isNear(from: Point, to: Point, size: number): boolean {
  return Math.hypot(to.x - from.x, to.y - from.y) < size / 4;
}

/** Whether an event is inside `area`, or with no area, whether no button has taken it. */
function isFor(event: GameEvent & Point, area?: Area): boolean {
  return area ? inside(event, area) : !isTaken(event);
}

/**
 * Returns where the main mouse button or a finger is down now, and else `undefined`. With an
 * `area`, only one inside it counts. With none, a finger on a `button` does not.
 *
 * @example
 * if (touching(events, leftHalf)) x -= 200 * dt;
 */
export function touching(events: Events, area?: Area): Point | undefined {
  return (
    placeOf(
      events.findLast((event) => event.type === 'pointer' && event.down && isFor(event, area)),
    ) ?? clicked(events, area)
  );
}

/**
 * Returns whether the player is away: the window has lost the focus, or the page is hidden.
 *
 * @example
 * if (blurred(events)) return push(pause());
 */
export function blurred(events: Events): boolean {
  return events.some((event) => event.type === 'blur');
}

/**
 * Returns `value` with this frame's characters added and its Backspaces applied. Only Backspace
 * repeats while held. For a name, use `field`, which also has accents, paste and a phone's
 * keyboard.
 *
 * @example
 * name = typed(events, name).slice(0, 12);
 */
export function typed(events: Events, value: string): string {
  for (const event of events) {
    if (event.type !== 'keydown' && event.type !== 'keyrepeat') continue;
    // AltGr, which types characters, arrives on Windows as Control with the right Alt.
    if (uses(events, /^(Control|Meta)/) && !uses(events, /^AltRight/)) continue;
    if (event.key === 'Backspace') {
      const letters = [...new Intl.Segmenter().segment(value)];
      value = value.slice(0, letters.at(-1)?.index);
    } else if (event.type === 'keydown' && !/^[A-Z]\w+$/.test(event.key)) {
      // Keys that type nothing have a name for a `key`, such as Enter, F1 or Dead.
      value += event.key;
    }
  }
  return value;
}

export function inside({ x, y }: Point, area?: Area): boolean {
  return (
    !area || (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height)
  );
}

function matches(events: Events, { code }: { code: Code }, codes: readonly Code[]): boolean {
  if (codes.length) return codes.includes(code);
  return (
    !/^(Shift|Tab|F\d|Audio|Media|Volume|Launch|Browser|$)|Lock/.test(code) && !isShortcut(events)
  );
}

/** Whether this frame's keys are meant for the browser. */
export function isShortcut(events: Events): boolean {
  return uses(events, MODIFIERS);
}

function uses(events: Events, codes: RegExp): boolean {
  return events.some((event) => isControl(event) && codes.test(event.code));
}

function strength(events: Events, side: Code | readonly Code[]): number {
  let brief = 0;
  let strongest = 0;
  for (const event of events) {
    if (
      isControl(event) &&
      !isOnButton(event) &&
      (typeof side === 'string' ? side === event.code : side.includes(event.code))
    ) {
      if (isPress(event)) brief = 1;
      if (event.type === 'held') strongest = Math.max(strongest, event.value);
    }
  }
  return strongest || brief;
}

function placeOf(event?: GameEvent): Point | undefined {
  return event && 'x' in event ? { x: event.x, y: event.y } : undefined;
}
