// What the methods return that make an object, or that only pixels could answer.
import { isPlain, onlyOn, refusal, tagged, toFinite, toMatrix } from './convert.ts';
import { watchGradient } from './cover.ts';
import type { CanvasGroup } from './drawing.ts';
import { toDomMatrix } from './matrix.ts';
import type { Methods, StateTracker } from './state.ts';

/** Returns a method that throws, as any answer would be made up. */
export const needsPixels = (method: string) => (): never => {
  throw new Error(
    `${method}() has no answer on a fake context, which has no pixels. Pass a real ctx, such as createCanvas(800, 600).getContext('2d') from @napi-rs/canvas.`,
  );
};

/** What takes pixels to answer is asked of the `real` context, if there is one. */
export function answersOf(
  tracker: StateTracker,
  group: CanvasGroup,
  real?: CanvasRenderingContext2D,
): Methods {
  const asked = (name: string, otherwise: Methods[string]): Methods[string] =>
    (real as unknown as Methods | undefined)?.[name]?.bind(real) ?? otherwise;

  function gradientMaker(name: string): Methods[string] {
    const create = asked(name, () => ({ addColorStop() {} }));
    return (...args) => {
      const gradient = watchGradient(create(...args) as CanvasGradient, group.gradients);
      const add = gradient.addColorStop.bind(gradient);
      gradient.addColorStop = onlyOn(gradient, 'addColorStop', (...stop) =>
        add(...toColorStop(stop)),
      );
      return gradient;
    };
  }

  function toColorStop(args: unknown[]): [offset: number, color: string] {
    const method = 'addColorStop';
    if (args.length < 2) throw refusal(method, '2 arguments', args.length);
    const offset = toFinite(args[0], method);
    const color = group.parserOf('<color>')(args[1]) as string | undefined;
    if (offset < 0 || offset > 1)
      throw refusal(method, 'an offset from 0 to 1', offset, 'IndexSizeError');
    if (!color) throw refusal(method, 'a CSS color', args[1], 'SyntaxError');
    return [offset, color];
  }

  return {
    getTransform: () => toDomMatrix(tracker.state.matrix),
    getLineDash: () => [...tracker.state.dash],
    createConicGradient: gradientMaker('createConicGradient'),
    createLinearGradient: gradientMaker('createLinearGradient'),
    createRadialGradient: gradientMaker('createRadialGradient'),
    createPattern(image: CanvasImageSource, repetition: string) {
      const pattern = (!isPlain(image) && real?.createPattern(image, repetition)) || {};
      const set = (pattern as Partial<CanvasPattern>).setTransform?.bind(pattern);
      return Object.assign(pattern, {
        setTransform: onlyOn(pattern, 'setTransform', (value: unknown) => {
          const matrix = toMatrix(value, 'setTransform');
          if (Object.values(matrix).every(Number.isFinite)) set?.(matrix);
        }),
      });
    },
    createImageData: asked('createImageData', (width: number, height: number) =>
      tagged('ImageData', {
        width,
        height,
        colorSpace: 'srgb',
        data: new Uint8ClampedArray(width * height * 4),
      }),
    ),
    getContextAttributes: asked('getContextAttributes', () => ({ alpha: true })),
    isContextLost: () => false,
    getImageData: asked('getImageData', needsPixels('getImageData')),
    isPointInPath: asked('isPointInPath', needsPixels('isPointInPath')),
    isPointInStroke: asked('isPointInStroke', needsPixels('isPointInStroke')),
  };
}
