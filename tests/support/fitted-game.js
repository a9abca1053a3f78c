// A game under `fit`, for a test page. It is blue, with a red square in its middle.

export const VIEWPORT_TAG = '<meta name="viewport" content="width=device-width, initial-scale=1">';

/**
 * Its scenes list their resizes in `heard` and their presses in `presses`, and the one on top
 * returns what a test puts in `window.next`.
 */
export const fittedGame = (options, width = 360, height = 360) => `
  import { clear, fit, run, sizeOf, withHooks } from 'scenelet';
  export const heard = [], presses = [];

  export const listening = (name) => (ctx, events) => {
    for (const event of events) {
      if (event.type === 'resize') heard.push(name + ' ' + event.width + 'x' + event.height);
      if (event.type === 'pointerdown') presses.push(event);
    }
    const { next } = window;
    window.next = undefined;
    return next;
  };

  export const checkerboard = (ctx) => {
    const { width, height } = sizeOf(ctx);
    clear(ctx, 'blue');
    ctx.fillStyle = 'red';
    for (let y = 0; y < height; y++) for (let x = y % 2; x < width; x += 2) ctx.fillRect(x, y, 1, 1);
  };

  const play = (ctx, events) => {
    const { width, height } = sizeOf(ctx);
    clear(ctx, 'blue');
    ctx.fillStyle = 'red';
    ctx.fillRect(width / 2 - ${width / 8}, height / 2 - ${width / 8}, ${width / 4}, ${width / 4});
    return listening('play')(ctx, events);
  };

  let context;
  export const game = run(withHooks(play, { enter: () => void (window.sizeOnEnter = sizeOf(context)) }), {
    width: ${width},
    height: ${height},
    canvas: document.querySelector('canvas') ?? undefined,
    plugins: [({ ctx }) => void (context = ctx), fit(${JSON.stringify(options)})],
  });`;
