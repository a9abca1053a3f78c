import type { Events } from '../scene.ts';
import { controlOf, isEdge, isPress, isRelease } from './edges.ts';

/**
 * The events that `viewer` may see. A press belongs to the scene that saw it, and so do its
 * repeats and its release. That is why the click that closes a dialog cannot also work the button
 * beneath it. `owners` remembers who saw what.
 */
export function gate(events: Events, viewer: object, owners: Map<string, object>): Events {
  return events.filter((event) => {
    const control = controlOf(event);
    if (isPress(event)) owners.set(control, viewer);
    const owned = owners.get(control) === viewer;
    if (isRelease(event)) owners.delete(control);
    return owned || !isEdge(event);
  });
}
