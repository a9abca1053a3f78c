import type { Size } from '../scene.ts';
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

/** Every style of a 2D context, with its default. */
export const STYLES = {
  direction: 'ltr',
  fillStyle: '#000000' as string | object,
  filter: 'none',
  font: '10px sans-serif',
  fontKerning: 'auto',
  fontStretch: 'normal',
  fontVariantCaps: 'normal',
  globalAlpha: 1,
  globalCompositeOperation: 'source-over',
  imageSmoothingEnabled: true,
  imageSmoothingQuality: 'low',
  lang: 'inherit',
  letterSpacing: '0px',
  lineCap: 'butt',
  lineDashOffset: 0,
  lineJoin: 'miter',
  lineWidth: 1,
  miterLimit: 10,
  shadowBlur: 0,
  shadowColor: 'rgba(0, 0, 0, 0)',
  shadowOffsetX: 0,
  shadowOffsetY: 0,
  strokeStyle: '#000000' as string | object,
  textAlign: 'start',
  textBaseline: 'alphabetic',
  textRendering: 'auto',
  wordSpacing: '0px',
};

/** With no fonts to measure, a character is taken to be this many ems wide. */
const CHARACTER_WIDTH = 0.55;

type State = typeof STYLES & { matrix: Matrix; clip: Box | undefined; dash: readonly number[] };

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
  const fresh = (): State => ({ ...STYLES, matrix: IDENTITY, clip: undefined, dash: [] });
  const saved: State[] = [];
  /** The rectangles in the current path. Other shapes hide and clip nothing. */
  let path: Box[] = [];

  const place = (x: number, y: number, width: number, height: number): Box =>
    boxOf(painter.state.matrix, x, y, width, height);

  function transform(a: number, b: number, c: number, d: number, e: number, f: number): void {
    painter.state.matrix = multiply(painter.state.matrix, a, b, c, d, e, f);
  }

  function fill(area: Box): void {
    const { fillStyle, globalAlpha, globalCompositeOperation: mode, clip, matrix } = painter.state;
    const clipped = intersect(area, clip);
    if (mode === 'copy') erase(screen, clip ?? boundsOf(screen));
    // The box of a tilted rectangle holds more than the rectangle does.
    if (matrix.b * matrix.a || (screen.opaque && !screen.texts.length)) return;
    if (mode === 'source-over' || mode === 'copy')
      cover(screen, clipped, globalAlpha * opacityOf(fillStyle, family));
  }

  function writeText(value: unknown, x: number, y: number, maxWidth = Infinity): void {
    const { fillStyle, font, textAlign, textBaseline, globalAlpha, clip } = painter.state;
    const text = String(value);
    const size = sizeOfFont(font);
    const width = Math.min(text.length * size * CHARACTER_WIDTH, maxWidth);
    const left =
      textAlign === 'center' ? 0.5 : textAlign === 'right' || textAlign === 'end' ? 1 : 0;
    const above =
      textBaseline === 'middle'
        ? 0.5
        : textBaseline === 'top' || textBaseline === 'hanging'
          ? 0
          : 0.8;
    const box = place(x - left * width, y - above * size, width, size);
    write(
      screen,
      {
        text,
        box,
        anchor: place(x, y, 0, 0),
        alpha: globalAlpha,
        color: typeof fillStyle === 'string' ? fillStyle : '',
        owner: family.owner?.(),
      },
      clip,
    );
  }

  function drawImage(image: Size, ...numbers: number[]): void {
    const { matrix, globalAlpha, globalCompositeOperation, clip } = painter.state;
    const [x = 0, y = 0, width = image.width, height = image.height] = numbers.slice(-4);
    const [left = 0, top = 0, cutWidth = image.width, cutHeight = image.height] = numbers.slice(
      0,
      -4,
    );
    const area = intersect(place(x, y, width, height), clip);
    const source = family.screens.get(image);
    if (globalCompositeOperation === 'copy' && source !== screen)
      erase(screen, clip ?? boundsOf(screen));
    if (source) {
      const [zoomX, zoomY] = [width / cutWidth, height / cutHeight];
      const toTarget = multiply(matrix, zoomX, 0, 0, zoomY, x - left * zoomX, y - top * zoomY);
      copy(screen, source, toTarget, globalAlpha, area);
    } else if (contains(area, boundsOf(screen))) {
      // An image that fills the screen is a background. A smaller one may be mostly clear.
      cover(screen, area, globalAlpha);
    }
  }

  const addRectangle = (x: number, y: number, width: number, height: number): void =>
    void path.push(place(x, y, width, height));

  const painter: Painter = {
    state: fresh(),
    methods: {
      save: () => void saved.push({ ...painter.state }),
      restore: () => void (painter.state = saved.pop() ?? painter.state),
      reset() {
        painter.state = fresh();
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
        const size = sizeOfFont(painter.state.font);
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
  return Number(/([\d.]+)px/.exec(font)?.[1] ?? 10);
}

/** The alpha of a CSS color. A gradient with any half-clear color counts as hiding nothing. */
export function opacityOf(style: string | object, family: Family): number {
  if (typeof style !== 'string') return family.seeThrough.has(style) ? 0 : 1;
  if (style.startsWith('#')) {
    if (style.length === 5) return parseInt(style.slice(4), 16) / 15;
    return style.length === 9 ? parseInt(style.slice(7), 16) / 255 : 1;
  }
  if (style === 'transparent') return 0;
  const [, alpha = '1', percent] = /(?:\/|,.*,.*,)\s*([\d.e-]+)(%?)\s*\)$/.exec(style) ?? [];
  return Math.min(Number(alpha) / (percent ? 100 : 1), 1);
}
