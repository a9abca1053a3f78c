import type { Size } from '../../scene.ts';
import { CHARACTER_WIDTH } from '../tape/line-counts.ts';
import { tagged } from './convert.ts';
import { alphaOfColor, coverOf, opacityOf, type Gradients } from './cover.ts';
import { boxOf, contains, intersect, multiply, type Box } from './geometry.ts';
import { boundsOf, copy, cover, erase, mayHide, write, type Screen } from './screen.ts';
import {
  alignOf,
  alphaOf,
  baselineOf,
  directionOf,
  fillOf,
  fontOf,
  modeOf,
  strokeOf,
  type Methods,
  type StateTracker,
} from './state.ts';
import type { Parse } from './styles.ts';

/** What a context has in common with the pictures that are taken of it. */
export interface CanvasGroup {
  /** By canvas. */
  readonly screens: WeakMap<object, Screen>;
  readonly gradients: Gradients;
  readonly parserOf: (takes: string) => Parse;
  /** Says who is drawing now. */
  owner?: () => unknown;
}

/** How much of a line's height lies above each baseline. */
const ABOVE: Readonly<Record<string, number>> = {
  top: 0,
  hanging: 0.1,
  middle: 0.5,
  alphabetic: 0.8,
  ideographic: 1,
  bottom: 1,
};

/**
 * Returns the 2D methods that matter without pixels. They follow what happens to the text on
 * `screen`, and what they return stands in for a real answer. A `real` context measures the text.
 */
export function followDrawing(
  screen: Screen,
  tracker: StateTracker,
  group: CanvasGroup,
  real?: CanvasRenderingContext2D,
): Methods {
  /** The rectangles in the current path. Other shapes hide and clip nothing. */
  let path: Box[] = [];

  const place = (x: number, y: number, width: number, height: number): Box =>
    boxOf(tracker.state.matrix, x, y, width, height);

  /** Most drawing comes after a frame's background and before its text, and so changes nothing here. */
  const hasNothingToHide = (): boolean =>
    screen.opaque && !screen.texts.length && modeOf(tracker.state) !== 'copy';

  function fill(area: Box): void {
    const { state } = tracker;
    if (modeOf(state) === 'copy') erase(screen, state.clip ?? boundsOf(screen));
    if (!mayHide(screen, area)) return;
    const covered = coverOf(state, area, opacityOf(fillOf(state), group.gradients));
    cover(screen, covered.area, covered.alpha);
  }

  const writerIn =
    (paintOf: typeof fillOf) =>
    (text: string, x: number, y: number, maxWidth = Infinity): void => {
      const { state } = tracker;
      const [align, baseline, paint] = [alignOf(state), baselineOf(state), paintOf(state)];
      const size = sizeOfFont(fontOf(state));
      const width = Math.min(text.length * size * CHARACTER_WIDTH, maxWidth);
      const rightEnd = directionOf(state) === 'rtl' ? 'start' : 'end';
      const left = align === 'center' ? 0.5 : align === 'right' || align === rightEnd ? 1 : 0;
      const above = ABOVE[baseline] ?? 0;
      const measured = real ? Math.min(real.measureText(text).width, maxWidth) : width;
      const line = place(x - left * measured, y - above * size, measured, size);
      const extent = intersect(line, state.clip);
      // Where a click lands must not move, so the box knows only three baselines.
      const roughlyAbove = baseline === 'hanging' ? 0 : Math.min(above, 0.8);
      const box = place(x - left * width, y - roughlyAbove * size, width, size);
      const anchor = place(x, y, 0, 0);
      const color = typeof paint === 'string' ? paint : '';
      const alpha = alphaOf(state) * (color ? alphaOfColor(color) : 1);
      const owner = group.owner?.();
      write(screen, { text, box, extent, anchor, alpha, color, owner, veiled: false }, state.clip);
    };

  function drawImage(image: Size, ...numbers: number[]): void {
    const { state } = tracker;
    const source = 'getContext' in image ? group.screens.get(image) : undefined;
    if (!source && hasNothingToHide()) return;
    if (modeOf(state) === 'copy' && source !== screen)
      erase(screen, state.clip ?? boundsOf(screen));

    const [x = 0, y = 0, width = image.width, height = image.height] = numbers.slice(-4);
    const area = intersect(place(x, y, width, height), state.clip);
    if (source) {
      const cut = numbers.slice(0, -4);
      const [left = 0, top = 0, cutWidth = image.width, cutHeight = image.height] = cut;
      const [a, d] = [width / cutWidth, height / cutHeight];
      const toTarget = { a, b: 0, c: 0, d, e: x - left * a, f: y - top * d };
      copy(screen, source, multiply(state.matrix, toTarget), alphaOf(state), area);
    } else if (contains(area, boundsOf(screen))) {
      // An image that fills the screen is a background. A smaller one may be mostly clear.
      cover(screen, area, coverOf(state, area, 1).alpha);
    }
  }

  const addRectangle = (x: number, y: number, width: number, height: number): void =>
    void path.push(place(x, y, width, height));

  return {
    ...tracker.methods,
    reset() {
      tracker.methods.reset();
      path = [];
      erase(screen, boundsOf(screen));
    },
    setLineDash: (dash: number[]) => void (tracker.state.dash = [...dash]),
    beginPath() {
      if (path.length) path = [];
    },
    rect: addRectangle,
    roundRect: addRectangle,
    clip(shape?: unknown) {
      const [only] = path;
      if (only && path.length === 1 && typeof shape !== 'object') {
        tracker.state.clip = intersect(only, tracker.state.clip);
      }
    },
    fill(shapeOrRule: unknown = 'nonzero') {
      if (shapeOrRule === 'nonzero') for (const area of path) fill(area);
    },
    fillRect(x: number, y: number, width: number, height: number) {
      if (!hasNothingToHide()) fill(place(x, y, width, height));
    },
    clearRect: (x: number, y: number, width: number, height: number) =>
      erase(screen, intersect(place(x, y, width, height), tracker.state.clip)),
    fillText: writerIn(fillOf),
    strokeText: writerIn(strokeOf),
    drawImage,
    measureText(text: string) {
      const size = sizeOfFont(fontOf(tracker.state));
      const width = text.length * size * CHARACTER_WIDTH;
      const [ascent, descent] = [size * 0.8, size * 0.2];
      return tagged('TextMetrics', {
        width,
        actualBoundingBoxLeft: 0,
        actualBoundingBoxRight: width,
        actualBoundingBoxAscent: ascent,
        actualBoundingBoxDescent: descent,
        fontBoundingBoxAscent: ascent,
        fontBoundingBoxDescent: descent,
      });
    },
  };
}

function sizeOfFont(font: string): number {
  const end = font.indexOf('px');
  return end < 0 ? 10 : parseFloat(font.slice(font.lastIndexOf(' ', end) + 1, end));
}
