// The modes of `dev`, and all that leads from one to another.
//
//   playing ──pause──▶ paused ──play──▶ playing         a throw ──▶ crashed
//   any mode ──seek──▶ seeking ──▶ the goal's mode      a replay that quits ──▶ ended
//   watching ──the tape's end, or any command──▶ seeking
import { listen } from '../../browser/listen.ts';
import { onSuspension } from '../../browser/suspend.ts';
import type { Tape } from '../tape/format.ts';
import { createBookmark, type Place } from './bookmark.ts';
import { dropInput, type Resumption } from './live-input.ts';
import { createLoads, type Loads } from './loads.ts';
import { isPageCovered } from './overlay.ts';
import { paceFrom } from './pace.ts';
import { createPlaythrough, type Playthrough, type Surroundings } from './playthrough.ts';
import { addSaves } from './saves.ts';
import { addFastForward } from './seek/fast-forward.ts';
import type { Mode, NoticeKind } from './state.ts';
import { failureOf, lastLiveFrame, readOpened, refusalOf, reportReplay } from './verdicts.ts';

const STEP_SECONDS = 1 / 60;

interface TapeInUse {
  /** None during live play, when the recorder has it. */
  tape?: Tape;
  readonly source: Place['source'];
  readonly loads: Loads;
}

/** Where you asked to be. */
interface Goal {
  readonly frame: number;
  readonly mode: 'playing' | 'paused' | 'watching';
}

interface Listener {
  readonly onChange: () => void;
  /** A replay has come further, and is not there yet. */
  readonly onProgress: () => void;
  readonly onReplay: (active: boolean) => void;
  readonly onCrash: (error: unknown) => void;
}

export type Modes = ReturnType<typeof createModes>;
export type DevState = ReturnType<Modes['state']>;

/**
 * Call it before the host's plugins start. All of the game's code runs in the host's `guard`, so a
 * `stop()` from that code ends `dev` only once the code has returned.
 */
export function createModes(
  { host, factory, shared, omit }: Pick<Surroundings, 'host' | 'factory' | 'shared' | 'omit'>,
  listener: Listener,
) {
  const notices = new Map<NoticeKind, string | undefined>();
  const { life, suspensions } = host;
  const bookmark = createBookmark(host.ctx.canvas.id, notify);
  const place = bookmark.read();
  const saves = addSaves(host, notify, place);
  const fastForward = addFastForward(host);
  const beforeFrame = (): void => saves.beforeFrame();
  const surroundings = { host, factory, shared, omit, fastForward, notify, beforeFrame };
  let mode: Mode = place ? 'seeking' : 'playing';
  let inUse: TapeInUse = { source: 'own', loads: createLoads(), ...place };
  let goal: Goal = { frame: 0, mode: 'playing' };
  /** A goal that a replay stopped short of. A reload tries it again, however you step meanwhile. */
  let missed: Goal | undefined;
  let pace: ReturnType<typeof paceFrom>;
  let game: Playthrough;
  /** Until an opened tape has proved to be this game's: what to go back to. */
  let fallback: { inUse: TapeInUse; goal: Goal; name: string } | undefined;
  let seeking: Promise<void> | undefined;
  /** Ends the wait for a slow load. */
  let interrupt: (() => void) | undefined;

  const frames = (): number => game.recorder.frames();
  /** Where a seek is going. In any other mode it is the current frame. */
  const target = (): number => (mode === 'seeking' ? goal.frame : Math.min(frames(), length()));
  const tapeOf = ({ tape }: TapeInUse): Tape => tape ?? game.recorder.tape();
  const length = (): number => inUse.tape?.length ?? frames();
  /** A load that worked in the recording has failed. Its screen is live. The tape and the goal wait. */
  const isWaitingForLoad = (): boolean => mode === 'playing' && !!inUse.tape;
  const isLiveOrPaused = (): boolean => mode === 'playing' || mode === 'paused';
  const isReplaying = (): boolean => mode === 'seeking' || mode === 'watching';

  function notify(kind: NoticeKind, text?: string): void {
    if (notices.get(kind) === text) return;
    notices.set(kind, text);
    listener.onChange();
  }

  function setMode(next: Mode): void {
    const wasReplaying = isReplaying();
    mode = next;
    game.holdStill(mode !== 'playing');
    listener.onChange();
    if (isReplaying() !== wasReplaying) listener.onReplay(!wasReplaying);
  }

  function keepPlace(): void {
    if (life.isEnding()) return;
    // A page that gets here has not hung, even if it is in the middle of a replay.
    bookmark.setReplaying(false);
    // The reload that follows an import is to start from the imported save.
    if (saves.hasImported()) bookmark.discard();
    const kept = fallback ?? { inUse, goal: missed ?? goal };
    const pausedAt = kept.goal.mode === 'playing' ? undefined : kept.goal.frame;
    const { source } = kept.inUse;
    bookmark.write({ tape: tapeOf(kept.inUse), source, origins: saves.origins(), pausedAt });
  }

  function begin(): void {
    game = createPlaythrough(surroundings, inUse.loads, inUse.tape);
    fastForward.startOver(game.start);
  }

  /** From here on the tape is only read, and nothing is saved. */
  function leaveLive(): void {
    // The game's own code may have asked for a seek, and half a frame must not be saved.
    life.guard(() => saves.leaveLive(!game.crash()));
    inUse.tape = tapeOf(inUse);
  }

  /** Cuts the tape at this frame, and lets saving go on if the game agrees with the save. */
  function goLive(): void {
    if (!inUse.tape) return;
    inUse.tape = missed = undefined;
    game.goLive();
    notify('replay');
    saves.goLive();
  }

  /** Acts on a game that has thrown or quit. */
  function finish(): void {
    if (life.isEnding()) return;
    const crash = game.crash();
    if (!crash && !inUse.tape) {
      bookmark.discard();
      return stop();
    }
    leaveLive();
    // Its last frame may have asked for a seek, which goes on.
    if (!seeking) setMode(crash ? 'crashed' : 'ended');
    if (crash) listener.onCrash(crash.error);
  }

  function stop(): void {
    if (life.isEnding()) return;
    keepPlace();
    life.stop();
    // If the game's own code has called this, the host is still waiting, and no more scenes may run.
    game.end();
  }

  function beforeEnd(): void {
    interrupt?.();
    game.end();
    const crash = game.crash();
    if (crash) life.fail(crash.error);
    else saves.beforeEnd();
    if (isReplaying()) setMode('ended');
  }

  /** Takes a frame of the clock, and returns whether the game played it. */
  function tick(dt: number): boolean {
    if (isWaitingForLoad() && inUse.loads.haveSucceeded()) {
      inUse.loads.forgetFailures();
      void seek(goal);
    }
    const isCovered = isPageCovered();
    if (mode === 'watching' && !isCovered) watchFrames(dt);
    const plays = mode === 'playing' && !isCovered;
    game.holdStill(!plays);
    if (plays) playFrame(dt);
    return plays;
  }

  /** However watching ends, it ends with a seek, which says how the replay went. */
  function watchFrames(dt: number): void {
    const player = game.player();
    if (!player || game.isEndingTasks()) return;
    const due = pace(dt);
    while (mode === 'watching' && frames() < due && player.ready()) game.run(player.step);
    if (mode !== 'watching') return;
    goal = { ...goal, frame: frames() };
    listener.onProgress();
    if (player.finished()) return pause();
    if (player.ready()) return;
    void game.endTasks()?.then((failure) => {
      if (failure && mode === 'watching') void seek({ ...goal, frame: frames() + 1 });
    });
  }

  function playFrame(dt: number, resumption?: Resumption): void {
    const { stacks } = game.recorder;
    const changes = stacks.length;
    game.play(dt, resumption);
    if (isWaitingForLoad() && changes < stacks.length) goLive();
    if (mode === 'paused') pause();
    if (game.isOver()) finish();
  }

  function startOver(): void {
    const earlier = game.crash();
    game.end();
    // An exit hook's error must not stop a seek.
    if (game.crash() !== earlier) console.error(game.crash()?.error);
    begin();
  }

  /** Replays up to the goal, which may change meanwhile. Returns why a load stopped it, if one did. */
  async function replay(): Promise<string | undefined> {
    while (!life.isEnding()) {
      const player = game.player();
      if (!player || game.loads !== inUse.loads || frames() > goal.frame) life.guard(startOver);
      else if (frames() === goal.frame || player.finished()) return;
      else if (player.ready() && !game.isEndingTasks()) {
        life.guard(() => game.run(() => fastForward.advance(player, goal.frame)));
        if (frames() === goal.frame || !player.ready()) continue;
        listener.onProgress();
        await fastForward.rest();
      } else {
        fastForward.coverUp();
        const interruption = new Promise<void>((resolve) => (interrupt = resolve));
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
    while (!life.isEnding() && reached !== goal) {
      reached = goal;
      failure = await replay();
      if (reached === goal && !life.isEnding()) judgeOpenedTape(failure);
    }
    // A drawing call that throws only now is still the game's crash, and the rest is drawn after it.
    life.guard(() => game.run(fastForward.show));
    fastForward.show();
    bookmark.setReplaying(false);
    seeking = undefined;
    if (!life.isEnding()) arrive(failure);
  }

  /** If the replay of a newly opened tape has gone wrong, your own tape and goal are back. */
  function judgeOpenedTape(failure?: string): void {
    if (!fallback) return;
    const misfit = failureOf(tapeOf(inUse), tapeOf(fallback.inUse), game);
    if (misfit || failure) {
      ({ inUse, goal } = fallback);
      const reason = misfit && `It is another game's, or another version's. ${misfit}`;
      notify('file', refusalOf(fallback.name, reason ?? failure));
    } else missed = undefined;
    fallback = undefined;
  }

  function arrive(failure?: string): void {
    const isReloaded = inUse.tape === place?.tape;
    const cause = inUse.source === 'opened' ? 'version' : isReloaded ? 'edit' : 'state';
    const hasParted = reportReplay(notify, tapeOf(inUse), game, cause, failure);
    missed ??= goal;
    if (frames() >= missed.frame) missed = undefined;
    saves.arrive(inUse.source === 'opened');
    if (game.isOver()) return finish();
    if (hasParted) return setMode('paused');
    if (failure) game.goLive();
    else if (goal.mode === 'playing') goLive();
    else if (goal.mode === 'watching') pace = paceFrom(tapeOf(inUse), frames());
    setMode(failure ? 'playing' : goal.mode);
  }

  async function seek(next: Goal): Promise<void> {
    if (life.isEnding()) return;
    if (!inUse.tape && next.frame >= frames()) return pause();
    leaveLive();
    goal = { ...next, frame: Math.max(0, Math.min(Math.round(next.frame) || 0, length())) };
    dropInput(host.queue);
    interrupt?.();
    setMode('seeking');
    seeking ??= travel();
    await seeking;
  }

  function pause(): void {
    if (mode === 'watching') return void seek({ frame: frames(), mode: 'paused' });
    if (mode === 'seeking') goal = { ...goal, mode: 'paused' };
    if (!isLiveOrPaused() || isWaitingForLoad()) return;
    goal = { frame: frames(), mode: 'paused' };
    setMode('paused');
  }

  /** Goes on from this frame. At the tape's end that resumes, and before it that cuts the tape. */
  function play(): void {
    if (mode !== 'paused' && mode !== 'seeking') return;
    goal = { ...goal, mode: 'playing' };
    if (mode === 'seeking') return;
    goLive();
    setMode('playing');
  }

  /** Replays from this frame at the recorded speed, or from the start if no frame can follow. */
  function watch(): void {
    const isAtEnd = target() === length() || (mode !== 'seeking' && game.player()?.finished());
    void seek({ frame: isAtEnd ? 0 : target(), mode: 'watching' });
  }

  /** Pauses one frame earlier or later. At the tape's end a step forward plays one new frame. */
  function step(by: -1 | 1): void {
    if (isWaitingForLoad()) return;
    const from = target();
    if (by < 0 || from < length() || mode === 'seeking')
      return void seek({ frame: from + by, mode: 'paused' });
    if (game.isOver()) return;
    pause();
    if (suspensions.size) return;
    goLive();
    life.guard(() => playFrame(STEP_SECONDS, 'step'));
  }

  /** Plays a file's tape in place of this one. One that cannot be played only causes a notice. */
  function open(text: string, name: string): void {
    const tape = readOpened(text, tapeOf(fallback?.inUse ?? inUse));
    if (typeof tape === 'string') return notify('file', refusalOf(name, tape));
    notify('file');
    const isLive = !inUse.tape || mode === 'crashed';
    leaveLive();
    const own = isLive && goal.mode === 'playing' ? { ...goal, frame: length() } : goal;
    fallback = { inUse, goal: missed ?? own, ...fallback, name };
    inUse = { tape, source: 'opened', loads: createLoads() };
    void seek({ frame: tape.length, mode: 'paused' });
  }

  /** Forgets the tape, and reloads the page for a fresh game. The save stays. */
  function restart(): void {
    bookmark.discard();
    location.reload();
  }

  /** Starts the game, or goes back to where it was before the page reloaded. */
  function start(): void {
    life.beforeEnd.push(beforeEnd);
    onSuspension(host, life.signal, listener.onChange);
    listen(life.signal, window, 'pagehide', keepPlace);
    listen(life.signal, document, 'visibilitychange', keepPlace);
    if (place) listener.onReplay(true);
    bookmark.setReplaying(!!place);
    begin();
    if (place) {
      const { tape, pausedAt } = place;
      void seek({
        frame: pausedAt ?? lastLiveFrame(tape),
        mode: pausedAt === undefined ? 'playing' : 'paused',
      });
    } else {
      fastForward.show();
      // So that storage which is full is known of before an edit.
      keepPlace();
      if (game.isOver()) finish();
    }
  }

  return {
    start,
    /** How things stand now. It is cheap. */
    state: () => ({
      mode,
      // While it waits for a load, the game runs on beyond its tape.
      frame: Math.min(frames(), length()),
      target: target(),
      length: length(),
      /** Each change of the stack on the whole tape: its frame, and then the names from `named`. */
      changes: inUse.tape?.stacks ?? game.recorder.stacks,
      stack: game.stack(),
      locals: game.locals,
      shared: shared.current(),
      isWaitingForLoad: isWaitingForLoad(),
      hasParted: mode === 'paused' && !!game.player()?.difference(),
      isSuspended: suspensions.size > 0,
      crash: mode === 'crashed' ? game.crash() : undefined,
      notices,
      canSaveThese: isLiveOrPaused() && saves.canSaveThese(),
    }),
    tick,
    hasCrashed: (): boolean => mode === 'crashed',
    pause,
    play,
    watch,
    step,
    /** Pauses on a frame of the tape. Call it as often as you like: the newest wins. It never rejects. */
    seek(frame: number): Promise<void> {
      missed = undefined;
      return seek({ frame, mode: 'paused' });
    },
    open,
    /** The whole tape, wherever on it the game stands. */
    tape: (): Tape => tapeOf(inUse),
    saveThese: (): void => void (isLiveOrPaused() && saves.saveThese()),
    dismiss: notify,
    restart,
    stop,
  };
}
