import type { Events, GameEvent } from '../scene.ts';
import { controlOf, isEdge, isPress, isRelease, withoutTap } from './edges.ts';

/** Returns the events that `scene` may see. */
export type Gate = (events: Events, scene: object) => Events;

/** By control, the scene that saw it go down. Each stack has its own. */
export type Owners = Map<string, object>;

/** By scene, the releases that it has missed. A game has one, as a scene may move between its stacks. */
export type LateReleases = WeakMap<object, GameEvent[]>;

/**
 * A press belongs to the scene that saw it, and so do its repeats and its release. That is why the
 * click that closes a dialog cannot also work the button beneath it. A release that comes while its
 * scene is not running waits for that scene's next call, so that a thruster does not stay on.
 */
export function createGate(lateReleases: LateReleases, owners: Owners = new Map()): Gate {
  return (events, scene) => {
    const late = lateReleases.get(scene);
    if (!late && !events.some(isEdge)) return events;
    lateReleases.delete(scene);
    const seen = late ?? [];
    for (const event of events) {
      const control = controlOf(event);
      if (isPress(event)) owners.set(control, scene);
      const owner = owners.get(control);
      if (owner === scene || !isEdge(event)) seen.push(event);
      if (owner && isRelease(event)) {
        owners.delete(control);
        if (owner !== scene)
          lateReleases.set(owner, [...(lateReleases.get(owner) ?? []), withoutTap(event)]);
      }
    }
    return seen;
  };
}
