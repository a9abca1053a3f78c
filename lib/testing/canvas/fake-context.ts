import { checkPositive } from '../../core/check.ts';
import { createPicture } from '../../canvas/picture.ts';
import type { Size } from '../../scene.ts';
import { watchGradient } from './cover.ts';
import { followDrawing, type CanvasGroup } from './drawing.ts';
import { writeAsOne, type Screen } from './screen.ts';
import { STYLE_NAMES, trackState } from './state.ts';

/** A 2D context with no pixels, which remembers what was drawn. */
export interface FakeContext extends CanvasRenderingContext2D {
  /** Each call as `[method, ...arguments]`. Under `simulate`, those of the last frame. */
  readonly calls: [method: string, ...args: unknown[]][];
  /** The text that is on screen now, in the order it was drawn. */
  readonly texts: string[];
}

/** The parts of a fake context that the testing kit uses. */
export interface WatchedContext extends FakeContext {
  readonly screen: Screen;
  readonly group: CanvasGroup;
  /** Makes a context for a picture of this one, so that text is followed into it and back. */
  createPicture(): WatchedContext;
}

type Method = (...args: unknown[]) => unknown;

/** The methods that change nothing that a fake follows. */
// prettier-ignore
const INERT = [
  'arc', 'arcTo', 'bezierCurveTo', 'closePath', 'drawFocusIfNeeded', 'ellipse', 'lineTo', 'moveTo',
  'putImageData', 'quadraticCurveTo', 'stroke', 'strokeRect',
];

const GRADIENTS = ['createLinearGradient', 'createRadialGradient', 'createConicGradient'];

/** Stand-ins for answers that only pixels could give. */
const ANSWERS: Record<string, (...args: never[]) => unknown> = {
  createPattern: () => ({ setTransform() {} }),
  createImageData: (size: number | Size, height: number) =>
    typeof size === 'number' ? blankImage(size, height) : blankImage(size.width, size.height),
  getImageData: (_x: number, _y: number, width: number, height: number) =>
    blankImage(width, height),
  getContextAttributes: () => ({ alpha: true }),
  isContextLost: () => false,
  isPointInPath: () => false,
  isPointInStroke: () => false,
};

/**
 * A context for calling a scene in a test. It takes every 2D call, and tracks the styles, the
 * transform and the text on screen.
 *
 * @example
 * const ctx = fakeContext();
 * title()(ctx, [], 1 / 60, { highScore: 30 });
 * assert.ok(ctx.texts.includes('High Score: 30'));
 */
export function fakeContext(width = 800, height = 600): FakeContext {
  checkPositive('fakeContext()', { width, height });
  return watch({ width, height });
}

/** Makes a fake context. With a `real` one it passes every call on, and gives the real answers. */
export function watch(
  size: Size,
  real?: CanvasRenderingContext2D,
  group: CanvasGroup = { screens: new WeakMap(), gradients: new WeakMap() },
): WatchedContext {
  const createSibling = (): WatchedContext => watch(size, real && createPicture(real), group);
  const canvas = real?.canvas ?? {
    ...size,
    style: {},
    getContext: () => ctx,
    cloneNode: (): object => createSibling().canvas,
  };
  const screen: Screen = { size: canvas, texts: [], opaque: false };
  const tracker = trackState();
  const calls: FakeContext['calls'] = [];
  const target = real as unknown as Record<string, unknown> | undefined;
  group.screens.set(canvas, screen);

  const record = (name: string, pretend?: Method): Method => {
    // The name is bound as the first argument, so that the list of arguments is the record itself.
    const note = (...call: FakeContext['calls'][number]): unknown => {
      // `text` leaves out a maximum width by passing `undefined`.
      if (call[call.length - 1] === undefined) call.pop();
      calls.push(call);
      const answer = pretend?.call(...call);
      return target ? (target[name] as Method)(...call.slice(1)) : answer;
    };
    return note.bind(undefined, name);
  };

  const members: PropertyDescriptorMap = {
    canvas: { value: canvas },
    calls: { value: calls },
    texts: { get: () => screen.texts.map(({ text }) => text) },
    screen: { value: screen },
    group: { value: group },
    createPicture: { value: createSibling },
    _drawAsOneText: { value: (text: string, draw: () => void) => writeAsOne(screen, text, draw) },
  };
  const define = (name: string, value: Method) => (members[name] = { value, writable: true });
  for (const name of INERT) define(name, record(name));
  for (const [name, pretend] of Object.entries({
    ...ANSWERS,
    ...followDrawing(screen, tracker, group),
  })) {
    define(name, record(name, pretend as Method));
  }
  for (const name of GRADIENTS) {
    const create = record(name, () => ({ addColorStop() {} }));
    define(name, (...args) => watchGradient(create(...args) as CanvasGradient, group.gradients));
  }
  STYLE_NAMES.forEach((name, index) => {
    members[name] = {
      get: () => tracker.state.styles[index],
      set(value: unknown) {
        tracker.state.styles[index] = value;
        if (target) target[name] = value;
      },
    };
  });
  // On a prototype, as a real context has them. An object with this many of its own is slow to use.
  const ctx = Object.create(Object.defineProperties({}, members)) as WatchedContext;
  return ctx;
}

function blankImage(width: number, height: number): Omit<ImageData, 'colorSpace'> {
  return { width, height, data: new Uint8ClampedArray(width * height * 4) };
}
