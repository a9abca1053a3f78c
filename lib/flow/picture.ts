import type { Host, Picture } from './types.ts';

/** A test's context follows its text into a picture and back. */
interface Watchable extends CanvasRenderingContext2D {
  watchSpare?(): Picture;
}

/** Makes a context of the same kind as `ctx`: a browser's, a Node canvas's or a fake one. */
export function createSpare(ctx: Watchable): Picture {
  const canvas: Partial<HTMLCanvasElement> = ctx.canvas;
  const Canvas = canvas.constructor as new (width: number, height: number) => HTMLCanvasElement;
  return (
    ctx.watchSpare?.() ??
    (((canvas.cloneNode?.() ?? new Canvas(1, 1)) as HTMLCanvasElement).getContext('2d') as Picture)
  );
}

/** Lends a canvas, which goes back into `host.spares`. Making one is slow, and so is collecting it. */
export function borrowPicture(host: Host, ctx: CanvasRenderingContext2D): Picture {
  return (host.spares ??= []).pop() ?? createSpare(ctx);
}

/** Copies the screen into `picture`, at the screen's size. */
export function capture(picture: Picture, ctx: CanvasRenderingContext2D): void {
  const { width, height } = ctx.canvas;
  if (picture.canvas.width !== width || picture.canvas.height !== height) {
    Object.assign(picture.canvas, { width, height });
  }
  show(ctx, picture);
}

/** Replaces the pixels of `ctx` with `picture`, alpha included, scaled if the screen has changed. */
export function show(picture: Picture, ctx: CanvasRenderingContext2D): void {
  ctx.save();
  ctx.resetTransform();
  ctx.globalAlpha = 1;
  ctx.globalCompositeOperation = 'copy';
  ctx.drawImage(picture.canvas, 0, 0, ctx.canvas.width, ctx.canvas.height);
  ctx.restore();
}
