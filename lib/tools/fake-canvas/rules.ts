// What the canvas standard says of each method's arguments: which throw, and which make it do nothing.
import type { Size } from '../../scene.ts';
import {
  isList,
  isObject,
  isPath,
  refusal,
  toFields,
  toFinite,
  toImage,
  toImageData,
  toMatrix,
  toNumber,
  toPath,
  toText,
  toWhole,
} from './convert.ts';

export type Call = [method: string, ...args: unknown[]];

/**
 * Throws as a browser does. Else returns the call with its arguments converted, or `undefined` if a
 * browser ignores it. It never changes `call`.
 */
export type Rule = (call: Call) => Call | undefined;

/** Converts one argument, or throws. If it returns a number that is not finite, the call is ignored. */
type Type = (value: unknown, method: string) => unknown;

/** Makes a rule, which drops any more arguments. `check` sees each call that is not ignored. */
function takes(required: Type[], optional: Type[] = [], check?: (call: Call) => void): Rule {
  const types = [...required, ...optional];
  const need = required.length > 1 ? `${required.length} arguments` : 'an argument';
  return (given) => {
    if (given.length <= required.length) throw refusal(given[0], need, given.length - 1);
    let call = given.length > types.length + 1 ? (given.slice(0, types.length + 1) as Call) : given;
    let isIgnored = false;
    for (let at = 1; at < call.length; at++) {
      const type = types[at - 1] as Type;
      // Nearly every argument is this, so it takes the short way.
      if (type === toNumber && Number.isFinite(call[at])) continue;
      const value = type(call[at], call[0]);
      isIgnored ||= typeof value === 'number' && !Number.isFinite(value);
      if (value !== call[at]) call = call.with(at, value) as Call;
    }
    if (isIgnored) return;
    check?.(call);
    return call;
  };
}

const numbers = (count: number, type: Type = toNumber): Type[] => Array<Type>(count).fill(type);

/** The rule of a method that may have a `Path2D` before its other arguments. */
function takesPathAnd(required: Type[], optional: Type[] = []): Rule {
  const withoutPath = takes(required, optional);
  const withPath = takes([toPath, ...required], optional);
  return (call) => {
    const spare = call.length - 1 - required.length;
    const hasPath = spare > optional.length || (spare > 0 && isPath(call[1]));
    return hasPath ? withPath(call) : withoutPath(call);
  };
}

function checkRadius(method: string, radius: unknown, error = 'IndexSizeError'): void {
  if ((radius as number) < 0) throw refusal(method, 'a radius of 0 or more', radius, error);
}

function radiiAt(...places: number[]): (call: Call) => void {
  return (call) => {
    for (const place of places) checkRadius(call[0], call[place]);
  };
}

const rectangle = takes(numbers(4));

const roundRect: Rule = (given) => {
  const call = rectangle(given);
  const radii = given[5] ?? 0;
  const corners = (isList(radii) ? [...radii] : [radii]).map((radius) => {
    if (!isObject(radius)) return [toNumber(radius ?? 0)];
    const { x = 0, y = 0 } = radius;
    return [toNumber(x), toNumber(y)];
  });
  if (corners.length < 1 || corners.length > 4)
    throw refusal('roundRect', '1 to 4 radii', corners.length, 'RangeError');
  if (!call) return;
  for (const corner of corners) {
    if (!corner.every(Number.isFinite)) return;
    for (const radius of corner) checkRadius('roundRect', radius, 'RangeError');
  }
  // A Node canvas knows only round corners.
  return [...call, corners.map(([radius]) => radius)];
};

const toFillRule: Type = (value = 'nonzero', method) => {
  const rule = toText(value);
  if (rule === 'nonzero' || rule === 'evenodd') return rule;
  throw refusal(method, 'the fill rule "nonzero" or "evenodd"', value);
};

const toMaxWidth: Type = (value) => {
  if (value === undefined) return;
  return toNumber(value) > 0 ? toNumber(value) : NaN;
};

const toDash: Type = (list, method) => {
  if (!isList(list)) throw refusal(method, 'a list of lengths', list);
  const dash = [...list].map(toNumber);
  if (!dash.every((length) => length >= 0 && length < Infinity)) return NaN;
  return dash.length % 2 ? [...dash, ...dash] : dash;
};

const toElement: Type = (value, method) => {
  if (!isObject(value) || !('tagName' in value)) throw refusal(method, 'an element', value);
  // Nothing has the focus in a test, so nothing is drawn.
  return NaN;
};

function checkUsable(method: string, image: Size): void {
  if (!(image.width && image.height) && 'getContext' in image)
    throw refusal(method, 'a canvas with a size above 0', 0, 'InvalidStateError');
}

const imageAndPlace = takes([toImage], numbers(8));

const drawImage: Rule = (given) => {
  const count = Math.min(given.length - 1, 9);
  if (count !== 3 && count !== 5 && count !== 9)
    throw refusal('drawImage', '3, 5 or 9 arguments', count);
  const call = imageAndPlace(given);
  checkUsable('drawImage', given[1] as Size);
  return count === 9 && !(call?.[4] && call[5]) ? undefined : call;
};

const toRepetition: Type = (value) => (value === null ? '' : toText(value)) || 'repeat';

function checkPattern([method, image, repetition]: Call): void {
  checkUsable(method, image as Size);
  if (!/^(repeat(-x|-y)?|no-repeat)$/.test(repetition as string))
    throw refusal(method, 'a repetition such as "repeat"', repetition, 'SyntaxError');
}

/** A browser has no room for image data of more pixels than this. */
const MAX_PIXELS = 2 ** 29;

/** The rule of a method whose `count` whole numbers end with a size, and which then takes settings. */
function takesPixels(count: number, type: Type): Rule {
  const wholes = takes(numbers(count, type));
  return (given) => {
    const call = wholes(given) as Call;
    const [method] = call;
    const { colorSpace = 'srgb' } = toFields(given[count + 1], method);
    if (!/^(srgb|display-p3)(-linear)?$/.test(toText(colorSpace)))
      throw refusal(method, 'a color space such as "srgb"', colorSpace);
    const pixels = Math.abs(Number(call.at(-2)) * Number(call.at(-1)));
    if (!pixels) throw refusal(method, 'a width and a height of 1 or more', 0, 'IndexSizeError');
    if (pixels >= MAX_PIXELS) throw refusal(method, 'fewer pixels', pixels, 'RangeError');
    return call;
  };
}

const imageSize = takesPixels(2, (value, method) => Math.abs(toWhole(value, method)));

const createImageData: Rule = (call) => {
  if (call.length > 2) return imageSize(call);
  const { width, height } = toImageData(call[1], call[0]);
  return [call[0], width, height];
};

const pixelsAndPlace = takes([toImageData], numbers(6, toWhole));

const putImageData: Rule = (call) => {
  const count = call.length - 1;
  if (count !== 3 && count < 7) throw refusal(call[0], '3 or 7 arguments', count);
  return pixelsAndPlace(call);
};

const sixNumbers = takes(numbers(6));

const setTransform: Rule = (call) =>
  sixNumbers(call.length > 2 ? call : [call[0], ...Object.values(toMatrix(call[1], call[0]))]);

/** Every method of a 2D context. */
export const RULES: Readonly<Record<string, Rule>> = {
  arc: takes(numbers(5), [Boolean], radiiAt(3)),
  arcTo: takes(numbers(5), [], radiiAt(5)),
  beginPath: takes([]),
  bezierCurveTo: sixNumbers,
  clearRect: rectangle,
  clip: takesPathAnd([], [toFillRule]),
  closePath: takes([]),
  createConicGradient: takes(numbers(3, toFinite)),
  createImageData,
  createLinearGradient: takes(numbers(4, toFinite)),
  createPattern: takes([toImage, toRepetition], [], checkPattern),
  createRadialGradient: takes(numbers(6, toFinite), [], radiiAt(3, 6)),
  drawFocusIfNeeded: takesPathAnd([toElement]),
  drawImage,
  ellipse: takes(numbers(7), [Boolean], radiiAt(3, 4)),
  fill: takesPathAnd([], [toFillRule]),
  fillRect: rectangle,
  fillText: takes([toText, ...numbers(2)], [toMaxWidth]),
  getContextAttributes: takes([]),
  getImageData: takesPixels(4, toWhole),
  getLineDash: takes([]),
  getTransform: takes([]),
  isContextLost: takes([]),
  isPointInPath: takesPathAnd(numbers(2), [toFillRule]),
  isPointInStroke: takesPathAnd(numbers(2)),
  lineTo: takes(numbers(2)),
  measureText: takes([toText]),
  moveTo: takes(numbers(2)),
  putImageData,
  quadraticCurveTo: takes(numbers(4)),
  rect: rectangle,
  reset: takes([]),
  resetTransform: takes([]),
  restore: takes([]),
  rotate: takes(numbers(1)),
  roundRect,
  save: takes([]),
  scale: takes(numbers(2)),
  setLineDash: takes([toDash]),
  setTransform,
  stroke: takesPathAnd([]),
  strokeRect: rectangle,
  strokeText: takes([toText, ...numbers(2)], [toMaxWidth]),
  transform: sixNumbers,
  translate: takes(numbers(2)),
};
