import { fade, named, push, slide, withHooks, type Area, type Scene } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import type { Shared } from '../shared.ts';
import { drawHowToPlay } from '../view/how-to-play.ts';
import { WIDTH, within } from '../view/layout.ts';
import { drawScenery } from '../view/scenery.ts';
import { INK } from '../view/theme.ts';
import { gameMenu } from './game-menu.ts';
import { journey } from './journey.ts';
import { options } from './options.ts';
import { topFive } from './top-five.ts';

/** The logo and the rules, at their full size. */
const ART = { width: WIDTH, height: 508 };
const MENU = { width: 340, height: 272 };
/** The room at the bottom that is left for the town, unless the rules would get too small. */
const TOWN = 120;

export function title(assets: GameAssets): Scene<Shared> {
  let time = 0;
  let shared: Shared;
  const choices = gameMenu(assets, {
    area: () => layOut(shared.screen).menu,
    items: [
      { label: 'Play', select: () => fade(journey(assets), { color: INK }) },
      { label: 'Top five', select: () => slide(topFive(assets), { seconds: 0.3 }) },
      { label: 'Options', select: () => push(options(assets)) },
    ],
    backdrop(ctx, { screen }, dt) {
      time += dt;
      drawScenery(ctx, assets);
      within(ctx, layOut(screen).art, ART.width, () => {
        ctx.drawImage(assets.logo, 40, 14 + 4 * Math.sin(time * 1.5));
        drawHowToPlay(ctx, assets, time);
      });
    },
  });
  function enter(current: Shared): void {
    shared = current;
    shared.sound.music('lullaby');
  }
  return named('title', withHooks(choices, { enter }), () => ({ time }));
}

/** The menu goes beside the art or below it, whichever leaves the art larger. */
function layOut(screen: Area): { art: Area; menu: Area } {
  const room = screen.height - TOWN;
  const beside = Math.min(1, (screen.width - MENU.width - 20) / ART.width, room / ART.height);
  const below = Math.min(1, screen.width / ART.width, (screen.height - MENU.height) / ART.height);
  const scale = Math.max(beside, below);
  const [width, height] = [ART.width * scale, ART.height * scale];
  const x = screen.x + screen.width / 2;
  const y = screen.y + Math.max(room, beside > below ? 0 : height + MENU.height) / 2;
  return beside > below
    ? {
        art: { x: x - (width + MENU.width) / 2, y: y - height / 2, width, height },
        menu: { x: x + (width - MENU.width) / 2, y: y - MENU.height / 2, ...MENU },
      }
    : {
        art: { x: x - width / 2, y: y - (height + MENU.height) / 2, width, height },
        menu: { x: x - MENU.width / 2, y: y + (height - MENU.height) / 2, ...MENU },
      };
}
