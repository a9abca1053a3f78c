// A pop puts the covered picture back at once, and the next overlay is first called up to two frames
// later. So that nothing blinks in between, those frames end by showing the overlay that left. The true
// picture is back before the next frame draws, and before a nest that shows this afterimage is covered.
import { capture, show, type Picture } from '../canvas/picture.ts';
import type { Next } from '../scene.ts';
import { borrowPicture, returnPicture } from './pictures.ts';
import type { Afterimage, Stack } from './types.ts';

export function createAfterimage<S>(stack: Stack<S>): Afterimage<S> {
  const { place, entries } = stack;
  /** The screen as it was just before the last pop. */
  let overlay: Picture | undefined;
  /** The true picture, while `overlay` shows in its place. */
  let hidden: Picture | undefined;
  /** Whether a pop at this moment would be the first of the top scene's move. */
  let mayKeep = false;
  /** Whether this frame is to end with `overlay`. */
  let isWanted = false;

  function keep(): void {
    // A transition has its own picture of what left.
    if (!mayKeep || stack.transition) return;
    capture((overlay ??= borrowPicture(stack)), place.ctx);
    mayKeep = false;
    isWanted = true;
  }

  function display(): void {
    if (!overlay || hidden) return;
    capture((hidden = borrowPicture(stack)), place.ctx);
    show(overlay, place.ctx, place.area);
  }

  function drop(): void {
    for (const picture of [overlay, hidden]) if (picture) returnPicture(stack, picture);
    overlay = hidden = undefined;
  }

  function prepare(): void {
    if (hidden) {
      show(hidden, place.ctx, place.area);
      returnPicture(stack, hidden);
      hidden = undefined;
    } else if (overlay) drop();
  }

  function follow(next: Next<S>): void {
    // Nothing prepares a nest that an overlay calls, and a transition would keep what this shows.
    if (overlay && (hidden || stack.transition)) drop();
    mayKeep = true;
    stack.follow(next);
    if (isWanted) display();
    mayKeep = isWanted = false;
  }

  function extend(): void {
    isWanted = true;
    place.scope?.entry.stack.afterimage.extend();
  }

  function handOver(keepOutside: () => void): void {
    if (overlay) {
      display();
      keepOutside();
      prepare();
    }
    takeFromNests(keepOutside);
  }

  function takeFromNests(take: () => void): void {
    entries.at(-1)?.nests.forEach((nest) => nest.afterimage.handOver(take));
  }

  function beforeCover(): void {
    takeFromNests(keep);
    extend();
  }

  return { follow, keep, beforeCover, extend, handOver, prepare, drop };
}
