import { IDENTITY, type Box, type Matrix } from './geometry.ts';

/** Every style of a 2D context, with its default. */
const STYLES = {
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

type Styles = typeof STYLES;

export const STYLE_NAMES = Object.keys(STYLES) as (keyof Styles)[];

/** What `save` keeps. The styles are a list, which is many times quicker to copy than an object. */
export interface State {
  readonly styles: unknown[];
  matrix: Matrix;
  clip: Box | undefined;
  dash: readonly number[];
}

export function freshState(): State {
  return { styles: Object.values(STYLES), matrix: IDENTITY, clip: undefined, dash: [] };
}

export function copyOf({ styles, matrix, clip, dash }: State): State {
  return { styles: styles.slice(), matrix, clip, dash };
}

function readerOf<K extends keyof Styles>(name: K): (state: State) => Styles[K] {
  const index = STYLE_NAMES.indexOf(name);
  return (state) => state.styles[index] as Styles[K];
}

export const alphaOf = readerOf('globalAlpha');
export const modeOf = readerOf('globalCompositeOperation');
export const fillOf = readerOf('fillStyle');
export const fontOf = readerOf('font');
export const alignOf = readerOf('textAlign');
export const baselineOf = readerOf('textBaseline');
