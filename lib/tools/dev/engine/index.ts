// The engine is `dev` without its panel. This file joins its parts, and starts and stops them.
import { listen } from '../../../browser/listen.ts';
import { onSuspension } from '../../../browser/suspend.ts';
import { createBookmark } from '../bookmark.ts';
import type { Surroundings } from '../playthrough.ts';
import { addSaves } from '../saves.ts';
import { addFastForward } from '../seek/fast-forward.ts';
import { createCurrent } from './current.ts';
import { createGoals } from './goals.ts';
import { createModes } from './modes.ts';
import { createNotices } from './notices.ts';
import { createOpener } from './opener.ts';
import type { Listener, Parts } from './parts.ts';
import { goalOf, keepPlace } from './place.ts';

export type Engine = ReturnType<typeof createEngine>;
export type DevState = ReturnType<Engine['state']>;

/**
 * Call it before the host's plugins start. All of the game's code runs in the host's `guard`, so a
 * `stop()` from that code ends `dev` only once the code has returned.
 */
export function createEngine(
  { host, factory, shared, omit }: Pick<Surroundings, 'host' | 'factory' | 'shared' | 'omit'>,
  listener: Listener,
) {
  const { life } = host;
  const { notices, notify } = createNotices(listener.onChange);
  const bookmark = createBookmark(host.ctx.canvas.id, notify);
  const place = bookmark.read();
  const saves = addSaves(host, notify, place);
  const fastForward = addFastForward(host);
  const beforeFrame = (): void => saves.beforeFrame();
  const surroundings = { host, factory, shared, omit, fastForward, notify, beforeFrame };
  const current = createCurrent(surroundings, saves, place);
  const goals = createGoals();
  const opener = createOpener(current, goals, notify);
  const parts: Parts = {
    host,
    listener,
    notify,
    bookmark,
    saves,
    fastForward,
    current,
    goals,
    opener,
  };
  const modes = createModes(parts, place ? 'seeking' : 'playing', onQuit);
  const hasCrashed = (): boolean => modes.mode() === 'crashed';

  /** Starts the game, or goes back to where it was before the page reloaded. */
  function start(): void {
    life.beforeEnd.push(modes.beforeEnd);
    onSuspension(host, life.signal, listener.onChange);
    listen(life.signal, window, 'pagehide', () => keepPlace(parts));
    listen(life.signal, document, 'visibilitychange', () => keepPlace(parts));
    if (place) listener.onReplay(true);
    bookmark.setReplaying(!!place);
    current.begin();
    if (place) return void modes.seek(goalOf(place));
    fastForward.show();
    // So that storage which is full is known of before an edit.
    keepPlace(parts);
    if (current.game().isOver()) modes.finish();
  }

  function stop(): void {
    if (life.isEnding()) return;
    keepPlace(parts);
    life.stop();
    // If the game's own code has called this, the host is still waiting, and no more scenes may run.
    current.game().end();
  }

  function onQuit(): void {
    bookmark.discard();
    stop();
  }

  /** How things stand now. It is cheap. */
  function state() {
    const game = current.game();
    return {
      mode: modes.mode(),
      // While it waits for a load, the game runs on beyond its tape.
      frame: Math.min(current.frames(), current.length()),
      target: modes.target(),
      length: current.length(),
      /** Each change of the stack on the whole tape: its frame, and then the names from `named`. */
      changes: current.inUse().tape?.stacks ?? game.recorder.stacks,
      stack: game.stack(),
      locals: game.locals,
      shared: shared.current(),
      isWaitingForLoad: modes.isWaitingForLoad(),
      hasParted: modes.mode() === 'paused' && !!game.player()?.difference(),
      isSuspended: host.suspensions.size > 0,
      crash: hasCrashed() ? game.crash() : undefined,
      notices,
      canSaveThese: modes.isLiveOrPaused() && saves.canSaveThese(),
    };
  }

  return {
    start,
    stop,
    state,
    hasCrashed,
    tape: current.tape,
    tick: modes.tick,
    pause: modes.pause,
    play: modes.play,
    watch: modes.watch,
    step: modes.step,
    /** Pauses on a frame of the tape. Call it as often as you like: the newest wins. It never rejects. */
    seek(frame: number): Promise<void> {
      goals.forgetMissed();
      return modes.seek({ frame, mode: 'paused' });
    },
    /** Plays a file's tape in place of this one. */
    open(text: string, name: string): void {
      const tape = opener.open(text, name, hasCrashed());
      if (tape) void modes.seek({ frame: tape.length, mode: 'paused' });
    },
    saveThese: (): void => {
      if (modes.isLiveOrPaused()) saves.saveThese();
    },
    dismiss: notify,
    /** Forgets the tape, and reloads the page for a fresh game. The save stays. */
    restart: (): void => {
      bookmark.discard();
      location.reload();
    },
  };
}
