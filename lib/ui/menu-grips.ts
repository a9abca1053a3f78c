import { isClaimed, isPress } from '../input/edges.ts';
import { inside, tapsIn } from '../input/queries.ts';
import type { Events, Point, PointerEdge } from '../scene.ts';
import type { MenuLayout } from './menu-view.ts';

/** A part of a menu that can be tapped: one of its arrows, or an item by its index. */
export type Part = 'back' | 'up' | 'down' | number | undefined;

/** What the pointers need of the list that they work. */
export interface Surface {
  readonly _layout: () => MenuLayout;
  readonly _partAt: (point: Point) => Part;
  readonly _scrollBy: (rows: number) => void;
}

/** A finger or mouse button from its press until its tap. */
interface Grip {
  readonly _press: PointerEdge;
  readonly _part: Part;
  _at: Point;
  /** How many rows it has dragged the list by. It has none until it is a drag. */
  _dragged?: number;
  /** Whether holding it has done something, so that its release does no more. */
  _isSpent?: boolean;
}

/** Tells taps, holds and drags apart, for each pointer by itself. */
export interface Grips {
  /** Follows the pointers that are down, and returns whether one is dragging the list. */
  readonly _move: (events: Events) => boolean;
  /** Takes a press, a repeat or a release, and returns the place to act on, if it is time to act. */
  readonly _follow: (edge: PointerEdge, repeat: boolean) => Point | undefined;
  /** Notes that holding this press has done something. */
  readonly _spend: (press: PointerEdge) => void;
}

export function createGrips(surface: Surface): Grips {
  const grips = new Map<number, Grip>();

  function moveTo(grip: Grip, at: Point): void {
    const { unit, panel, scrolls } = surface._layout();
    const rows = Math.round((grip._press.y - at.y) / unit);
    grip._at = at;
    if (scrolls && inside(grip._press, panel) && rows !== (grip._dragged ?? 0)) {
      surface._scrollBy(rows - (grip._dragged ?? 0));
      grip._dragged = rows;
    }
  }

  const isInPlace = (grip: Grip): boolean =>
    grip._dragged === undefined && surface._partAt(grip._at) === grip._part;

  return {
    _move(events) {
      let isDragging = false;
      for (const event of events) {
        if (event.type !== 'pointer' || !event.down) continue;
        const grip = grips.get(event.id);
        // If the pointer went down again in this frame, this place is not the old grip's.
        if (!grip || events.some((other) => other.type === 'pointerdown' && other.id === event.id))
          continue;
        moveTo(grip, event);
        isDragging ||= grip._dragged !== undefined;
      }
      return isDragging;
    },

    _follow(edge, repeat) {
      const isTap = tapsIn([edge]).length > 0;
      if (isPress(edge) && !repeat)
        grips.set(edge.id, { _press: edge, _part: surface._partAt(edge), _at: edge });
      const grip = grips.get(edge.id);
      if (isTap || isClaimed(edge) || !isPress(edge)) grips.delete(edge.id);
      if (isClaimed(edge)) return;
      if (repeat) return (grip ? isInPlace(grip) : isTap) ? edge : undefined;
      if (!grip || !isTap) return;
      moveTo(grip, edge);
      return isInPlace(grip) && !grip._isSpent ? grip._press : undefined;
    },

    _spend({ id }) {
      const grip = grips.get(id);
      if (grip) grip._isSpent = true;
    },
  };
}
