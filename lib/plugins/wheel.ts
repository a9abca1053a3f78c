import type { Plugin } from '../scene.ts';

/** A line of scrolling is taken to be this many pixels. */
const LINE = 16;

/**
 * Returns a plugin that sends the mouse wheel to the game as `wheel` events, in pixels. The wheel
 * then no longer scrolls the page while it is over the canvas.
 *
 * @example
 * run(map(), { plugins: [wheel()] });
 */
export function wheel(): Plugin {
  return ({ ctx: { canvas }, signal, emit }) => {
    const turn = (event: WheelEvent): void => {
      // With Control it zooms the page, which is a browser shortcut.
      if (event.ctrlKey) return;
      event.preventDefault();
      // The deltas first: Firefox answers in lines if it is asked for the mode before them.
      const { deltaX, deltaY, deltaMode } = event;
      const pixels = [1, LINE, canvas.clientHeight][deltaMode] as number;
      emit({ type: 'wheel', dx: deltaX * pixels, dy: deltaY * pixels });
    };
    canvas.addEventListener('wheel', turn, { signal, passive: false });
  };
}
