import type { Edge, GameEvent } from '../scene.ts';

/** Any event, with the fields that it lacks read as `undefined`. */
export type Loose = GameEvent & { code?: Edge['code']; id?: number; pad?: number };

export const isPress = (event: GameEvent): event is Edge & { type: `${string}down` } =>
  event.type.endsWith('down');

export const isRelease = (event: GameEvent): event is Edge & { type: `${string}up` } =>
  event.type.endsWith('up');

/** Tells apart the things that can be down at once: each key, each finger, each pad's buttons. */
export const controlOf = (event: Loose): string => `${event.code}${event.id ?? event.pad}`;

/** The keys that turn another key into a shortcut. */
export const MODIFIERS = /Control|Meta|Alt/;
