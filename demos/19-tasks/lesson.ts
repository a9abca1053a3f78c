// A `task` asks a server for something while the scene keeps running.
// Press 1 to ask for a riddle, and 2 to cut or mend the line. Or tap a button.
import { button, clear, jsonAt, named, paragraph, pressed, run, task, text } from 'scenelet';
import type { Game, Running, Scene, Task } from 'scenelet';

export interface Riddle {
  question: string;
  answer: string;
}

const ASK = { x: 40, y: 500, width: 340, height: 76 };
const LINE = { x: 420, y: 500, width: 340, height: 76 };
const MESSAGE = { x: 60, y: 110, width: 680 };

// The work only returns its result. What to do with that is up to the scene.
function fetchRiddle(number: number, isCut: boolean): Task<Riddle | undefined> {
  return async (signal) => {
    // Slow on purpose, so that you can see the wait.
    await new Promise((resolve) => setTimeout(resolve, 1000));
    // A cut line asks for a file that is not there, so the failure is a real one.
    const url = isCut ? 'assets/missing.json' : 'assets/riddles.json';
    const riddles = await jsonAt<Riddle[]>(url)(signal);
    return riddles[number % riddles.length];
  };
}

export function radio(): Scene {
  let call: Running<Riddle | undefined> | undefined;
  let heard = 0;
  let thinking = 0;
  let isCut = false;
  let time = 0;

  return named('radio', (ctx, events, dt) => {
    time += dt;
    drawSea(ctx, time);
    const label = call?.error ? '1 Try again' : '1 Call';
    const asks = button(ctx, events, label, ASK) || pressed(events, 'Digit1');
    // Each call of `task` starts the work anew, so wait until the last one has ended.
    if (asks && !call?.busy) {
      if (call?.value) heard++;
      call = task(ctx, 'riddle', fetchRiddle(heard, isCut));
      thinking = 0;
    }
    const toggles = button(ctx, events, isCut ? '2 Mend the line' : '2 Cut the line', LINE);
    if (toggles || pressed(events, 'Digit2')) isCut = !isCut;

    const say = (words: string, color = 'white') =>
      paragraph(ctx, words, MESSAGE, { size: 32, align: 'center', color });

    // A scene never awaits. On each frame, it looks at how the task is doing.
    if (!call) say('The keeper of the lighthouse knows a riddle or two. Give her a call.');
    else if (call.busy) say('Calling…');
    else if (call.error) say(`No answer.\n${call.error.message}`, '#ffb3c1');
    else if (call.value) {
      thinking += dt;
      const { question, answer } = call.value;
      say(`${question}\n${thinking < 5 ? Math.ceil(5 - thinking) : `${answer}!`}`);
    }
  });
}

function drawSea(ctx: CanvasRenderingContext2D, time: number): void {
  clear(ctx, '#1b2350');
  text(ctx, 'Riddle Radio', 400, 56, { size: 52, bold: true, color: '#ffd166' });
  ctx.fillStyle = 'rgba(255, 209, 102, 0.3)';
  ctx.moveTo(660, 300);
  for (const y of [260, 340]) ctx.lineTo(660 - 620 * Math.sin(time), y);
  ctx.fill();
  ['#ffd166', '#ef476f', 'white', '#ef476f', 'white', '#ef476f'].forEach((color, i) => {
    ctx.fillStyle = color;
    ctx.fillRect(644 - 3 * i, 286 + 28 * i, 32 + 6 * i, 28);
  });
  ctx.fillStyle = '#1683a8';
  ctx.beginPath();
  ctx.moveTo(0, 600);
  for (let x = 0; x <= 800; x += 10) ctx.lineTo(x, 435 + 10 * Math.sin(x / 45 + 2 * time));
  ctx.lineTo(800, 600);
  ctx.fill();
}

export const start = (): Game => run(radio());

// Try: when a call fails, have the game try again after three seconds, and show the countdown.
