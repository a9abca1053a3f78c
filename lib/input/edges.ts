import type { Edge, GameEvent, Held, PointerEdge } from '../scene.ts';

/** Any event, with the fields that it lacks read as `undefined`. */
export type AnyEvent = GameEvent & { code?: Edge['code']; id?: number; pad?: number; key?: string };

// These go by the whole type, so that a game's own event, such as `countdown`, is never taken for input.
const PRESS = /^(key|pointer|pad)down$/;
const RELEASE = /^(key|pointer|pad)up$/;

export const isPress = (event: GameEvent): event is Edge & { type: `${string}down` } =>
  PRESS.test(event.type);

export const isRelease = (event: GameEvent): event is Edge & { type: `${string}up` } =>
  RELEASE.test(event.type);

/** A press, a repeat or a release. */
export const isEdge = (event: GameEvent): event is Edge =>
  isPress(event) || isRelease(event) || event.type === 'keyrepeat';

/** A press, a release, or something that is held: whatever has a `code`. */
export const isControl = (event: GameEvent): event is Edge | Held =>
  event.type === 'held' || isEdge(event);

const MOMENTARY = /^(held|pointer|wheel|blur|resize|activate)$/;

/** Typed text, or an event of the game's own. Unlike other input, it is still wanted if it comes late. */
export const isMessage = (event: GameEvent): boolean =>
  !isEdge(event) && !MOMENTARY.test(event.type);

/** A release that comes late. It has no distance, so it is never a tap. */
export function withoutTap(event: Edge): Edge {
  const { dx: _dx, dy: _dy, ...release } = event as PointerEdge;
  return release;
}

/**
 * What a button has taken: a finger until it lifts, or only the two ends of its tap. The two are told
 * apart only for stored tapes, on which a button took no more than the tap.
 */
type Taken = 'finger' | 'tap' | undefined;
type MarkedEvent = GameEvent & { _taken?: Taken };

/** Marks an event as a button's own, or as free. The mark is not enumerable, so it stays plain JSON. */
export function markTaken(event: MarkedEvent, what: Taken): void {
  if (event._taken !== what)
    Object.defineProperties(event, { _taken: { value: what, writable: true } });
}

export const isTaken = (event: MarkedEvent): unknown => event._taken;

export const isOnButton = (event: MarkedEvent): boolean => event._taken === 'finger';

/** Tells apart the things that can be down at once: each key, each finger, each pad's buttons. */
export const controlOf = (event: {
  type?: string;
  code?: string;
  id?: number;
  pad?: number;
}): string => `${event.code}${event.id ?? event.pad}`;

/** The keys that turn another key into a shortcut. */
export const MODIFIERS = /Control|Meta|Alt/;
