// Kontra at its smallest: its loop and its keys, with the drawing done on the context.
import { GameLoop, init, initKeys, keyPressed, onKey } from 'kontra';

const canvas = document.body.appendChild(document.createElement('canvas'));
canvas.width = 800;
canvas.height = 600;
const { context } = init(canvas);
context.font = '24px sans-serif';
context.textAlign = 'center';
context.textBaseline = 'middle';

export const shared = { highScore: 0 };
let playing = false;
let x, score;

// Kontra has no "any key". This listener is first, so that Escape does not end a round and start one.
addEventListener('keydown', (event) => {
  if (playing || event.repeat) return;
  event.stopImmediatePropagation();
  playing = true;
  x = 375;
  score = 0;
});
initKeys();
onKey('space', ({ repeat }) => {
  if (!repeat) score += 10;
});
onKey('esc', () => {
  shared.highScore = Math.max(shared.highScore, score);
  playing = false;
});

GameLoop({
  clearCanvas: false,
  update(dt) {
    if (playing) x += (keyPressed('arrowright') - keyPressed('arrowleft')) * 200 * dt;
  },
  render() {
    context.fillStyle = playing ? 'black' : 'navy';
    context.fillRect(0, 0, 800, 600);
    context.fillStyle = 'white';
    if (playing) {
      context.fillRect(x, 275, 50, 50);
      context.fillText(`Score: ${score}`, 400, 40);
    } else {
      context.fillText('Press any key to start', 400, 280);
      context.fillText(`High Score: ${shared.highScore}`, 400, 320);
    }
  },
}).start();
