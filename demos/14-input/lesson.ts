// Keys, pads and fingers are all events, so one scene serves them together.
// Arrows, a stick, the side buttons or a finger steer. Space, A or the middle button hops. R rebinds.
import { axis, button, clear, clicked, named, pop, pressed, push, text, touching } from 'scenelet';
import { gamepads, run, type Area, type Code, type Game, type Scene } from 'scenelet';

export interface Shared {
  // A binding is only a value, so rebinding is an assignment.
  hop: Code;
}

const slot = (x: number): Area => ({ x, y: 500, width: 240, height: 80 });
const [LEFT, HOP, RIGHT] = [slot(20), slot(280), slot(540)];
const REBIND = { x: 420, y: 20, width: 360, height: 70 };
const TAKEN: Code[] = ['ArrowLeft', 'ArrowRight', 'StickLeft', 'StickRight', 'KeyR', 'Tab'];

export function yard(): Scene<Shared> {
  let x = 400;
  let airTime = 0;
  let apples = 0;

  return named('yard', (ctx, events, dt, shared) => {
    // `touching` looks at every finger, so one thumb can steer while the other hops.
    const touch = Number(!!touching(events, RIGHT)) - Number(!!touching(events, LEFT));
    // With no area it skips a finger on a `button`, so a tap on Hop does not steer.
    const pull = Math.min(Math.max(((touching(events)?.x ?? x) - x) / 40, -1), 1);
    const steer =
      touch || pull || axis(events, ['ArrowLeft', 'StickLeft'], ['ArrowRight', 'StickRight']);
    // A `button` acts when the finger comes up. A hop must not wait, so it uses `clicked`.
    const hops = clicked(events, HOP) || pressed(events, shared.hop, 'PadA');

    x = Math.min(Math.max(x + steer * 320 * dt, 30), 770);
    airTime = hops && !airTime ? 0.7 : Math.max(airTime - dt, 0);
    const y = 380 - 1600 * airTime * (0.7 - airTime);
    const appleX = 80 + ((520 + 410 * apples) % 640);
    if (Math.hypot(x - appleX, y - 190) < 50) apples++;

    clear(ctx, '#1683a8');
    ctx.fillStyle = '#2a9d8f';
    ctx.fillRect(0, 440, 800, 160);
    ctx.fillStyle = '#ef476f';
    ctx.arc(appleX, 190, 20, 0, 2 * Math.PI);
    ctx.fill();
    ctx.fillStyle = '#ffd166';
    ctx.fillRect(x - 30, y, 60, 60);
    text(ctx, `Apples: ${apples}`, 30, 55, { size: 36, bold: true, align: 'left' });
    button(ctx, events, 'Left', LEFT);
    button(ctx, events, 'Hop', HOP);
    button(ctx, events, 'Right', RIGHT);
    const rebinds = button(ctx, events, `Rebind: ${shared.hop}`, REBIND);
    if (rebinds || pressed(events, 'KeyR')) return push(rebind());
  });
}

export function rebind(): Scene<Shared> {
  let prompt = 'Press a key to hop with';
  return named('rebind', (ctx, events, _dt, shared) => {
    clear(ctx, 'rgba(0, 0, 0, 0.8)');
    text(ctx, prompt, 400, 270, { size: 36, bold: true, maxWidth: 760 });
    text(ctx, 'Escape, or a tap, cancels', 400, 330);
    if (pressed(events, 'Escape', 'Pointer')) return pop();

    // `pressed(events)` leaves out keys such as Shift, so read the events themselves.
    for (const event of events) {
      if (event.type !== 'keydown' && event.type !== 'paddown') continue;
      if (TAKEN.includes(event.code)) prompt = `${event.code} is taken. Press another`;
      else {
        shared.hop = event.code;
        return pop();
      }
    }
  });
}

export const start = (): Game<Shared> =>
  run(yard(), { shared: { hop: 'Space' }, plugins: [gamepads()] });

// Try: keep the binding between visits with `persist`.
