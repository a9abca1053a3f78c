import { watchMoves } from '../core/moves.ts';
import type { Session } from '../core/types.ts';
import { entriesOf } from '../tape/inspect.ts';
import type { Recorder } from '../tape/recorder.ts';
import { addTool } from '../tape/tools.ts';
import { nameOf } from '../testing/names.ts';
import { describe } from './describe.ts';
import type { Panel } from './panel.ts';

/** Milliseconds between refreshes of the panel's text. */
const REFRESH = 200;

const STEP_SECONDS = 1 / 60;

/** Shows where a game stands. `milliseconds` is what a frame of it takes. */
export function showState(
  panel: Panel,
  { stack: root, frames, stacks }: Recorder,
  milliseconds?: number,
): void {
  const live = entriesOf(root).map(({ _scene }) => nameOf(_scene));
  // A crash has emptied the stack, so show it as it last was.
  const stack = live.length ? live : (stacks.at(-1)?.slice(1) ?? []);
  panel.show({
    time: `frame ${frames()}${milliseconds === undefined ? '' : `, ${milliseconds.toFixed(2)} ms each`}`,
    stack: stack.length ? `stack: ${stack.join(' > ')}` : '',
    shared: describe(root._shared as object),
  });
}

/** Returns a frame of live input, under the panel's Pause and Step. `actions` are the other buttons. */
export function playLive<S>(
  session: Session<S>,
  recorder: Recorder,
  panel: Panel,
  actions: Record<string, () => void>,
): (dt: number) => void {
  /** The last move that this frame made, and whether it returned any. */
  let made: string | undefined;
  let moved = false;
  addTool(session, () => ({
    _moveMade: (label) => (made = label),
    _moving: (_stack, next) => (moved ||= !!next._perform),
  }));
  let paused = false;
  let stepping = false;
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

  function play(dt: number): void {
    const [changes, end] = [recorder.stacks.length, recorder.end()];
    const began = performance.now();
    [made, moved] = [undefined, false];
    watchMoves(session._tool, () => recorder.play(session._poll(dt), dt));
    const now = performance.now();

    // A factory may keep a move for later, so a frame that changed the scene is not judged.
    const lost = !moved && (made as string | undefined);
    if (lost && changes === recorder.stacks.length && recorder.end() === 'open') {
      panel.notify(
        `${lost}() was made on frame ${recorder.frames()}, but no move was returned. Write "return ${lost}(…)".`,
      );
    }
    if (end !== recorder.end())
      panel.notify('The tape is full. A reload comes back to this point, and no further.');

    spent.milliseconds += now - began;
    spent.frames++;
    if (paused || now - spent.since > REFRESH) {
      showState(panel, recorder, spent.milliseconds / spent.frames);
      spent = { milliseconds: 0, frames: 0, since: now };
    }
  }

  setPaused(false);
  // What is pressed during a pause waits in the queue, for the next step to see.
  return (dt) => {
    if (!paused || stepping) play(paused ? STEP_SECONDS : dt);
    stepping = false;
  };
}
