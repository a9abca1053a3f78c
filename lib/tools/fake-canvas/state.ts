import { IDENTITY, multiply, rotation, type Box, type Matrix } from './geometry.ts';

const STRETCHES = `normal condensed semi-condensed extra-condensed ultra-condensed
  expanded semi-expanded extra-expanded ultra-expanded`;
const CAPS = 'normal small-caps all-small-caps petite-caps all-petite-caps unicase titling-caps';
const MODES = `source-over source-in source-out source-atop destination-over destination-in
  destination-out destination-atop lighter copy xor clear multiply screen overlay darken lighten
  color-dodge color-burn hard-light soft-light difference exclusion hue saturation color luminosity`;

/** Every style of a 2D context, with its default, and the keywords or the kind of value that it takes. */
export const STYLES: Readonly<Record<string, [initial: unknown, takes: string]>> = {
  direction: ['inherit', 'ltr rtl inherit'],
  fillStyle: ['#000000', '<paint>'],
  filter: ['none', '<filter>'],
  font: ['10px sans-serif', '<font>'],
  fontKerning: ['auto', 'auto normal none'],
  fontStretch: ['normal', STRETCHES],
  fontVariantCaps: ['normal', CAPS],
  globalAlpha: [1, '<0 to 1>'],
  globalCompositeOperation: ['source-over', MODES],
  imageSmoothingEnabled: [true, '<boolean>'],
  imageSmoothingQuality: ['low', 'low medium high'],
  lang: ['inherit', '<text>'],
  letterSpacing: ['0px', '<length>'],
  lineCap: ['butt', 'butt round square'],
  lineDashOffset: [0, '<number>'],
  lineJoin: ['miter', 'round bevel miter'],
  lineWidth: [1, '<above 0>'],
  miterLimit: [10, '<above 0>'],
  shadowBlur: [0, '<0 or more>'],
  shadowColor: ['rgba(0, 0, 0, 0)', '<color>'],
  shadowOffsetX: [0, '<number>'],
  shadowOffsetY: [0, '<number>'],
  strokeStyle: ['#000000', '<paint>'],
  textAlign: ['start', 'start end left right center'],
  textBaseline: ['alphabetic', 'top hanging middle alphabetic ideographic bottom'],
  textRendering: ['auto', 'auto optimizeSpeed optimizeLegibility geometricPrecision'],
  wordSpacing: ['0px', '<length>'],
};

export const STYLE_NAMES = /* @__PURE__ */ Object.keys(STYLES);

/** What `save` keeps. The styles are a list, which is many times quicker to copy than an object. */
export interface State {
  readonly styles: unknown[];
  matrix: Matrix;
  clip: Box | undefined;
  dash: readonly number[];
}

function freshState(): State {
  const styles = Object.values(STYLES).map(([initial]) => initial);
  return { styles, matrix: IDENTITY, clip: undefined, dash: [] };
}

export type Methods = Record<string, (...args: never[]) => unknown>;

export interface StateTracker {
  state: State;
  /** The states that `save` has put aside. */
  readonly saved: readonly State[];
  /** The 2D methods that save, restore and transform. */
  readonly methods: Methods & { reset: () => void };
}

/** Follows a context's state without asking the context. */
export function trackState(): StateTracker {
  const saved: State[] = [];

  function transform(by: Matrix): void {
    tracker.state.matrix = multiply(tracker.state.matrix, by);
  }

  function byNumbers(a: number, b: number, c: number, d: number, e: number, f: number): void {
    transform({ a, b, c, d, e, f });
  }

  const tracker: StateTracker = {
    state: freshState(),
    saved,
    methods: {
      save() {
        const { styles, matrix, clip, dash } = tracker.state;
        saved.push({ styles: styles.slice(), matrix, clip, dash });
      },
      restore: () => void (tracker.state = saved.pop() ?? tracker.state),
      reset() {
        tracker.state = freshState();
        saved.length = 0;
      },
      transform: byNumbers,
      translate: (x: number, y: number) => byNumbers(1, 0, 0, 1, x, y),
      scale: (x: number, y: number) => byNumbers(x, 0, 0, y, 0, 0),
      rotate: (angle: number) => transform(rotation(angle)),
      resetTransform: () => void (tracker.state.matrix = IDENTITY),
      setTransform(...args: Parameters<typeof byNumbers> | [Partial<Matrix>?]) {
        tracker.state.matrix = IDENTITY;
        if (typeof args[0] === 'number')
          return byNumbers(...(args as Parameters<typeof byNumbers>));
        const { a = 1, b = 0, c = 0, d = 1, e = 0, f = 0 } = args[0] ?? {};
        byNumbers(a, b, c, d, e, f);
      },
    },
  };
  return tracker;
}

function readerOf<T = string>(name: string): (state: State) => T {
  const index = STYLE_NAMES.indexOf(name);
  return (state) => state.styles[index] as T;
}

export const alphaOf = /* @__PURE__ */ readerOf<number>('globalAlpha');
export const modeOf = /* @__PURE__ */ readerOf('globalCompositeOperation');
export const fillOf = /* @__PURE__ */ readerOf<string | object>('fillStyle');
export const strokeOf = /* @__PURE__ */ readerOf<string | object>('strokeStyle');
export const fontOf = /* @__PURE__ */ readerOf('font');
export const alignOf = /* @__PURE__ */ readerOf('textAlign');
export const directionOf = /* @__PURE__ */ readerOf('direction');
export const baselineOf = /* @__PURE__ */ readerOf('textBaseline');
export const filterOf = /* @__PURE__ */ readerOf('filter');
