import { isTaken, isPress } from '../../input/edges.ts';
import { blurred, endsTap, inside, isNear } from '../../input/queries.ts';
import type { Events, Point, PointerEdge } from '../../scene.ts';
import type { MenuLayout } from './layout.ts';

/** A part of a menu that can be tapped: one of its arrows, or an item by its index. */
export type Part = 'back' | 'up' | 'down' | number | undefined;

/** A finger or mouse button from its press until its tap. */
export interface HeldPointer {
  readonly press: PointerEdge;
  readonly part: Part;
  at: Point;
  /** How many rows it has dragged the list by. It has none until it is a drag. */
  dragged?: number;
  /** Whether holding it has done something, so that its release does no more. */
  isSpent?: boolean;
}

export type PointerTracker = ReturnType<typeof createPointerTracker>;

/** Tells taps, holds and drags apart, for each pointer by itself. */
export function createPointerTracker(
  layout: () => MenuLayout,
  partAt: (point: Point) => Part,
  scrollBy: (rows: number) => void,
) {
  const pointers = new Map<number, HeldPointer>();
  /** Where the pointer was a frame ago, and where the player last put the mouse. */
  let lastPlace: string | undefined;
  let restingPlace: string | undefined;

  function moveTo(held: HeldPointer, at: Point): void {
    const { unit, panel, scrolls } = layout();
    const rows = Math.round((held.press.y - at.y) / unit);
    held.at = at;
    if (scrolls && inside(held.press, panel) && rows !== (held.dragged ?? 0)) {
      scrollBy(rows - (held.dragged ?? 0));
      held.dragged = rows;
    }
  }

  const isStill = ({ press, at }: HeldPointer): boolean => isNear(press, at, layout().unit);
  /** Neither the pointer nor the menu beneath it has moved on. */
  const isInPlace = (held: HeldPointer): boolean =>
    held.dragged === undefined &&
    partAt(held.press) === held.part &&
    (isStill(held) || partAt(held.at) === held.part);

  return {
    /** Follows the pointers, and returns the part that one has moved over. One at rest has none. */
    hover(events: Events): Part {
      const positions = events.filter((event) => event.type === 'pointer');
      let selects = !!lastPlace;
      for (const at of positions) {
        const held = at.down && pointers.get(at.id);
        // If the pointer went down again in this frame, this place is not the old press's.
        if (!held || events.some((other) => other.type === 'pointerdown' && other.id === at.id))
          continue;
        moveTo(held, at);
        selects &&= held.dragged === undefined && !isStill(held);
      }
      const at = positions.at(-1);
      const place = `${at?.x} ${at?.y}`;
      // On a switch of tabs, Chromium has the mouse leave by a wrong place, and later come back.
      const isStray = lastPlace === restingPlace && blurred(events);
      const hasMoved = at && place !== lastPlace && place !== restingPlace && !isStray;
      lastPlace = place;
      if (hasMoved && !at.id) restingPlace = place;
      if (hasMoved && selects) return partAt(at);
    },

    /** Takes a press, a repeat or a release, and returns its pointer if it is time to act. */
    follow(edge: PointerEdge, repeat: boolean): HeldPointer | undefined {
      const isTap = endsTap(edge);
      const fresh = { press: edge, part: partAt(edge), at: edge };
      if (isPress(edge) && !repeat) pointers.set(edge.id, fresh);
      const held = pointers.get(edge.id);
      if (isTap || isTaken(edge) || !isPress(edge)) pointers.delete(edge.id);
      if (isTaken(edge)) return;
      if (repeat) return (held ? isInPlace(held) : isTap) ? (held ?? fresh) : undefined;
      if (!held || !isTap) return;
      moveTo(held, edge);
      if (isInPlace(held) && !held.isSpent) return held;
    },
  };
}
