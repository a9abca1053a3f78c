import { fade, named, push, slide, withHooks, type Area, type Scene } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import type { Shared } from '../shared.ts';
import { drawHowToPlay } from '../view/how-to-play.ts';
import { drawScenery } from '../view/scenery.ts';
import { INK } from '../view/theme.ts';
import { gameMenu } from './game-menu.ts';
import { journey } from './journey.ts';
import { options } from './options.ts';
import { topFive } from './top-five.ts';

const MENU_AREA: Area = { x: 70, y: 470, width: 460, height: 250 };

export function title(assets: GameAssets): Scene<Shared> {
  let time = 0;
  const choices = gameMenu({
    area: MENU_AREA,
    rowHeight: 57,
    items: [
      { label: 'Play', select: () => fade(journey(assets), { color: INK }) },
      { label: 'Top five', select: () => slide(topFive(assets), { seconds: 0.3 }) },
      { label: 'Options', select: () => push(options(assets)) },
    ],
    backdrop(ctx, _shared, dt) {
      time += dt;
      drawScenery(ctx, assets);
      ctx.drawImage(assets.logo, 40, 14 + 4 * Math.sin(time * 1.5));
      drawHowToPlay(ctx, assets, time);
    },
  });
  return named('title', withHooks(choices, { enter: ({ sound }) => sound.music('lullaby') }));
}
