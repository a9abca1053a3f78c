import { announce, crossfade, named, phases, quit, type Scene } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import type { Sound } from '../audio/sound.ts';
import { advance, outcomeOf, secondsLeft, type Happening, type Sky } from '../rules/sky.ts';
import type { Shared } from '../shared.ts';
import { createSteering } from '../steering.ts';
import { aged, shakeOf, type Effect } from '../view/effects.ts';
import { describeHud, HURRY_SECONDS } from '../view/hud.ts';
import { toScreen } from '../view/layout.ts';
import { drawSky } from '../view/sky.ts';
import { ending } from './ending.ts';
import { tally } from './tally.ts';

/** One night. It joins the input, the rules, the picture and the sound, and holds none of them. */
export function play(assets: GameAssets, sky: Sky): Scene<Shared> {
  const steer = createSteering();
  let effects: Effect[] = [];

  return named(
    'play',
    phases({
      update(events, dt, { flight, screen, sound }) {
        const before = secondsLeft(sky);
        effects = aged(effects, dt);
        const wish = steer(events, toScreen(sky.kite, sky.arena, screen));
        for (const happening of advance(sky, flight, wish, dt)) {
          effects.push({ happening, age: 0 });
          playCues(sound, happening);
        }
        if (secondsLeft(sky) < before && before <= HURRY_SECONDS) sound.play('count');

        // The last burst plays out before the scene changes.
        const outcome = outcomeOf(sky, flight);
        if (!outcome || effects.length) return;
        if (outcome === 'downed') return quit(crossfade(ending(assets, 'lost')));
        return tally(assets, sky, outcome);
      },
      draw(ctx, { flight, options, screen }) {
        drawSky(ctx, assets, screen, sky, effects, options.shake ? shakeOf(effects) : 0);
        // Here and not with the HUD, which would be read again with each number of a countdown.
        announce(ctx, describeHud(flight, sky));
      },
    }),
    () => ({ sky, effects }),
  );
}

function playCues(sound: Sound, happening: Happening): void {
  if (happening.type !== 'catch') return sound.play(happening.type);
  sound.play('catch', happening.stars);
  if (happening.dangers) sound.play('daring');
  if (happening.mended) sound.play('mend');
}
