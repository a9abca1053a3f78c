import type { Goal } from './goals.ts';
import type { Parts } from './parts.ts';

/**
 * Replays to the latest goal as fast as it can. `onArrive` hears when it has come to rest, and why, if
 * a load has stopped it.
 */
export function createSeeker(
  { host: { life }, listener, bookmark, fastForward, current, goals, opener }: Parts,
  onArrive: (failure?: string) => void,
) {
  const { frames } = current;
  let underway: Promise<void> | undefined;
  let endWait: (() => void) | undefined;

  /** Replays up to the goal, which may change meanwhile. Returns why a load stopped it, if one did. */
  async function replay(): Promise<string | undefined> {
    while (!life.isEnding()) {
      const game = current.game();
      const player = game.player();
      const isOnTape = player && game.loads === current.inUse().loads;
      if (!isOnTape || frames() > goals.latest().frame) life.guard(current.startOver);
      else if (frames() === goals.latest().frame || player.finished()) return;
      else if (player.ready() && !game.isEndingTasks()) {
        life.guard(() => game.run(() => fastForward.advance(player, goals.latest().frame)));
        if (frames() === goals.latest().frame || !player.ready()) continue;
        listener.onProgress();
        await fastForward.rest();
      } else {
        fastForward.coverUp();
        const interruption = new Promise<void>((resolve) => (endWait = resolve));
        const failure = await Promise.race([game.endTasks(), interruption]);
        if (failure) return failure;
      }
    }
  }

  /** The whole of a seek, and of any that join it on its way. */
  async function travel(): Promise<void> {
    // The game's own code may have asked for this seek, and has to end first.
    await Promise.resolve();
    bookmark.setReplaying(true);
    life.guard(fastForward.hold);
    let failure: string | undefined;
    let reached: Goal | undefined;
    while (!life.isEnding() && reached !== goals.latest()) {
      reached = goals.latest();
      failure = await replay();
      if (reached === goals.latest() && !life.isEnding()) opener.judge(failure);
    }
    // A drawing call that throws only now is still the game's crash, and the rest is drawn after it.
    life.guard(() => current.game().run(fastForward.show));
    fastForward.show();
    bookmark.setReplaying(false);
    underway = undefined;
    if (!life.isEnding()) onArrive(failure);
  }

  return {
    /** Starts a seek, or joins the one that is on its way. */
    go: (): Promise<void> => (underway ??= travel()),
    isUnderway: (): boolean => !!underway,
    /** Ends the wait for a slow load. */
    interrupt: (): void => endWait?.(),
  };
}
