import { setText } from '../../../ui/page/elements.ts';
import type { DevState } from '../engine/index.ts';
import { button, element } from './dom.ts';
import type { PartContext } from './types.ts';

const isOver = ({ mode }: DevState): boolean => mode === 'crashed' || mode === 'ended';
const isMoving = ({ mode }: DevState): boolean => mode === 'playing' || mode === 'watching';

const OVER = 'The game cannot go on from here. Step back first.';
const WAITING =
  'The tape waits for a load that has failed. Your place comes back once it has loaded.';

/** The label of the button that pauses and plays, and what it will do. */
export function playActionOf(state: DevState): [label: string, hint: string] {
  const { target, length } = state;
  if (state.isWaitingForLoad) return ['Pause', WAITING];
  if (isMoving(state))
    return ['Pause', 'Stops the game on this frame. It stays paused after an edit.'];
  if (isOver(state)) return ['Play from here', OVER];
  const later = length - target;
  if (!later) return ['Resume', 'Goes on from the end of the tape.'];
  const dropped = later === 1 ? 'the frame' : `the ${later} frames`;
  return ['Play from here', `Goes on from frame ${target}, and drops ${dropped} after it.`];
}

/** Why Step can do nothing, if that is so. */
function stepObstacleOf(state: DevState): string | undefined {
  if (state.isWaitingForLoad) return WAITING;
  if (isOver(state)) return OVER;
  if (state.hasParted && state.target < state.length)
    return 'The replay has parted from its recording, and can go no further. Step back, or play from here.';
}

function watchHintOf(state: DevState): string {
  const isStuck = isOver(state) || state.hasParted;
  const from = state.target < state.length && !isStuck ? 'this frame' : 'its start';
  const to = isStuck ? ' up to this frame' : '';
  return `Shows the tape from ${from}${to}, at the recorded speed. It drops no frames.`;
}

function backObstacleOf({ isWaitingForLoad, target }: DevState): string | undefined {
  if (isWaitingForLoad) return WAITING;
  if (!target) return 'This is the start of the tape.';
}

/** A button with an `obstacle` is off, and its tooltip says why. */
function describe(control: HTMLElement, hint: string, obstacle?: string): void {
  control.title = obstacle ?? hint;
  control.ariaDisabled = `${!!obstacle}`;
}

function stepHintOf({ target, length, isSuspended }: DevState): string {
  if (target < length) return 'Goes to the next frame on the tape.';
  if (isSuspended) return 'Pauses. No new frame can play while the game is suspended.';
  return 'Plays one new frame, with the keys that you hold, and pauses.';
}

/** The buttons that pause, play, step and watch. */
export function createTransport({ controls, onUpdate }: PartContext): HTMLElement {
  const backHint = 'Pauses one frame earlier. The tape keeps the later frames.';
  const back = button('Step back', '', () => controls.step(-1));
  const play = button('Pause', '', () =>
    isMoving(controls.state()) ? controls.pause() : controls.play(),
  );
  const forward = button('Step', '', () => controls.step(1));
  const watch = button('Watch', '', controls.watch);
  play.className = 'main';
  watch.id = 'watch';

  onUpdate.push((state) => {
    const [label, hint] = playActionOf(state);
    setText(play, label);
    describe(play, hint, isOver(state) || state.isWaitingForLoad ? hint : undefined);
    describe(back, backHint, backObstacleOf(state));
    describe(forward, stepHintOf(state), stepObstacleOf(state));
    describe(watch, watchHintOf(state), state.isWaitingForLoad ? WAITING : undefined);
  });
  return element('div', { class: 'row transport' }, back, play, forward, watch);
}
