import type { Area } from '../scene.ts';
import type { IsolatedContext } from './isolate.ts';

/**
 * A context does not tell where it is clipped. This follows the calls that clip to a rectangle, and
 * returns a function that says which area of the canvas they leave, in its own pixels.
 */
export function followClip(ctx: IsolatedContext): () => Area | undefined {
  /** By the depth of saves at which it was set. */
  const clips: (Area | undefined)[] = [];
  let rectangle: [x: number, y: number, width: number, height: number] | undefined;
  const current = (): Area | undefined => clips.findLast(Boolean);

  const after = (name: keyof CanvasRenderingContext2D, note: (...args: never[]) => void): void => {
    const method = ctx[name] as (...args: unknown[]) => void;
    const followed = (...args: never[]): void => {
      method.apply(ctx, args);
      note(...args);
    };
    Object.assign(ctx, { [name]: followed });
  };

  const noteRectangle = (...args: NonNullable<typeof rectangle>): void => void (rectangle = args);
  after('rect', noteRectangle);
  after('roundRect', noteRectangle);
  function forget(): void {
    while (clips.length > ctx._depth() + 1) clips.pop();
  }
  after('restore', forget);
  // Each call of a scene ends with this, once its saves are closed.
  after('beginPath', () => {
    rectangle = undefined;
    forget();
  });
  after('clip', (shape?: unknown) => {
    if (!rectangle || (shape ?? 'nonzero') !== 'nonzero') return;
    const { a, b, c, d, e, f } = ctx.getTransform();
    // A tilted rectangle is no area.
    if (b || c) return;
    const [x, y, width, height] = rectangle;
    const outer = current() ?? { x: 0, y: 0, width: ctx.canvas.width, height: ctx.canvas.height };
    const [left, across] = overlap(a * x + e, a * width, outer.x, outer.width);
    const [top, down] = overlap(d * y + f, d * height, outer.y, outer.height);
    clips[ctx._depth()] = { x: left, y: top, width: across, height: down };
  });
  return current;
}

/** The start and the length, in whole pixels, of what a span has in common with an outer one. */
function overlap(start: number, length: number, outer: number, room: number): [number, number] {
  const from = Math.max(Math.floor(Math.min(start, start + length)), outer);
  const to = Math.min(Math.ceil(Math.max(start, start + length)), outer + room);
  return [from, Math.max(to - from, 1)];
}
