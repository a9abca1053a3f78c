/**
 * Page code that starts the high-score lesson. It keeps the latest `texts` and `squareX`, and in
 * `heldFor` the seconds of frames for which Right was down, which a busy machine cannot skew.
 */
export const HIGH_SCORE_PAGE = `
  import { start } from './demos/03-shared/lesson.ts';
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, fillRect } = prototype;
  prototype.fillText = function (...args) { window.texts.push(args[0]); fillText.apply(this, args); };
  prototype.fillRect = function (...args) {
    if (args[2] === 50) window.squareX = args[0]; else window.texts = [];
    fillRect.apply(this, args);
  };
  let down = false;
  let last;
  window.heldFor = 0;
  addEventListener('keydown', (event) => (down = event.code === 'ArrowRight'));
  addEventListener('keyup', () => (down = false));
  requestAnimationFrame(function tick(now) {
    if (down) window.heldFor += Math.min((now - (last ?? now)) / 1000, 0.1);
    last = now;
    requestAnimationFrame(tick);
  });
  export const game = start();
`;
