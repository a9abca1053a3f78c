// Keys, pads and fingers are all events, so one scene serves them together.
// Arrows, a stick or the side buttons steer. Space, A or the middle button hops.
import { axis, button, clear, named, pop, pressed, push, text, touching, typed } from 'scenelet';
import { gamepads, run, type Area, type Code, type Game, type Scene } from 'scenelet';

export interface Shared {
  name: string;
  // A binding is only a value, so rebinding is an assignment.
  hop: Code;
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
const slot = (x: number, y: number, width = 240): Area => ({ x, y, width, height: 80 });
const [LEFT, HOP, RIGHT] = [slot(20, 500), slot(280, 500), slot(540, 500)];

export function yard(): Scene<Shared> {
  let x = 400;
  let airTime = 0;

  return named('yard', (ctx, events, dt, shared) => {
    clear(ctx, '#1683a8');
    ctx.fillStyle = '#2a9d8f';
    ctx.fillRect(0, 440, 800, 160);
    button(ctx, events, 'Left', LEFT);
    button(ctx, events, 'Right', RIGHT);
    const hops = button(ctx, events, 'Hop', HOP) || pressed(events, shared.hop, 'PadA');
    // `touching` looks at every finger, so one thumb can steer while the other hops.
    const touch = Number(!!touching(events, RIGHT)) - Number(!!touching(events, LEFT));
    const steer = touch || axis(events, ['ArrowLeft', 'StickLeft'], ['ArrowRight', 'StickRight']);
    x = Math.min(Math.max(x + steer * 320 * dt, 30), 770);
    airTime = hops && !airTime ? 0.7 : Math.max(airTime - dt, 0);

    const y = 380 - 1600 * airTime * (0.7 - airTime);
    ctx.fillStyle = '#ffd166';
    ctx.fillRect(x - 30, y, 60, 60);
    text(ctx, shared.name, x, y - 24, { bold: true });
    const renames = button(ctx, events, '1 Name', slot(20, 20));
    const rebinds = button(ctx, events, `2 Hop: ${shared.hop}`, slot(440, 20, 340));
    if (renames || pressed(events, 'Digit1')) return push(rename());
    if (rebinds || pressed(events, 'Digit2')) return push(rebind());
  });
}

export function rebind(): Scene<Shared> {
  return named('rebind', (ctx, events, _dt, shared) => {
    clear(ctx, 'rgba(0, 0, 0, 0.8)');
    text(ctx, 'Press a key to hop with, or tap to cancel', 400, 300, { size: 32 });
    // `pressed` gives the event, which says what was pressed.
    const press = pressed(events);
    if (press && !pressed(events, 'Pointer', 'Escape', 'Digit1', 'Digit2')) shared.hop = press.code;
    if (press) return pop();
  });
}

export function rename(): Scene<Shared> {
  return named('rename', (ctx, events, _dt, shared) => {
    clear(ctx, '#10142b');
    // `typed` follows the player's keyboard layout. A phone has no keyboard, so draw one too.
    let name = typed(events, shared.name);
    LETTERS.forEach((letter, i) => {
      const area = slot(20 + 110 * (i % 7), 130 + 88 * Math.floor(i / 7), 100);
      if (button(ctx, events, letter, area)) name += letter;
    });
    if (button(ctx, events, 'Clear', LEFT)) name = '';
    if (name.length <= 10) shared.name = name;
    text(ctx, `${shared.name}_`, 400, 65, { size: 56, bold: true, color: '#ffd166' });
    if (button(ctx, events, 'Done', RIGHT) || pressed(events, 'Enter', 'Escape')) return pop();
  });
}

export const start = (): Game<Shared> =>
  run(yard(), { shared: { name: 'PIP', hop: 'Space' }, plugins: [gamepads()] });

// Try: keep the name and the binding with `persist`.
