import { connectedPads } from '../plugins/gamepads.ts';
import type { SaveProblem } from './errors.ts';

const WORDS = {
  elsewhere: ['You have played in another tab. Go on from the saved game.', 'Continue here'],
  unreadable: ['Your saved game could not be loaded. It is kept as it is.', 'Play without saving'],
  storage: ['The game could not save. New progress may be lost when you leave.', 'Play on'],
} as const;
const LOSS = 'You have played in another tab. The latest progress here will be lost.';

/** A press that comes this soon was meant for the game. */
const DEAF_MILLISECONDS = 1000;

/**
 * Shows a dialog that tells the player why the game stands still. Returns a function that waits for the
 * next press of its button. It goes at that press, unless a reload follows, and when `signal` aborts.
 */
export function showNotice(
  problem: SaveProblem,
  losesProgress: boolean,
  signal: AbortSignal,
): () => Promise<void> {
  const dialog = document.createElement('dialog');
  const button = document.createElement('button');
  const [words, action] = WORDS[problem];
  const message = losesProgress ? LOSS : words;
  dialog.style.cssText =
    'all:revert;max-width:min(18em,100vw - 5em);border:0;border-radius:.8em;padding:1.2em;box-shadow:0 0 0 100vmax #0008;font:17px/1.4 system-ui;text-align:center';
  button.style.cssText =
    'all:revert;display:block;margin:1em auto 0;border:0;border-radius:.5em;padding:.6em 1.2em;background:#25c;color:#fff;outline-offset:2px;font:inherit';
  dialog.ariaLabel = message;
  // A phone's Back then leaves the page, as it would with no dialog.
  dialog.setAttribute('closedby', 'none');
  dialog.append(message, button);
  button.append(action);
  (document.body ?? document.documentElement).append(dialog);
  // Its own way to take the focus would scroll a page to the game's frame, and an inert dialog takes none.
  dialog.inert = true;
  dialog.showModal();
  dialog.inert = false;
  button.focus({ preventScroll: true });
  document.exitPointerLock?.();

  const readyAt = performance.now() + DEAF_MILLISECONDS;
  const isReady = (): boolean => performance.now() >= readyAt;
  /** A click comes as its key or pointer goes up, which may have gone down too soon. */
  let isEarlyPress = false;
  let wasPadUp = false;
  let onPress: (() => void) | undefined;

  function press(): void {
    button.style.opacity = '.5';
    if (problem !== 'elsewhere') dialog.remove();
    onPress?.();
  }
  function watchPads(): void {
    const isDown = connectedPads().some((pad) => pad?.buttons[0]?.pressed);
    if (isDown && wasPadUp) press();
    wasPadUp = !isDown && isReady() && document.hasFocus();
    if (dialog.isConnected) requestAnimationFrame(watchPads);
  }
  dialog.onkeydown = (event) => {
    event.stopPropagation();
    // These would close the dialog, or scroll the page around a game's frame.
    if (/^(Escape|Arrow|Page|Home|End)/.test(event.key)) event.preventDefault();
    if (event.key === ' ' || event.key === 'Enter') isEarlyPress = !isReady() || event.repeat;
  };
  // A click beside the button has taken its focus.
  dialog.onclick = () => button.focus();
  button.onpointerdown = () => void (isEarlyPress = !isReady());
  button.onclick = () => {
    if (isReady() && !isEarlyPress) press();
    isEarlyPress = false;
  };
  // For a browser that does not know `closedby`.
  dialog.onclose = () => dialog.isConnected && dialog.showModal();
  signal.addEventListener('abort', () => dialog.remove());
  watchPads();

  return () =>
    new Promise((resolve) => {
      button.style.opacity = '';
      onPress = resolve;
    });
}
