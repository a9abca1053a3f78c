import type { Goal } from './goals.ts';
import { paceFrom } from './pace.ts';
import type { Parts } from './parts.ts';

/** Replays at the recorded speed. However that ends, it ends with a `seek`, which says how it went. */
export function createWatcher(
  { listener, current, goals }: Parts,
  isWatching: () => boolean,
  seek: (goal: Goal) => Promise<void>,
) {
  const { frames } = current;
  let pace: ReturnType<typeof paceFrom>;

  /** Starts the recording's clock at the frame that the game is on. */
  function start(): void {
    pace = paceFrom(current.tape(), frames());
  }

  /** Runs the frames that the recording ran in the next `dt` seconds. */
  function advance(dt: number): void {
    const game = current.game();
    const player = game.player();
    if (!player || game.isEndingTasks()) return;
    const due = pace(dt);
    while (isWatching() && frames() < due && player.ready()) game.run(player.step);
    if (!isWatching()) return;
    goals.change({ frame: frames() });
    listener.onProgress();
    if (player.finished()) return void seek({ frame: frames(), mode: 'paused' });
    if (player.ready()) return;
    void game.endTasks()?.then((failure) => {
      if (failure && isWatching()) void seek({ ...goals.latest(), frame: frames() + 1 });
    });
  }

  return { start, advance };
}
