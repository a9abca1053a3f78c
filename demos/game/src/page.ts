// What the game needs of the page. Scenes hear of it by events, so tests and replays need no browser.
import type { Plugin } from 'scenelet';
import type { Shared } from './shared.ts';

declare module 'scenelet' {
  interface CustomEvents {
    fullscreen: { state: Shared['fullscreen'] };
    /** A fullscreen that the game did not ask for has ended, such as a portal's or that of F11. */
    windowed: object;
    /** How much of each edge a notch or a round corner takes, as a share of the window. */
    insets: { top: number; right: number; bottom: number; left: number };
  }
}

/** The whole page goes fullscreen, as it holds both the canvas and the name's input. */
export function toggleFullscreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser refuses unless a tap or a key asked for it, and the option then stays as it was.
  change.catch(console.warn);
}

export const watchFullscreen: Plugin = ({ emit, signal }) => {
  const tell = (): void => {
    const state = document.fullscreenElement ? 'on' : 'off';
    emit({ type: 'fullscreen', state: document.fullscreenEnabled ? state : 'unavailable' });
  };
  document.addEventListener('fullscreenchange', tell, { signal });
  const display = matchMedia('(display-mode: fullscreen)');
  display.addEventListener('change', () => display.matches || emit({ type: 'windowed' }), {
    signal,
  });
  tell();
};

/** Measures the element that index.html lays over the safe part of the screen. */
export const watchInsets: Plugin = ({ emit, signal }) => {
  const safe = document.querySelector('#safe-area');
  if (!safe) return;
  const tell = (): void => {
    const { top, right, bottom, left } = safe.getBoundingClientRect();
    // A hidden page has no size.
    if (right <= left || bottom <= top) return;
    emit({
      type: 'insets',
      top: top / innerHeight,
      right: 1 - right / innerWidth,
      bottom: 1 - bottom / innerHeight,
      left: left / innerWidth,
    });
  };
  const observer = new ResizeObserver(tell);
  observer.observe(safe);
  signal.addEventListener('abort', () => observer.disconnect());
  // Half a turn moves the notch, and changes no size.
  screen.orientation?.addEventListener('change', tell, { signal });
};
