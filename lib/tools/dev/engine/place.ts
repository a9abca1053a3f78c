// From where you are to the place that a bookmark keeps across a reload, and back.
import type { Place } from '../bookmark.ts';
import type { Goal } from './goals.ts';
import type { Parts } from './parts.ts';
import { lastLiveFrame } from './verdicts.ts';

export function keepPlace({ host, bookmark, saves, current, goals, opener }: Parts): void {
  if (host.life.isEnding()) return;
  // A page that gets here has not hung, even if it is in the middle of a replay.
  bookmark.setReplaying(false);
  // The reload that follows an import is to start from the imported save.
  if (saves.hasImported()) bookmark.discard();
  const fallback = opener.fallback();
  const inUse = fallback?.inUse ?? current.inUse();
  const goal = fallback?.goal ?? goals.missed() ?? goals.latest();
  bookmark.write({
    tape: current.tapeOf(inUse),
    source: inUse.source,
    origins: saves.origins(),
    pausedAt: goal.mode === 'playing' ? undefined : goal.frame,
  });
}

export const goalOf = ({ tape, pausedAt }: Place): Goal => ({
  frame: pausedAt ?? lastLiveFrame(tape),
  mode: pausedAt === undefined ? 'playing' : 'paused',
});
