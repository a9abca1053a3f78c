// A phone's keyboard can make the window shorter. The canvas then keeps its size, and slides to show
// the field. An animation does both, as it overrides the canvas's CSS without changing it.
import { listen } from '../../browser/listen.ts';
import type { Layer } from '../page/layer.ts';

/** How long a keyboard may take to close, in seconds. */
const CLOSING = 0.5;
/** In CSS pixels, less than any keyboard's height, and more than a guess at the window's is off by. */
const GUESS_MARGIN = 100;

/** The window as it is with no keyboard, and the CSS that keeps the canvas at its size there. */
interface FullWindow {
  readonly width: number;
  readonly height: number;
  readonly size: { minWidth?: string; minHeight?: string; maxHeight?: string };
  /** A window that is at least this high has no keyboard. */
  readonly leastHeight: number;
}

/** `typedIn` returns the input that has the focus. */
export function allowForKeyboard(layer: Layer, typedIn: () => HTMLElement | undefined): void {
  const { host, life } = layer.loop;
  const { canvas } = host.ctx;
  const computed = getComputedStyle(canvas);
  let full: FullWindow | undefined;
  let fullMaxHeight = '';
  /** How many pixels the canvas's CSS lost for each pixel that the keyboard took from the window. */
  let rates = { height: 0, maxHeight: 0 };
  let kept: { animation: Animation; lift: number; shown?: string } | undefined;
  let closedAt = 0;

  function keep(lift: number, shown?: string): void {
    const slide: Keyframe = { offset: 1, translate: `0 ${-lift}px`, composite: 'add' };
    kept?.animation.cancel();
    const animation = canvas.animate([{ ...full?.size, offset: 1 }, slide], { fill: 'both' });
    kept = { animation, lift, shown };
  }

  function measureRates({ height, size }: FullWindow): typeof rates {
    const rate = (before = '', now: string): number =>
      (parseFloat(before) - parseFloat(now)) / (height - innerHeight) || 0;
    return {
      height: rate(size.minHeight, computed.height),
      maxHeight: rate(fullMaxHeight, computed.maxHeight),
    };
  }

  /**
   * No browser tells how high the window would be with no keyboard. But a turn only swaps the screen's
   * sides, and the browser's bars take the same room, so the window's width plus its height is the same.
   */
  function afterTurn(before: FullWindow): FullWindow | undefined {
    const height = before.width + before.height - innerWidth;
    if (before.width > before.height === innerWidth > height) return undefined;
    const grown = (name: keyof typeof rates): string =>
      `${parseFloat(computed[name]) + rates[name] * (height - innerHeight)}px`;
    const size = rates.maxHeight
      ? { maxHeight: grown('maxHeight') }
      : { minHeight: grown('height') };
    return { width: innerWidth, height, size, leastHeight: height - GUESS_MARGIN };
  }

  function followWindow(): void {
    const now = performance.now() / 1000;
    // A press that takes the focus must find the game in the same place when it ends.
    if (typedIn() || host.queue.holds.size) closedAt = now + CLOSING;
    if (kept && full && innerWidth !== full.width) {
      kept.animation.cancel();
      full = afterTurn(full);
      keep(0);
    }
    if (innerWidth === full?.width && innerHeight < full.leastHeight && now < closedAt) {
      if (kept) return;
      rates = measureRates(full);
      keep(0);
      return;
    }
    kept?.animation.cancel();
    kept = full = undefined;
    if (!typedIn()) return;
    const size = { minWidth: computed.width, minHeight: computed.height };
    full = { width: innerWidth, height: innerHeight, size, leastHeight: innerHeight };
    fullMaxHeight = computed.maxHeight;
  }

  /** Once for each place of the field, so that the player can still scroll the page. */
  function showField(): void {
    const input = typedIn();
    if (!input || !kept) return;
    const place = `${innerHeight} ${input.offsetTop}`;
    if (kept.shown === place) return;
    input.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    const { top, bottom } = input.getBoundingClientRect();
    keep(Math.min(top + kept.lift, Math.max(bottom + kept.lift - innerHeight, 0)), place);
  }

  listen(life.signal, window, 'resize', followWindow);
  life.signal.addEventListener('abort', () => kept?.animation.cancel());
  layer.onUpdate.push(followWindow, showField);
}
