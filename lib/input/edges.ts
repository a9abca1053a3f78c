import type { Edge, GameEvent } from '../scene.ts';

/** Any event, with the fields that it lacks read as `undefined`. */
export type AnyEvent = GameEvent & { code?: Edge['code']; id?: number; pad?: number };

/** A press, a repeat or a release. */
export const isEdge = (event: GameEvent): event is Edge => 'code' in event && event.type !== 'held';

export const isPress = (event: GameEvent): event is Edge & { type: `${string}down` } =>
  event.type.endsWith('down');

export const isRelease = (event: GameEvent): event is Edge & { type: `${string}up` } =>
  event.type.endsWith('up');

/** Tells apart the things that can be down at once: each key, each finger, each pad's buttons. */
export const controlOf = (event: {
  type?: string;
  code?: string;
  id?: number;
  pad?: number;
}): string => `${event.code}${event.id ?? event.pad}`;

/** The keys that turn another key into a shortcut. */
export const MODIFIERS = /Control|Meta|Alt/;
