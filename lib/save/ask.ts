// How a game waits for the player's answer to a notice.
import { suspend } from '../browser/suspend.ts';
import type { Host } from '../host.ts';
import type { SaveProblem } from './errors.ts';
import { showNotice } from './notice.ts';
import type { PersistOptions } from './options.ts';

/** How long a page may take to reload before the notice asks again. */
const RELOAD_MILLISECONDS = 1000;

export interface Question {
  readonly problem: SaveProblem;
  readonly losesProgress: boolean;
  /** What the button does. For `'elsewhere'` that is to reload, and else the game plays on. */
  readonly onAnswer: () => unknown;
}

/** Suspends the game, and tells the player why. In a test with no `notice`, nobody can be told. */
export function ask(
  { ctx, life: { signal } }: Host,
  { notice }: PersistOptions,
  { problem, losesProgress, onAnswer }: Question,
): void {
  const inPage = !!ctx.canvas.ownerDocument;
  if (signal.aborted || !(notice || inPage)) return;
  const resume = suspend(ctx);
  const shown = new AbortController();
  signal.addEventListener('abort', () => shown.abort());
  const answer = notice
    ? () => notice(problem, losesProgress)
    : showNotice(problem, losesProgress, shown.signal);

  async function wait(): Promise<void> {
    await answer();
    if (signal.aborted) return;
    await onAnswer();
    if (problem !== 'elsewhere') {
      shown.abort();
      resume();
    } else if (inPage) setTimeout(() => signal.aborted || wait(), RELOAD_MILLISECONDS);
  }
  void wait();
}
