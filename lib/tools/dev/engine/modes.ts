// The modes of `dev`, and all that leads from one to another.
//
//   playing ──pause──▶ paused ──play──▶ playing         a throw ──▶ crashed
//   any mode ──seek──▶ seeking ──▶ the goal's mode      a replay that quits ──▶ ended
//   watching ──the tape's end, or any command──▶ seeking
import { dropInput, type Resumption } from '../live-input.ts';
import { isPageCovered } from '../overlay.ts';
import type { Mode } from '../state.ts';
import type { Goal } from './goals.ts';
import type { Parts } from './parts.ts';
import { createSeeker } from './seeker.ts';
import { reportReplay } from './verdicts.ts';
import { createWatcher } from './watcher.ts';

const STEP_SECONDS = 1 / 60;

/** `onQuit` hears when the game quits in live play, which is the end of `dev` too. */
export function createModes(parts: Parts, first: Mode, onQuit: () => void) {
  const { host, listener, notify, saves, current, goals } = parts;
  const { life } = host;
  const { game, frames, length } = current;
  let mode = first;
  const seeker = createSeeker(parts, arrive);
  const watcher = createWatcher(parts, () => mode === 'watching', seek);

  /** Where a seek is going. In any other mode it is the current frame. */
  const target = (): number =>
    mode === 'seeking' ? goals.latest().frame : Math.min(frames(), length());
  /** A load that worked in the recording has failed. Its screen is live. The tape and the goal wait. */
  const isWaitingForLoad = (): boolean => mode === 'playing' && !current.isLive();
  const isLiveOrPaused = (): boolean => mode === 'playing' || mode === 'paused';
  const isReplaying = (): boolean => mode === 'seeking' || mode === 'watching';

  function setMode(next: Mode): void {
    const wasReplaying = isReplaying();
    mode = next;
    game().holdStill(mode !== 'playing');
    listener.onChange();
    if (isReplaying() !== wasReplaying) listener.onReplay(!wasReplaying);
  }

  function goLive(): void {
    if (current.isLive()) return;
    goals.forgetMissed();
    current.goLive();
  }

  /** Acts on a game that has thrown or quit. */
  function finish(): void {
    if (life.isEnding()) return;
    const crash = game().crash();
    if (!crash && current.isLive()) return onQuit();
    current.leaveLive();
    // Its last frame may have asked for a seek, which goes on.
    if (!seeker.isUnderway()) setMode(crash ? 'crashed' : 'ended');
    if (crash) listener.onCrash(crash.error);
  }

  function beforeEnd(): void {
    seeker.interrupt();
    game().end();
    const crash = game().crash();
    if (crash) life.fail(crash.error);
    else saves.beforeEnd();
    if (isReplaying()) setMode('ended');
  }

  /** Takes a frame of the clock, and returns whether the game played it. */
  function tick(dt: number): boolean {
    const { loads } = current.inUse();
    if (isWaitingForLoad() && loads.haveSucceeded()) {
      loads.forgetFailures();
      void seek(goals.latest());
    }
    const isCovered = isPageCovered();
    if (mode === 'watching' && !isCovered) watcher.advance(dt);
    const plays = mode === 'playing' && !isCovered;
    game().holdStill(!plays);
    if (plays) playFrame(dt);
    return plays;
  }

  function playFrame(dt: number, resumption?: Resumption): void {
    const { stacks } = game().recorder;
    const changes = stacks.length;
    game().play(dt, resumption);
    if (isWaitingForLoad() && changes < stacks.length) goLive();
    if (mode === 'paused') pause();
    if (game().isOver()) finish();
  }

  async function seek(goal: Goal): Promise<void> {
    if (life.isEnding()) return;
    if (current.isLive() && goal.frame >= frames()) return pause();
    current.leaveLive();
    goals.set({ ...goal, frame: Math.max(0, Math.min(Math.round(goal.frame) || 0, length())) });
    dropInput(host.queue);
    seeker.interrupt();
    setMode('seeking');
    await seeker.go();
  }

  function arrive(failure?: string): void {
    const isOpened = current.inUse().source === 'opened';
    const cause = isOpened ? 'version' : current.isReloaded() ? 'edit' : 'state';
    const hasParted = reportReplay(notify, current.tape(), game(), cause, failure);
    goals.arrive(frames());
    saves.arrive(isOpened);
    if (game().isOver()) return finish();
    if (hasParted) return setMode('paused');
    if (failure) game().goLive();
    else if (goals.latest().mode === 'playing') goLive();
    else if (goals.latest().mode === 'watching') watcher.start();
    setMode(failure ? 'playing' : goals.latest().mode);
  }

  function pause(): void {
    if (mode === 'watching') return void seek({ frame: frames(), mode: 'paused' });
    if (mode === 'seeking') goals.change({ mode: 'paused' });
    if (!isLiveOrPaused() || isWaitingForLoad()) return;
    goals.set({ frame: frames(), mode: 'paused' });
    setMode('paused');
  }

  /** Goes on from this frame. At the tape's end that resumes, and before it that cuts the tape. */
  function play(): void {
    if (mode !== 'paused' && mode !== 'seeking') return;
    goals.change({ mode: 'playing' });
    if (mode === 'seeking') return;
    goLive();
    setMode('playing');
  }

  /** Replays from this frame at the recorded speed, or from the start if no frame can follow. */
  function watch(): void {
    const isAtEnd = target() === length() || (mode !== 'seeking' && game().player()?.finished());
    void seek({ frame: isAtEnd ? 0 : target(), mode: 'watching' });
  }

  /** Pauses one frame earlier or later. At the tape's end a step forward plays one new frame. */
  function step(by: -1 | 1): void {
    if (isWaitingForLoad()) return;
    const from = target();
    if (by < 0 || from < length() || mode === 'seeking')
      return void seek({ frame: from + by, mode: 'paused' });
    if (game().isOver()) return;
    pause();
    if (host.suspensions.size) return;
    goLive();
    life.guard(() => playFrame(STEP_SECONDS, 'step'));
  }

  return {
    mode: (): Mode => mode,
    target,
    isWaitingForLoad,
    isLiveOrPaused,
    tick,
    finish,
    beforeEnd,
    seek,
    pause,
    play,
    watch,
    step,
  };
}
