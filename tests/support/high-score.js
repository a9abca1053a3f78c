/** Page code that starts the high-score lesson, and keeps its latest `texts` and `squareX`. */
export const HIGH_SCORE_PAGE = `
  import { start } from './demos/03-shared/lesson.ts';
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, fillRect } = prototype;
  prototype.fillText = function (...args) { window.texts.push(args[0]); fillText.apply(this, args); };
  prototype.fillRect = function (...args) {
    if (args[2] === 50) window.squareX = args[0]; else window.texts = [];
    fillRect.apply(this, args);
  };
  export const game = start();
`;
