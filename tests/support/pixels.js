import { createCanvas } from '@napi-rs/canvas';

/** A real context, for tests of pixels in Node. */
export const realContext = (width = 40, height = 40) =>
  createCanvas(width, height).getContext('2d');

/** A pixel as [red, green, blue, alpha]. */
export const pixel = (ctx, x = 20, y = 20) => [...ctx.getImageData(x, y, 1, 1).data];

export const [RED, BLUE, BLACK, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 255],
  [0, 0, 0, 0],
];
