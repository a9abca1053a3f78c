import { listen } from '../browser/listen.ts';
import type { Options, Plugin, Scene, WithShared } from '../scene.ts';
import { createDeck } from '../tape/deck.ts';
import type { Tape } from '../tape/format.ts';
import { createPlayer } from '../tape/player.ts';
import { createBookmark } from './bookmark.ts';
import { catchUp } from './catch-up.ts';
import { playLive, showState } from './controls.ts';
import { createPanel } from './panel.ts';
import { freshSeed, runDeck, type RecordedGame } from './record.ts';
import { guardSaves } from './save-guard.ts';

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
  { onReplay, plugins = [], ...options }: DevOptions<S> & { shared?: S } = {},
): RecordedGame<S> {
  const panel = createPanel();
  const bookmark = createBookmark(options.canvas?.id ?? '', panel.notify);
  const earlier = bookmark.read();
  const deck = createDeck(factory, earlier?.seed ?? freshSeed(), earlier?.shared);
  let replaying = !!earlier;

  // Until a replay has succeeded the old tape stays, so that undoing a bad edit brings you back.
  const keepPlace = (): void =>
    void (replaying || bookmark.write(deck.over ? undefined : deck.tape()));
  const actions = {
    Restart(): void {
      bookmark.discard();
      location.reload();
    },
    'Save tape': () => download(earlier && replaying ? earlier : deck.tape()),
  };

  const saves = earlier && guardSaves(plugins);

  const attach: Plugin<S> = ({ signal }) => {
    listen(signal, window, 'pagehide', keepPlace);
    listen(signal, document, 'visibilitychange', keepPlace);
    signal.addEventListener('abort', keepPlace);
    if (!earlier || !saves) return playLive(deck, panel, actions, signal);

    const player = createPlayer(earlier, deck);
    const playOn = (): void => {
      player.release();
      replaying = false;
      const unsaved = saves.release().join(', ');
      panel.notify(
        unsaved &&
          `The replay gave other values than the save has, so these are not saved until you Restart: ${unsaved}`,
      );
      onReplay?.(false);
      playLive(deck, panel, actions, signal);
    };
    panel.offer(actions);
    onReplay?.(true);
    catchUp(deck, earlier, player, bookmark, (problem) => {
      showState(panel, deck);
      if (!problem) return playOn();
      panel.notify(`${problem}.\nUndo the edit, or Restart for a fresh start.`);
      if (!deck.over) panel.offer({ ...actions, 'Play on': () => (deck.drive = playOn) });
    });
  };

  let game: RecordedGame<S>;
  try {
    game = runDeck(deck, { ...options, plugins: [...(saves?.plugins ?? plugins), attach] });
  } catch (error) {
    panel.remove();
    throw error;
  }

  const done = game.done
    .then(
      (shared) => {
        // A replay that quit too soon leaves the panel, which says so.
        if (!(replaying && deck.over)) panel.remove();
        return shared;
      },
      (error: unknown) => {
        showState(panel, deck);
        const who = replaying ? 'The replay' : 'The game';
        panel.notify(
          `${who} threw on frame ${deck.frames}. ${String(error)}\nFix it, or Restart for a fresh start.`,
        );
        panel.offer(actions);
        throw error;
      },
    )
    .finally(() => replaying && onReplay?.(false));
  return { ...game, done };
}

function download(tape: Tape): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(tape)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'game.tape.json' }).click();
  URL.revokeObjectURL(href);
}
