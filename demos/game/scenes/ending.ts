import { named, pressed, slide, withHooks, type Scene } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import { WIDTH } from '../rules/field.ts';
import { placeOf } from '../rules/scores.ts';
import type { Shared } from '../shared.ts';
import { drawBurst } from '../view/effects.ts';
import { drawScenery } from '../view/scenery.ts';
import { drawSprite } from '../view/sprites.ts';
import { easeOut, easePop, GOLD, ICE, LILAC, ROSE, write } from '../view/theme.ts';
import { nameEntry } from './name-entry.ts';
import { topFive } from './top-five.ts';

const MIDDLE = WIDTH / 2;
/** A player who is still steering must not skip this screen. */
const DEAF_SECONDS = 1.2;

export function ending(assets: GameAssets, result: 'won' | 'lost'): Scene<Shared> {
  const won = result === 'won';
  let time = 0;

  const frame: Scene<Shared> = (ctx, events, dt, { flight, scores }) => {
    time += dt;
    drawScenery(ctx, assets, { lit: won ? 1 : 0, dawn: won ? 0 : easeOut(time / 4) * 0.5 });
    if (won) drawFireworks(ctx, time);
    const emblem = { x: MIDDLE, y: 210 + 6 * Math.sin(time * 2) };
    drawSprite(ctx, won ? assets.moon : assets.storm, emblem, 250 * easePop(time));
    write(ctx, won ? 'You caught the moon' : 'Game over', MIDDLE, 385, {
      size: 48,
      color: won ? GOLD : ROSE,
      bold: true,
    });
    write(ctx, `${flight.night} of ${assets.levels.length} nights lit`, MIDDLE, 435, {
      color: LILAC,
    });
    write(ctx, Math.round(flight.score * easeOut(time)), MIDDLE, 510, { size: 68, bold: true });

    if (time < DEAF_SECONDS) return;
    write(ctx, 'Press or tap to go on', MIDDLE, 600);
    if (!pressed(events)) return;
    const ranks = placeOf(scores, flight.score) !== undefined;
    return slide(ranks ? nameEntry(assets) : topFive(assets), { seconds: 0.3 });
  };
  return named(result, withHooks(frame, { enter: ({ sound }) => sound.play(result) }));
}

function drawFireworks(ctx: CanvasRenderingContext2D, time: number): void {
  [GOLD, ICE, ROSE, LILAC].forEach((color, index) => {
    const clock = time / 1.6 + index / 4;
    const shot = Math.floor(clock) * 4 + index;
    const at = { x: 70 + ((shot * 197) % 460), y: 80 + ((shot * 113) % 240) };
    drawBurst(ctx, at, clock % 1, color, 28, 120);
  });
}
