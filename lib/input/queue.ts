import type { Events, GameEvent, PointerPosition } from '../scene.ts';
import { controlOf, isPress, isRelease, type AnyEvent } from './edges.ts';

/** Collects input between frames, and hands it over one frame at a time. */
export interface Queue {
  /** What still holds: each control that is down, each pointer by its id, and `blur`. */
  readonly _holds: ReadonlyMap<unknown, GameEvent>;
  readonly _emit: (event: GameEvent) => void;
  /** Lets go of what is down and matches. */
  readonly _release: (matches: (press: AnyEvent) => boolean) => void;
  /** Ends what a `blur` event began. */
  readonly _comeBack: () => void;
  /** This frame's events. While nothing changes it gives the same array, and makes no garbage. */
  readonly _take: () => Events;
}

export function createQueue(): Queue {
  /** By control, the event that pressed it. */
  const presses = new Map<string, AnyEvent>();
  const holds = new Map<unknown, GameEvent>();
  let changes: GameEvent[] = [];
  let steady: Events | undefined;

  const comeBack = (): void => {
    holds.delete('blur');
    steady = undefined;
  };

  const release = (matches: (press: AnyEvent) => boolean): void =>
    presses.forEach((press) => {
      // A pointer comes up where it is now, not where it went down.
      const { down: _, ...now } = (holds.get(press.id) ?? press) as Partial<PointerPosition>;
      const type = press.type.replace('down', 'up');
      if (matches(press)) emit({ ...press, ...now, type } as GameEvent);
    });

  const emit = (event: AnyEvent): void => {
    const control = controlOf(event);
    steady = undefined;
    if (isPress(event)) {
      presses.set(control, event);
      holds.set(control, {
        type: 'held',
        code: event.code,
        value: 1,
        ...('pad' in event && { pad: event.pad }),
      });
      comeBack();
    }
    if (isRelease(event) && !(holds.delete(control) && presses.delete(control))) return;
    if ('x' in event) {
      const { x, y, id } = event;
      const down = holds.has(controlOf({ code: 'Pointer', id }));
      // Set anew, so that the pointer that was active last comes last.
      holds.delete(id);
      // Only the mouse, id 0, has a position while it is up.
      if (down || !id) holds.set(id, { type: 'pointer', x, y, id, down });
    }
    if (event.type === 'blur') {
      release(() => true);
      holds.set('blur', event);
    }
    if (event.type === 'held' && holds.has(control)) holds.set(control, event);
    else if (event.type !== 'pointer') changes.push(event);
  };

  const take = (): Events => {
    // `blur` is both a change, so that it is seen at least once, and a hold.
    const events = steady ?? [...new Set([...changes, ...holds.values()])];
    if (changes.length) changes = [];
    else steady = events;
    return events;
  };

  return { _holds: holds, _emit: emit, _release: release, _comeBack: comeBack, _take: take };
}
