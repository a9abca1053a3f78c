// `menu` makes a scene from a list, and `persist` keeps what the player chose.
// Arrows and Enter, or point and tap. Escape goes back, or pauses.
import { button, clear, menu, named, persist, pop, pressed, push, reset, run } from 'scenelet';
import type { Game, Scene } from 'scenelet';

export interface Shared {
  options: { fish: number; night: boolean };
}

export function title(): Scene<Shared> {
  return named(
    'title',
    menu({
      title: 'Aquarium',
      items: [
        { label: 'Watch', select: () => tank() },
        { label: 'Options', select: () => push(options()) },
      ],
    }),
  );
}

// It pops when it is done, so it need not know who opened it.
export function options(): Scene<Shared> {
  return named(
    'options',
    menu({
      title: 'Options',
      items: [
        {
          label: ({ options }) => `Fish: ${options.fish}`,
          adjust: ({ options }, step) =>
            (options.fish = Math.min(Math.max(options.fish + step, 1), 20)),
        },
        {
          label: ({ options }) => (options.night ? 'Light: night' : 'Light: day'),
          select: ({ options }) => (options.night = !options.night),
        },
        { label: 'Done', select: () => pop() },
      ],
      back: () => pop(), // Escape runs this, and so does a phone's Back.
    }),
  );
}

export function pause(): Scene<Shared> {
  return named(
    'pause',
    menu({
      title: 'Paused. The fish will wait for you here.', // A long title wraps.
      items: [
        { label: 'Resume', select: () => pop() },
        { label: 'Options', select: () => push(options()) },
        // `reset` empties the stack, so the tank does not linger beneath the title.
        { label: 'Leave', select: () => reset(title()) },
      ],
      back: () => pop(),
    }),
  );
}

export function tank(): Scene<Shared> {
  let time = 20;
  return named('tank', (ctx, events, dt, { options }) => {
    time += dt;
    clear(ctx, options.night ? '#081c33' : '#1683a8');
    for (let i = 0; i < options.fish; i++) {
      const x = ((time * (50 + ((i * 37) % 70))) % 940) - 60;
      const y = 130 + ((i * 157) % 420) + 12 * Math.sin(time * 2 + i);
      ctx.fillStyle = `hsl(${i * 47} 90% 65%)`;
      ctx.beginPath();
      ctx.ellipse(x, y, 32, 16, 0, Math.PI, 3 * Math.PI);
      ctx.lineTo(x - 56, y - 16);
      ctx.lineTo(x - 56, y + 16);
      ctx.fill();
    }
    const pauses = button(ctx, events, 'Pause', { x: 630, y: 20, width: 150, height: 64 });
    if (pauses || pressed(events, 'Escape')) return push(pause());
  });
}

// These are the defaults, for a new player. One who comes back gets their save instead.
export const createShared = (): Shared => ({ options: { fish: 6, night: false } });

export const start = (): Game<Shared> => {
  const { shared, saving } = persist('yourname.fish', createShared());
  return run(title(), { shared, plugins: [saving] });
};

// Try: add a speed option. Old saves get its default, with no work from you.
