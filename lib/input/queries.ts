import type { Area, Code, Edge, Events, GameEvent, Point, PointerEdge } from '../scene.ts';
import { controlOf, isClaimed, isControl, isPress, isRelease, MODIFIERS } from './edges.ts';

/**
 * The event, if one of `codes` went down this frame. A key's repeats never count. With no codes
 * it means any key, tap or button, but no modifier, Lock key, Tab, F-key, media key or browser shortcut.
 * It skips a press on a `button` that was drawn earlier in the frame.
 *
 * @example
 * if (pressed(events, 'Space', 'PadA')) jump();
 */
export function pressed(events: Events, ...codes: readonly Code[]): Edge | undefined {
  for (const event of events) {
    if (isPress(event) && !isClaimed(event) && matches(events, event, codes)) return event;
  }
}

/**
 * The event, if one of `codes` went up this frame. With no codes it means what `pressed` means.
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
 * Whether one of `codes` is down. A tap shorter than a frame counts for that frame.
 *
 * @example
 * const speed = held(events, 'ShiftLeft', 'ShiftRight') ? 400 : 200;
 */
export function held(events: Events, ...codes: readonly Code[]): boolean {
  for (const event of events) {
    if ((event.type === 'held' || isPress(event)) && matches(events, event, codes)) return true;
  }
  return false;
}

/**
 * From -1 to 1: how hard `plus` is pushed, less how hard `minus` is.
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
 * Where the pointer that was active last is: the mouse, or a pen or finger that is down.
 *
 * @example
 * paddle = pointer(events)?.x ?? paddle;
 */
export function pointer(events: Events): Point | undefined {
  return placeOf(events.findLast((event) => event.type === 'pointer')) ?? clicked(events);
}

/**
 * Where the main button or a finger went down this frame, if that was inside `area`.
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
 * Returns where the main button or a finger came up this frame, if it went down and came up inside
 * `area`. Browsers allow sound, fullscreen and pointer lock after a tap, but not after a finger's press.
 *
 * @example
 * if (tapped(events)) void music.play();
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

/** Whether an event is inside `area`, or with no area, whether no button has claimed it. */
function isFor(event: PointerEdge, area?: Area): boolean {
  return area ? inside(event, area) : !isClaimed(event);
}

/**
 * Where the main button or a finger is down now, if that is inside `area`.
 *
 * @example
 * if (touching(events, leftHalf)) x -= 200 * dt;
 */
export function touching(events: Events, area?: Area): Point | undefined {
  return (
    placeOf(
      events.findLast((event) => event.type === 'pointer' && event.down && inside(event, area)),
    ) ?? clicked(events, area)
  );
}

/**
 * Whether the player is away: the window has lost the focus, or the page is hidden.
 *
 * @example
 * if (blurred(events)) return push(pause());
 */
export function blurred(events: Events): boolean {
  return events.some((event) => event.type === 'blur');
}

/**
 * `value` after this frame's characters and Backspaces. Only Backspace repeats.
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
