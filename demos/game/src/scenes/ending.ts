import { announce, named, pressed, slide, withHooks, type Scene } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import { keepScore, type Shared } from '../shared.ts';
import { drawBurst } from '../view/effects.ts';
import { MIDDLE, onStage } from '../view/layout.ts';
import { drawScenery } from '../view/scenery.ts';
import { drawSprite } from '../view/sprites.ts';
import { easeOut, easePop, GOLD, ICE, LILAC, ROSE, write } from '../view/theme.ts';
import { nameEntry } from './name-entry.ts';
import { topFive } from './top-five.ts';

/** A player who is still steering must not skip this screen. */
const DEAF_SECONDS = 1.2;

export function ending(assets: GameAssets, result: 'won' | 'lost'): Scene<Shared> {
  const won = result === 'won';
  const heading = won ? 'You caught the moon' : 'Game over';
  let time = 0;
  let ranks = false;

  const frame: Scene<Shared> = (ctx, events, dt, { flight, screen }) => {
    time += dt;
    const nights = `${flight.night} of ${assets.levels.length} nights lit`;
    // All at once, as each change would be read from the start.
    announce(ctx, `${heading}. ${nights}. Score: ${flight.score}. Press or tap to go on.`);
    drawScenery(ctx, assets, { lit: won ? 1 : 0, dawn: won ? 0 : easeOut(time / 4) * 0.3 });
    onStage(ctx, screen, () => {
      if (won) drawFireworks(ctx, time);
      const emblem = { x: MIDDLE, y: 130 + 6 * Math.sin(time * 2) };
      drawSprite(ctx, won ? assets.moon : assets.storm, emblem, 230 * easePop(time));
      write(ctx, heading, MIDDLE, 275, { size: 48, color: won ? GOLD : ROSE, bold: true });
      write(ctx, nights, MIDDLE, 325, { color: LILAC });
      write(ctx, Math.round(flight.score * easeOut(time)), MIDDLE, 392, { size: 68, bold: true });
      if (time >= DEAF_SECONDS) write(ctx, 'Press or tap to go on', MIDDLE, 460);
    });

    if (time >= DEAF_SECONDS && pressed(events))
      return slide(ranks ? nameEntry(assets) : topFive(assets), { seconds: 0.3 });
  };

  function enter(shared: Shared): void {
    ranks = keepScore(shared);
    shared.sound.play(result);
  }
  return named(result, withHooks(frame, { enter }), () => ({ time, ranks }));
}

function drawFireworks(ctx: CanvasRenderingContext2D, time: number): void {
  [GOLD, ICE, ROSE, LILAC].forEach((color, index) => {
    const clock = time / 1.6 + index / 4;
    const shot = Math.floor(clock) * 4 + index;
    const at = { x: 70 + ((shot * 197) % 460), y: 40 + ((shot * 113) % 180) };
    drawBurst(ctx, at, clock % 1, color, 28, 120);
  });
}
