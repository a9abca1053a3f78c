import type { Deck } from '../tape/deck.ts';
import type { Player } from '../tape/player.ts';
import type { Bookmark } from './bookmark.ts';

/**
 * Has a deck replay as fast as it can, stopping only for a load's tasks. Then it stands still, and
 * `onEnd` hears what went wrong, if anything did. A throw from the game ends the game as ever.
 */
export function catchUp<S>(
  deck: Deck<S>,
  player: Player,
  bookmark: Bookmark,
  onEnd: (problem?: string) => void,
): void {
  const fastForward = (): void => {
    deck.drive = () => {};
    bookmark.setReplaying(true);
    try {
      while (player.ready()) player.step();
    } finally {
      bookmark.setReplaying(false);
    }
    if (player.finished()) return onEnd(player.difference());
    player.endTasks().then(
      () => (deck.drive = fastForward),
      (error: Error) => onEnd(error.message),
    );
  };
  deck.drive = fastForward;
}
