import type { Events, PointerEdge } from '../scene.ts';
import { isTaken, markTaken } from './edges.ts';
import { endsTap } from './queries.ts';

/**
 * Marks a frame's events for the fingers that are a button's, from the press to the release. The main
 * mouse button counts as a finger. `fingers` has their ids, and is brought up to date.
 */
export function takeFingers(
  events: Events,
  fingers: Set<number>,
  isOnButton: (press: PointerEdge) => boolean,
): void {
  let [hasTaken, hasFree] = [false, false];
  for (const event of events) {
    if (event.type === 'pointer' && event.down) {
      if (fingers.has(event.id)) markTaken(event, 'finger');
      if (isTaken(event)) hasTaken = true;
      else hasFree = true;
    } else if (event.type === 'pointerdown' && event.code === 'Pointer') {
      // A press that is a whole tap leaves no finger down.
      if (isOnButton(event) && !endsTap(event)) {
        fingers.add(event.id);
        markTaken(event, 'finger');
      } else fingers.delete(event.id);
    } else if (event.type === 'pointerup' && event.code === 'Pointer') {
      if (fingers.delete(event.id)) markTaken(event, 'finger');
    }
  }
  // A `held` event does not say which finger it is for, so each counts while any finger is free.
  for (const event of events)
    if (event.type === 'held' && event.code === 'Pointer')
      markTaken(event, hasTaken && !hasFree ? 'finger' : undefined);
}
