// The phone's Back, which a page hears of through a `CloseWatcher`. With no watcher, it leaves the page.
import { listen } from '../../browser/listen.ts';
import { onSuspension } from '../../browser/suspend.ts';
import type { Loop } from '../../loop.ts';
import { stateOf } from '../../state.ts';
import type { Layer } from '../page/layer.ts';

interface BackWatch {
  /** Takes a menu's Back button. The phone's Back clicks a frame's last one, while that is in the page. */
  readonly follow: (button: HTMLElement) => void;
  /** Leaves Back to the browser until the game's next frame. */
  readonly unwatch: () => void;
}

export const backWatchOf = (layer: Layer): BackWatch =>
  stateOf(layer.loop, 'back', () => watchBack(layer));

/** For a game that stands still, and so has no frame in which to give Back up. */
export function unwatchBack(loop: Loop): void {
  (loop.states.back as BackWatch | undefined)?.unwatch();
}

function watchBack({ loop, onUpdate }: Layer): BackWatch {
  const { signal } = loop.life;
  let button: HTMLElement | undefined;
  let watcher: CloseWatcher | undefined;
  let isEscape = false;

  function unwatch(): void {
    watcher?.destroy();
    watcher = undefined;
  }

  // Escape closes a watcher too, but a menu gets that as a key, and its `controls` say what it does.
  listen(signal, window, 'keydown', (event) => (isEscape = event.key === 'Escape'), true);
  listen(signal, window, 'keyup', () => (isEscape = false), true);
  onSuspension(loop.host, signal, unwatch);
  onUpdate.push(() => {
    if (!button?.isConnected) unwatch();
    else if (!watcher && window.CloseWatcher) {
      watcher = new CloseWatcher({ signal });
      watcher.onclose = () => {
        // A watcher closes once, so the next frame makes another.
        unwatch();
        if (!isEscape) button?.click();
      };
    }
  });
  return { follow: (element) => (button = element), unwatch };
}
