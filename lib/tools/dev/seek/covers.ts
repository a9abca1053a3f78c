import type { Size } from '../../../scene.ts';
import { coverOf, opacityOf, type Gradients } from '../../fake-canvas/cover.ts';
import { boxOf, contains } from '../../fake-canvas/geometry.ts';
import { fillOf, modeOf, type State } from '../../fake-canvas/state.ts';

/** Rounding can leave a scaled rectangle this many pixels short. */
const SLACK = 1e-6;

const MAX_COLORS = 1000;

/** Whether a call is sure to leave nothing of what a canvas showed. */
export type CoverTest = (state: State, args: unknown[], size: Size) => boolean;

/** Returns a test for each method that can cover a canvas. `probe` is a spare context. */
export function createCoverTests(
  probe: CanvasRenderingContext2D,
  gradients: Gradients,
): Record<string, CoverTest> {
  const opacities = new Map<unknown, number>();

  /** Only the browser knows which texts are colors. It ignores the others. */
  function opacityOfFill(state: State): number {
    const style = fillOf(state);
    if (typeof style !== 'string') return opacityOf(style, gradients, 0);
    if (opacities.size > MAX_COLORS) opacities.clear();
    if (!opacities.has(style)) {
      probe.fillStyle = 'transparent';
      probe.fillStyle = style;
      opacities.set(style, opacityOf(probe.fillStyle, gradients));
    }
    return opacities.get(style) as number;
  }

  return {
    clearRect: (state, args, size) => covers(state, args, size, erases),
    fillRect: (state, args, size) => covers(state, args, size, opacityOfFill),
    // Any image may have holes, so only a copy covers.
    drawImage: (state, args, size) =>
      modeOf(state) === 'copy' && covers(state, args.slice(-4), size, erases),
  };
}

const erases = (): 'erases' => 'erases';

function covers(
  state: State,
  args: unknown[],
  { width, height }: Size,
  opacity: (state: State) => number | 'erases',
): boolean {
  const box = boxOf(state.matrix, ...(args as [number, number, number, number]));
  const whole = { left: SLACK, top: SLACK, right: width - SLACK, bottom: height - SLACK };
  if (!contains(box, whole)) return false;
  const { area, alpha } = coverOf(state, box, opacity(state));
  return alpha === 1 && contains(area, whole);
}
