// A `script` is a scene with a loop of its own. Each bare `yield` takes one frame.
// Any key or a tap rows. Escape, or the button, pauses.
import { ask, button, clear, menu, pressed, push, run, script, text, wait } from 'scenelet';
import type { Game, Scene } from 'scenelet';

export const title = (): Scene =>
  script(function* () {
    while (true) {
      const { ctx, events } = yield;
      drawRiver(ctx, 100, 'The Ferry: press any key, or tap');
      if (pressed(events)) return crossing();
    }
  });

export const crossing = (): Scene =>
  script(function* () {
    let speed = 0;
    for (let x = 100; x < 560;) {
      const { ctx, events, dt } = yield;
      drawRiver(ctx, x, 'Press or tap to row');
      const pauses = button(ctx, events, 'Pause', { x: 630, y: 20, width: 150, height: 64 });
      // The script waits on this line while it is covered.
      if (pauses || pressed(events, 'Escape')) yield push(pause());
      else if (pressed(events)) speed += 70;
      speed -= speed * 1.5 * dt;
      x += speed * dt;
    }
    return landing();
  });

// With no scene to return, a script pops.
export const pause = (): Scene =>
  script(function* () {
    while (true) {
      const { ctx, events } = yield;
      clear(ctx, 'rgba(0, 0, 0, 0.6)');
      text(ctx, 'Paused', 400, 300, { size: 64, bold: true });
      if (pressed(events)) return;
    }
  });

// A cutscene reads from top to bottom, with no step counter and no timers.
export const landing = (): Scene =>
  script(function* () {
    yield* wait(1.5, (t, { ctx }) => drawRiver(ctx, 560 + 60 * t, 'A heron blocks the jetty.'));
    // A player who is still rowing must not answer by accident, so wait until they stop.
    for (let secondsIdle = 0; secondsIdle < 0.6;) {
      const { events, dt } = yield;
      secondsIdle = pressed(events) ? 0 : secondsIdle + dt;
    }
    const pays = yield* ask(yesOrNo, 'Pay it a fish?');
    // One dialog can follow another, with no gap between them.
    const isGenerous = pays && (yield* ask(yesOrNo, 'The big one?'));
    const welcome = `It ${isGenerous ? 'bows' : 'sniffs'}. Welcome ashore!`;
    if (pays) yield* wait(2, (_t, { ctx }) => drawRiver(ctx, 620, welcome));
    else
      yield* wait(2, (t, { ctx }) =>
        drawRiver(ctx, 620 - 520 * t, 'It flaps you all the way back.'),
      );
    return title();
  });

// A dialog returns `answer(value)`, and that value comes out of `ask`.
function yesOrNo(answer: (yes: boolean) => Scene, question: string): Scene {
  const items = [true, false].map((yes) => ({
    label: yes ? 'Yes' : 'No',
    select: () => answer(yes),
  }));
  return menu({ title: question, items });
}

function drawRiver(ctx: CanvasRenderingContext2D, boatX: number, caption: string): void {
  clear(ctx, '#f4a261');
  ctx.fillStyle = '#264653';
  ctx.fillRect(0, 400, 800, 200);
  ctx.fillStyle = '#5c3317';
  ctx.fillRect(700, 370, 100, 50);
  ctx.ellipse(boatX, 380, 70, 40, 0, 0, Math.PI);
  ctx.fill();
  ctx.fillStyle = '#fff1d0';
  ctx.fillRect(boatX - 30, 270, 60, 100);
  text(ctx, caption, 400, 170, { size: 40, bold: true, color: '#1b2350' });
}

export const start = (): Game => run(title());

// Try: if the player refuses, have the heron ask once more.
// The test "No has its own ending" will then fail, until you have it answer twice.
