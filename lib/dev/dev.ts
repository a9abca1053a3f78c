import { listen } from '../browser/listen.ts';
import type { SavedFields, Session } from '../core/types.ts';
import type { Options, Scene, WithShared } from '../scene.ts';
import type { OldTape } from '../tape/format-1.ts';
import type { Tape } from '../tape/format.ts';
import { addPlayer } from '../tape/player.ts';
import { addRecorder, type Recorder } from '../tape/recorder.ts';
import { addTool } from '../tape/tools.ts';
import { createBookmark } from './bookmark.ts';
import { playLive, showState } from './controls.ts';
import { addFastForward } from './fast-forward.ts';
import { createPanel } from './panel.ts';
import { freshSeed, runRecorded, type RecordedGame } from './record.ts';

export interface DevOptions<S = unknown> extends Options<S> {
  /** Called with `true` before a replay and `false` after it, so that a game can mute itself. */
  onReplay?: (active: boolean) => void;
}

/**
 * Stands in for `run(factory(), options)` while you work. It adds a panel, and after a page reload
 * it replays your input on the new code, so that an edit brings you back to where you were.
 *
 * @example
 * dev(title, { shared: { highScore: 0 }, onReplay: (active) => sound.mute(active) });
 */
export function dev<S>(
  factory: () => Scene<S>,
  ...rest: WithShared<S, DevOptions<NoInfer<S>>>
): RecordedGame<S>;
export function dev<S>(
  factory: () => Scene<S>,
  { onReplay, ...options }: DevOptions<S> & { shared?: S } = {},
): RecordedGame<S> {
  const panel = createPanel();
  const bookmark = createBookmark(options.canvas?.id ?? '', panel.notify);
  const earlier = bookmark.read();
  let recorder: Recorder;
  let replaying = !!earlier;

  // Until a replay has succeeded the old tape stays, so that undoing a bad edit brings you back.
  const keepPlace = (): void =>
    void (replaying || bookmark.write(recorder.hasQuit() ? undefined : recorder.tape()));
  const actions = {
    Restart(): void {
      bookmark.discard();
      location.reload();
    },
    'Save tape': () => download(earlier && replaying ? earlier : recorder.tape()),
  };

  /** What the game does with a frame of the clock: replay, wait, or play. */
  let frame: ((dt: number) => void) | undefined;

  function attach(session: Session<S>): Recorder {
    const { _signal: signal } = session;
    listen(signal, window, 'pagehide', keepPlace);
    listen(signal, document, 'visibilitychange', keepPlace);
    signal.addEventListener('abort', keepPlace);
    if (earlier) replay(session, earlier);
    else {
      recorder = addRecorder(session, factory, freshSeed());
      frame = playLive(session, recorder, panel, actions);
    }
    addTool(session, () => ({ _frame: (dt) => frame?.(dt) }));
    return recorder;
  }

  function replay(session: Session<S>, tape: Tape | OldTape): void {
    const player = addPlayer(session, factory, tape);
    const fastForward = addFastForward(session);
    const saves: SavedFields[] = [];
    ({ recorder } = player);
    addTool(session, () => ({ _saving: (save) => (save._suspend(), saves.push(save)) }));

    function playOn(): void {
      void player.release();
      replaying = false;
      const changed = saves.flatMap((save) => save._resume()).join(', ');
      panel.notify(changed && `These now have the save's values, not the replay's: ${changed}`);
      onReplay?.(false);
      frame = playLive(session, recorder, panel, actions);
    }

    function finish(problem?: string): void {
      showState(panel, recorder);
      if (!problem) return playOn();
      panel.notify(`${problem}.\nUndo the edit, or Restart for a fresh start.`);
      if (!recorder.hasQuit()) panel.offer({ ...actions, 'Play on': () => (frame = playOn) });
    }

    /** Replays as fast as it can, and stops only for a load's tasks. */
    function catchUp(): void {
      frame = undefined;
      bookmark.setReplaying(true);
      try {
        fastForward(player, tape.length);
      } finally {
        bookmark.setReplaying(false);
      }
      if (player.finished()) return finish(player.difference());
      player.endTasks().then(
        () => (frame = catchUp),
        (error: Error) => finish(error.message),
      );
    }

    panel.offer(actions);
    onReplay?.(true);
    frame = catchUp;
  }

  let game: RecordedGame<S>;
  try {
    game = runRecorded(options, attach);
  } catch (error) {
    panel.remove();
    throw error;
  }

  const done = game.done
    .then(
      (shared) => {
        // A replay that quit too soon leaves the panel, which says so.
        if (!(replaying && recorder.hasQuit())) panel.remove();
        return shared;
      },
      (error: unknown) => {
        showState(panel, recorder);
        const who = replaying ? 'The replay' : 'The game';
        panel.notify(
          `${who} threw on frame ${recorder.frames()}. ${String(error)}\nFix it, or Restart for a fresh start.`,
        );
        panel.offer(actions);
        throw error;
      },
    )
    .finally(() => replaying && onReplay?.(false));
  return { ...game, done };
}

function download(tape: Tape | OldTape): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(tape)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'game.tape.json' }).click();
  URL.revokeObjectURL(href);
}
