/**
 * Runs in a page, before the game. The first frame is the first animation frame with the whole
 * title in it, and `titleSign` names the drawing call that tells so. `firstFrame` resolves to the
 * time at which the page has rendered it. Later frames wait for `goOn()`, so that check.js can see
 * that the sign was right.
 */
export function watchFirstFrame(titleSign) {
  let hasTitle = false;

  function after({ prototype }, method, notice) {
    const original = prototype[method];
    prototype[method] = function (...args) {
      original.apply(this, args);
      notice(this, ...args);
    };
  }

  const signs = {
    text: () => after(CanvasRenderingContext2D, 'fillText', () => (hasTitle = true)),
    // For a menu in HTML, which is in the page before the canvas behind it is filled.
    backdrop: () => after(CanvasRenderingContext2D, 'fillRect', () => (hasTitle = true)),
    // Kontra can draw before its first update, which is what gives the buttons their colours.
    highlight: () =>
      after(CanvasRenderingContext2D, 'fillRect', ({ fillStyle }) => {
        hasTitle ||= fillStyle === '#aa7700';
      }),
    // KAPLAY puts its letters in a texture, but shows a loading bar before it draws with that.
    texture() {
      let hasLetters, bound, letters;
      after(CanvasRenderingContext2D, 'fillText', () => (hasLetters = true));
      after(WebGLRenderingContext, 'bindTexture', (_gl, _target, texture) => (bound = texture));
      after(WebGLRenderingContext, 'texSubImage2D', () => hasLetters && (letters ??= bound));
      after(WebGLRenderingContext, 'drawElements', () => {
        if (letters && bound === letters) hasTitle = true;
      });
    },
  };
  signs[titleSign]();

  // A message that is posted in an animation frame arrives after that frame's layout and paint.
  const { port1, port2 } = new MessageChannel();
  window.firstFrame = new Promise((resolve, reject) => {
    port1.onmessage = () => resolve(performance.now());
    setTimeout(() => reject(new Error('it drew no title in a minute')), 60_000);
  });

  const request = requestAnimationFrame;
  const waiting = [];
  let firstTime;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time > firstTime) return waiting.push(callback);
      callback(time);
      if (!hasTitle) return;
      firstTime = time;
      port2.postMessage('');
    });
  window.goOn = () => {
    window.requestAnimationFrame = request;
    firstTime = undefined;
    for (const callback of waiting) request(callback);
  };
}
