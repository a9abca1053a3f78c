// Decides what a piece of drawing hides, for the fake context and for a fast replay.
import { intersect, type Box } from './geometry.ts';
import { alphaOf, filterOf, modeOf, type State } from './state.ts';

/** Whether each gradient that has a color is opaque. */
export type Gradients = WeakMap<object, boolean>;

/** What a rectangle with the box `area` hides, and by how much, if its paint has this `opacity` or erases. */
export function coverOf(state: State, area: Box, opacity: number | 'erases') {
  return { area: intersect(area, state.clip), alpha: strengthOf(state, opacity) };
}

function strengthOf(state: State, opacity: number | 'erases'): number {
  const { a, b, c, d } = state.matrix;
  // The box of a tilted rectangle holds more than the rectangle does.
  if (a * b || c * d) return 0;
  if (opacity === 'erases' || modeOf(state) === 'copy') return 1;
  const isPlain = modeOf(state) === 'source-over' && filterOf(state) === 'none';
  return isPlain ? alphaOf(state) * opacity : 0;
}

/** The alpha of a CSS color, from 0 to 1. */
export function alphaOfColor(color: string): number {
  if (color.startsWith('#')) {
    if (color.length === 5) return parseInt(color.slice(4), 16) / 15;
    return color.length === 9 ? parseInt(color.slice(7), 16) / 255 : 1;
  }
  if (color === 'transparent') return 0;
  const [, alpha = '1', percent] = /(?:\/|,.*,.*,)\s*([\d.e-]+)(%?)\s*\)$/.exec(color) ?? [];
  return Math.min(Number(alpha) / (percent ? 100 : 1), 1);
}

/** The opacity of a fill style. A gradient with a translucent color has none, and others have `unknown`. */
export function opacityOf(style: string | object, gradients: Gradients, unknown = 1): number {
  return typeof style === 'string' ? alphaOfColor(style) : Number(gradients.get(style) ?? unknown);
}

/** Keeps in `gradients` whether all the colors that `gradient` gets are opaque. */
export function watchGradient(gradient: CanvasGradient, gradients: Gradients): CanvasGradient {
  const add = gradient.addColorStop.bind(gradient);
  gradient.addColorStop = (offset, color) => {
    add(offset, color);
    gradients.set(gradient, gradients.get(gradient) !== false && alphaOfColor(color) === 1);
  };
  return gradient;
}
