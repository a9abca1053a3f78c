import { staysOf } from '../flow/inspect.ts';
import { isEdge } from '../input/edges.ts';
import type { Events, GameEvent } from '../scene.ts';
import type { Deck } from '../tape/deck.ts';
import { MAX_EVENTS } from '../tape/format.ts';
import { nameOf } from '../testing/names.ts';
import { describe } from './describe.ts';
import { watchMoves } from './lost-moves.ts';
import type { Panel } from './panel.ts';

/** Milliseconds between refreshes of the panel's text. */
const REFRESH = 200;

const STEP_SECONDS = 1 / 60;

/** Shows where a game stands. `milliseconds` is what a frame of it takes. */
export function showState<S>(
  panel: Panel,
  { runner, frames, stacks }: Deck<S>,
  milliseconds?: number,
): void {
  if (!runner) return;
  const live = staysOf(runner).map(({ scene }) => nameOf(scene));
  // A crash has emptied the stack, so show it as it last was.
  const stack = live.length ? live : (stacks.at(-1)?.slice(1) ?? []);
  panel.show({
    time: `frame ${frames}${milliseconds === undefined ? '' : `, ${milliseconds.toFixed(2)} ms each`}`,
    stack: stack.length ? `stack: ${stack.join(' > ')}` : '',
    shared: describe(runner.shared as object),
  });
}

/** Has a deck play live input, under the panel's Pause and Step. `actions` are the other buttons. */
export function playLive<S>(
  deck: Deck<S>,
  panel: Panel,
  actions: Record<string, () => void>,
  signal: AbortSignal,
): void {
  const lostMove = watchMoves(signal);
  let paused = false;
  let stepping = false;
  /** What was pressed during a pause, for the next step to see. */
  let waiting: GameEvent[] = [];
  let spent = { milliseconds: 0, frames: 0, since: -Infinity };

  function setPaused(value: boolean): void {
    paused = value;
    panel.offer({
      [paused ? 'Resume' : 'Pause']: () => setPaused(!paused),
      Step() {
        if (!paused) setPaused(true);
        stepping = true;
      },
      ...actions,
    });
  }

  function play(events: Events, dt: number): void {
    const [changes, end] = [deck.stacks.length, deck.end];
    const began = performance.now();
    deck.play(waiting.length ? [...waiting.splice(0), ...events] : events, dt);
    const now = performance.now();

    // A factory may keep a move for later, so a frame that changed the scene is not judged.
    const lost = lostMove();
    if (lost && changes === deck.stacks.length && deck.end === 'open') {
      panel.notify(
        `${lost}() was made on frame ${deck.frames}, but no move was returned. Write "return ${lost}(…)".`,
      );
    }
    if (end !== deck.end)
      panel.notify('The tape is full. A reload comes back to this point, and no further.');

    spent.milliseconds += now - began;
    spent.frames++;
    if (paused || now - spent.since > REFRESH) {
      showState(panel, deck, spent.milliseconds / spent.frames);
      spent = { milliseconds: 0, frames: 0, since: now };
    }
  }

  deck.drive = (events, dt) => {
    if (!paused) play(events, dt);
    else if (stepping) play(events, STEP_SECONDS);
    else waiting = [...waiting, ...events.filter(isEdge)].slice(-MAX_EVENTS / 2);
    stepping = false;
  };
  setPaused(false);
}
