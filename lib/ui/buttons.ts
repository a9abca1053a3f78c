// What a game remembers of its buttons from one frame to the next.
import { takeFingers } from '../input/fingers.ts';
import { inside } from '../input/queries.ts';
import type { Loop } from '../loop.ts';
import type { Area, Events, Point, Scene } from '../scene.ts';
import { isRunning } from '../stack/scope.ts';
import type { StackEntry } from '../stack/types.ts';
import { stateOf } from '../state.ts';
import { toolOf } from '../tool.ts';

/** A button in one frame. */
export interface DrawnButton {
  /** Its caption without numbers and punctuation, so that a countdown says the same throughout. */
  readonly words: string;
  readonly area: Area;
  /** Where its scene is: in a stack's entry, or else running in a game that has no stack. */
  readonly entry?: StackEntry;
  readonly scene?: Scene;
  /** The events that it was given. */
  readonly events: Events;
  /** By id, the pointers that are down on it, with the words that it had when they went down. */
  readonly pointers: Map<number, string>;
}

export interface Buttons {
  /** The ids of the fingers that went down on a button, and have yet to lift. */
  readonly fingers: Set<number>;
  /** Notes a button, and returns what it was a frame ago. It may change its words or its area. */
  readonly note: (drawn: DrawnButton) => DrawnButton[];
}

export const buttonsOf = (loop: Loop): Buttons =>
  stateOf(loop, 'buttons', () => followButtons(loop));

function followButtons(loop: Loop): Buttons {
  const fingers = new Set<number>();
  const current: DrawnButton[] = [];
  let last: DrawnButton[] = [];
  /** Those of the last frame. They are unknown for the frame that drew the game's first button. */
  let lastEvents: Events | undefined;

  /** A scene may give a button no events, or copies with other positions. Its area then says nothing here. */
  const hadRealEvents = ({ events }: DrawnButton): boolean =>
    !lastEvents || events === lastEvents || events.some((event) => lastEvents?.includes(event));

  const isStillThere = ({ entry, scene }: DrawnButton): boolean =>
    entry ? isRunning(entry) : scene === loop.scene();

  const isOnButton = (press: Point): boolean =>
    last.some((drawn) => inside(press, drawn.area) && isStillThere(drawn) && hadRealEvents(drawn));

  // The buttons that the player sees take their fingers first, as a scene may steer before it draws them.
  loop.onStep.push((events) => {
    last = current.splice(0);
    if (!toolOf(loop).hasOldFingers) takeFingers(events, fingers, isOnButton);
    lastEvents = events;
  });

  function note(drawn: DrawnButton): DrawnButton[] {
    current.push(drawn);
    const isInPlace = ({ x, y }: Area): boolean => x === drawn.area.x && y === drawn.area.y;
    return last.filter(({ words, area }) => words === drawn.words || isInPlace(area));
  }
  return { fingers, note };
}
