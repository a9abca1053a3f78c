import type { Size } from '../scene.ts';
import { alphaOfColor } from './color.ts';
import {
  boxOf,
  contains,
  IDENTITY,
  intersect,
  multiply,
  type Box,
  type Matrix,
} from './geometry.ts';
import { boundsOf, copy, cover, erase, write, type Screen } from './screen.ts';
import {
  alignOf,
  alphaOf,
  baselineOf,
  copyOf,
  fillOf,
  fontOf,
  freshState,
  modeOf,
  type State,
} from './state.ts';

/** With no fonts to measure, a character is taken to be this many ems wide. */
const CHARACTER_WIDTH = 0.55;

/** What a context has in common with the pictures that are taken of it. */
export interface Family {
  /** By canvas. */
  readonly screens: WeakMap<object, Screen>;
  /** The gradients that have a half-clear color. */
  readonly seeThrough: WeakSet<object>;
  /** Says who is drawing now. */
  owner?: () => unknown;
}

export interface Painter {
  state: State;
  /** The 2D methods that matter without pixels. What they return stands in for a real answer. */
  readonly methods: Record<string, (...args: never[]) => unknown>;
}

/** Follows what 2D calls do to a context's state, and to the text on its screen. */
export function createPainter(screen: Screen, family: Family): Painter {
  const saved: State[] = [];
  /** The rectangles in the current path. Other shapes hide and clip nothing. */
  let path: Box[] = [];

  const place = (x: number, y: number, width: number, height: number): Box =>
    boxOf(painter.state.matrix, x, y, width, height);

  function transform(a: number, b: number, c: number, d: number, e: number, f: number): void {
    painter.state.matrix = multiply(painter.state.matrix, a, b, c, d, e, f);
  }

  function fill(area: Box): void {
    const { state } = painter;
    const mode = modeOf(state);
    if (mode === 'copy') erase(screen, state.clip ?? boundsOf(screen));
    // The box of a tilted rectangle holds more than the rectangle does.
    if (state.matrix.b * state.matrix.a || (screen.opaque && !screen.texts.length)) return;
    if (mode === 'source-over' || mode === 'copy') {
      cover(screen, intersect(area, state.clip), alphaOf(state) * opacityOf(fillOf(state), family));
    }
  }

  function writeText(value: unknown, x: number, y: number, maxWidth = Infinity): void {
    const { state } = painter;
    const [align, baseline, color] = [alignOf(state), baselineOf(state), fillOf(state)];
    const text = String(value);
    const size = sizeOfFont(fontOf(state));
    const width = Math.min(text.length * size * CHARACTER_WIDTH, maxWidth);
    const left = align === 'center' ? 0.5 : align === 'right' || align === 'end' ? 1 : 0;
    const above =
      baseline === 'middle' ? 0.5 : baseline === 'top' || baseline === 'hanging' ? 0 : 0.8;
    const box = place(x - left * width, y - above * size, width, size);
    write(
      screen,
      {
        text,
        box,
        anchor: place(x, y, 0, 0),
        alpha: alphaOf(state),
        color: typeof color === 'string' ? color : '',
        owner: family.owner?.(),
        veiled: false,
      },
      state.clip,
    );
  }

  function drawImage(image: Size, ...numbers: number[]): void {
    const { state } = painter;
    const source = family.screens.get(image);
    if (modeOf(state) === 'copy' && source !== screen)
      erase(screen, state.clip ?? boundsOf(screen));
    // Most images are sprites on a screen that has no text yet.
    if (!source && screen.opaque && !screen.texts.length) return;

    const [x = 0, y = 0, width = image.width, height = image.height] = numbers.slice(-4);
    const area = intersect(place(x, y, width, height), state.clip);
    if (source) {
      const [left = 0, top = 0, cutWidth = image.width, cutHeight = image.height] = numbers.slice(
        0,
        -4,
      );
      const [zoomX, zoomY] = [width / cutWidth, height / cutHeight];
      const toTarget = multiply(
        state.matrix,
        zoomX,
        0,
        0,
        zoomY,
        x - left * zoomX,
        y - top * zoomY,
      );
      copy(screen, source, toTarget, alphaOf(state), area);
    } else if (contains(area, boundsOf(screen))) {
      // An image that fills the screen is a background. A smaller one may be mostly clear.
      cover(screen, area, alphaOf(state));
    }
  }

  const addRectangle = (x: number, y: number, width: number, height: number): void =>
    void path.push(place(x, y, width, height));

  const painter: Painter = {
    state: freshState(),
    methods: {
      save: () => void saved.push(copyOf(painter.state)),
      restore: () => void (painter.state = saved.pop() ?? painter.state),
      reset() {
        painter.state = freshState();
        saved.length = path.length = 0;
        erase(screen, boundsOf(screen));
      },
      transform,
      translate: (x: number, y: number) => transform(1, 0, 0, 1, x, y),
      scale: (x: number, y: number) => transform(x, 0, 0, y, 0, 0),
      rotate: (angle: number) =>
        transform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0),
      resetTransform: () => void (painter.state.matrix = IDENTITY),
      setTransform(
        first: number | Partial<Matrix> = {},
        ...rest: [number, number, number, number, number]
      ) {
        painter.state.matrix = IDENTITY;
        if (typeof first === 'number') return transform(first, ...rest);
        const { a = 1, b = 0, c = 0, d = 1, e = 0, f = 0 } = first;
        transform(a, b, c, d, e, f);
      },
      getTransform: () => ({ ...painter.state.matrix }),
      setLineDash: (dash: number[]) => void (painter.state.dash = [...dash]),
      getLineDash: () => [...painter.state.dash],
      beginPath() {
        if (path.length) path = [];
      },
      rect: addRectangle,
      roundRect: addRectangle,
      clip(shape?: unknown) {
        const [only] = path;
        if (only && path.length === 1 && typeof shape !== 'object') {
          painter.state.clip = intersect(only, painter.state.clip);
        }
      },
      fill(shapeOrRule: unknown = 'nonzero') {
        if (shapeOrRule === 'nonzero') for (const area of path) fill(area);
      },
      fillRect: (x: number, y: number, width: number, height: number) =>
        fill(place(x, y, width, height)),
      clearRect: (x: number, y: number, width: number, height: number) =>
        erase(screen, intersect(place(x, y, width, height), painter.state.clip)),
      fillText: writeText,
      strokeText: writeText,
      drawImage,
      measureText(text: unknown) {
        const size = sizeOfFont(fontOf(painter.state));
        const width = String(text).length * size * CHARACTER_WIDTH;
        const [ascent, descent] = [size * 0.8, size * 0.2];
        return {
          width,
          actualBoundingBoxLeft: 0,
          actualBoundingBoxRight: width,
          actualBoundingBoxAscent: ascent,
          actualBoundingBoxDescent: descent,
          fontBoundingBoxAscent: ascent,
          fontBoundingBoxDescent: descent,
        };
      },
    },
  };
  return painter;
}

function sizeOfFont(font: string): number {
  const end = font.indexOf('px');
  return end < 0 ? 10 : parseFloat(font.slice(font.lastIndexOf(' ', end) + 1, end));
}

/** A gradient with any half-clear color counts as hiding nothing. */
function opacityOf(style: string | object, family: Family): number {
  if (typeof style === 'string') return alphaOfColor(style);
  return family.seeThrough.has(style) ? 0 : 1;
}
