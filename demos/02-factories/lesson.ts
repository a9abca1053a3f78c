// A factory sets a scene up. Its locals are the scene's state, and its arguments are its input.
// Any key starts. Arrows, or a held finger, move. R or a tap restarts.
import { axis, clear, pressed, run, text, touching, type Game, type Scene } from 'scenelet';

export function title(): Scene {
  return (ctx, events) => {
    clear(ctx, '#1b2350');
    text(ctx, 'Coin Dash', 320, 200, { size: 60, bold: true, color: '#ffd166' });
    text(ctx, 'Press any key, or tap', 320, 280);
    if (pressed(events)) return game();
  };
}

export function game(): Scene {
  // This part runs once, each time that `game()` is called.
  const player = { x: 320, y: 240 };
  let coin = { x: 480, y: 240 };
  let score = 0;
  let secondsLeft = 15;

  // This part runs every frame.
  return (ctx, events, dt) => {
    const finger = touching(events);
    const dx = finger ? (finger.x - player.x) / 20 : axis(events, 'ArrowLeft', 'ArrowRight');
    const dy = finger ? (finger.y - player.y) / 20 : axis(events, 'ArrowUp', 'ArrowDown');
    const step = (260 * dt) / Math.max(1, Math.hypot(dx, dy));
    player.x = Math.min(Math.max(player.x + dx * step, 16), 624);
    player.y = Math.min(Math.max(player.y + dy * step, 16), 464);
    if (Math.hypot(player.x - coin.x, player.y - coin.y) < 28) {
      score += 10;
      coin = { x: 40 + Math.random() * 560, y: 80 + Math.random() * 360 };
    }
    secondsLeft -= dt;

    clear(ctx, '#12263a');
    ctx.fillStyle = '#ffd166';
    ctx.arc(coin.x, coin.y, 12, 0, 2 * Math.PI);
    ctx.fill();
    ctx.fillStyle = '#4cc9f0';
    ctx.fillRect(player.x - 16, player.y - 16, 32, 32);
    text(ctx, `Score: ${score}`, 20, 30, { align: 'left' });
    text(ctx, `Time: ${Math.ceil(secondsLeft)}`, 620, 30, { align: 'right' });

    // The score travels as an argument. No global holds it.
    if (secondsLeft <= 0) return gameOver(score);
  };
}

export function gameOver(score: number): Scene {
  let secondsShown = 0;
  return (ctx, events, dt) => {
    secondsShown += dt;
    clear(ctx, '#3d1635');
    text(ctx, 'Game over', 320, 170, { size: 52, bold: true });
    text(ctx, `Final score: ${score}`, 320, 245, { size: 32, color: '#ffd166' });
    text(ctx, 'R, or tap, to play again', 320, 320);
    // A tap that was meant to steer must not skip the score.
    const taps = secondsShown > 1 && pressed(events, 'Pointer');
    // A restart is one more call of the factory. There is nothing to reset.
    if (taps || pressed(events, 'KeyR')) return game();
  };
}

export const start = (): Game => run(title(), { width: 640, height: 480 });

// Try: give `game` a `seconds` argument, and make each round shorter than the last.
