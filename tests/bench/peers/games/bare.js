const canvas = document.body.appendChild(document.createElement('canvas'));
canvas.width = 800;
canvas.height = 600;
const ctx = canvas.getContext('2d');
ctx.font = '24px sans-serif';
ctx.textAlign = 'center';
ctx.textBaseline = 'middle';

export const shared = { highScore: 0 };
const held = new Set();
let playing = false;
let x, score, last;

addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('keydown', ({ code, repeat }) => {
  held.add(code);
  if (repeat) return;
  if (!playing) {
    playing = true;
    x = 375;
    score = 0;
  } else if (code === 'Space') score += 10;
  else if (code === 'Escape') {
    shared.highScore = Math.max(shared.highScore, score);
    playing = false;
  }
});

requestAnimationFrame(function frame(now) {
  requestAnimationFrame(frame);
  const dt = (now - (last ?? now)) / 1000;
  last = now;
  ctx.fillStyle = playing ? 'black' : 'navy';
  ctx.fillRect(0, 0, 800, 600);
  ctx.fillStyle = 'white';
  if (playing) {
    x += (held.has('ArrowRight') - held.has('ArrowLeft')) * 200 * dt;
    ctx.fillRect(x, 275, 50, 50);
    ctx.fillText(`Score: ${score}`, 400, 40);
  } else {
    ctx.fillText('Press any key to start', 400, 280);
    ctx.fillText(`High Score: ${shared.highScore}`, 400, 320);
  }
});
