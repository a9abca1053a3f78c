import type { Runner } from '../flow/types.ts';
import type { Deck } from '../tape/deck.ts';
import type { Tape } from '../tape/format.ts';
import type { Player } from '../tape/player.ts';
import type { Bookmark } from './bookmark.ts';
import { createSkimmer, type Skimmer } from './skim.ts';

/**
 * Has a deck replay as fast as it can, stopping only for a load's tasks. Then it stands still, and
 * `onEnd` hears what went wrong, if anything did. A throw from the game ends the game as ever.
 */
export function catchUp<S>(
  deck: Deck<S>,
  tape: Tape,
  player: Player,
  bookmark: Bookmark,
  onEnd: (problem?: string) => void,
): void {
  let skimmer: Skimmer | undefined;
  const fastForward = (): void => {
    skimmer ??= createSkimmer(deck.runner as Runner<S>, tape);
    deck.drive = () => {};
    bookmark.setReplaying(true);
    try {
      while (player.ready()) skimmer.skim(deck.frames, player.step);
    } finally {
      skimmer.flush();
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
