// How a game waits for the player's answer to a notice.
import { suspend } from '../browser/suspend.ts';
import type { Host } from '../host.ts';
import type { SaveProblem } from './errors.ts';
import { showNotice } from './notice.ts';
import type { PersistOptions } from './options.ts';

/** How long a page may take to reload before the notice asks again. */
const RELOAD_MILLISECONDS = 1000;

/**
 * Suspends the game, and tells the player why. `onAnswer` is what the button does: for `'elsewhere'` that
 * is to reload, and else the game plays on. In a test with no `notice`, nobody can be told.
 */
export function ask(
  { ctx, life: { signal } }: Host,
  notice: PersistOptions['notice'],
  problem: SaveProblem,
  losesProgress: boolean,
  onAnswer: () => unknown,
): void {
  const inPage = !!ctx.canvas.ownerDocument;
  if (signal.aborted || !(notice || inPage)) return;
  const resume = suspend(ctx);
  const answer = notice ?? showNotice(problem, losesProgress, signal);

  async function wait(): Promise<void> {
    await answer(problem, losesProgress);
    if (signal.aborted) return;
    await onAnswer();
    if (problem !== 'elsewhere') resume();
    else if (inPage) setTimeout(() => signal.aborted || wait(), RELOAD_MILLISECONDS);
  }
  void wait();
}
