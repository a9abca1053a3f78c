// The engine's canvas, whether 2D or WebGL.

export const findCanvas = () => document.querySelector('canvas');

/**
 * Keeps draw calls from becoming pixels: they are still made, checked and recorded. A 2D canvas
 * drops its recording at a whole clear. WebGL gets an empty scissor box, and a read that waits
 * until its queue is empty.
 */
export function discardDrawing(canvas) {
  const ctx = canvas.getContext('2d');
  if (ctx) {
    ctx.save();
    ctx.resetTransform();
    ctx.clearRect(0, 0, canvas.width, canvas.height);
    ctx.restore();
  } else {
    const gl = canvas.getContext('webgl');
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(0, 0, 0, 0);
    gl.getError();
  }
}

export function keepDrawing(canvas) {
  const gl = canvas.getContext('webgl');
  gl?.disable(gl.SCISSOR_TEST);
}

/** What the game shows. `square` is the left edge of what is white on the middle row. */
export function look() {
  const canvas = findCanvas();
  const { width, height } = canvas;
  if (width !== 800 || height !== 600) throw new Error(`The canvas is ${width} by ${height}`);
  const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  copy.fillRect(0, 0, width, height);
  copy.drawImage(canvas, 0, 0);
  const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);

  const [black, navy, white] = [0xff000000, 0xff800000, 0xffffffff];
  const rows = (from, to) => pixels.subarray(from * width, to * width);
  return {
    background: { [black]: 'black', [navy]: 'navy' }[pixels[0]],
    square: rows(300, 301).indexOf(white),
    hasText: (pixels[0] === navy ? rows(260, 340) : rows(20, 60)).includes(white),
    hash: pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + (pixel ^ (pixel >>> 16))) | 0, 0),
  };
}
