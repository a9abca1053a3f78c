import { blurred, button, named, nest, pressed, push, withHooks, wrap, type Scene } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import { createFlight } from '../rules/flight.ts';
import { keepScore, type Shared } from '../shared.ts';
import { drawHud, pauseButton } from '../view/hud.ts';
import { LILAC, LOOK } from '../view/theme.ts';
import { countdown } from './countdown.ts';
import { pause } from './pause.ts';

const BUTTON_LOOK = { ...LOOK, color: LILAC };

/** All the nights as one scene, so the HUD, the music and pausing are written once for them all. */
export function journey(assets: GameAssets): Scene<Shared> {
  const nights: Scene<Shared> = nest(countdown(assets));
  return named(
    'journey',
    withHooks(withHud(assets, withScoreKept(nights)), {
      enter(shared) {
        // A tape repeats `Math.random`, so a game that is replayed has the same id.
        shared.flight = createFlight(Math.random());
        goOn(shared);
      },
      resume: goOn,
      exit(shared) {
        shared.sky = null;
        shared.sound.music(null);
      },
    }),
  );
}

function goOn(shared: Shared): void {
  shared.hasLeftFullscreen = false;
  shared.sound.music('flight');
}

/** Enters the score as it grows, so that a player who reloads or closes the page keeps it. */
function withScoreKept(inner: Scene<Shared>): Scene<Shared> {
  return wrap(inner, (ctx, events, dt, shared) => {
    const before = shared.flight.score;
    const next = inner(ctx, events, dt, shared);
    // Under `dev`, an edit or a rewind changes the score, and a saved one would then stop the saving.
    if (shared.flight.score !== before && !shared.outlivesReload) keepScore(shared);
    return next;
  });
}

/** Draws the HUD with its button over the nights, and pauses them. */
function withHud(assets: GameAssets, inner: Scene<Shared>): Scene<Shared> {
  /** The score on show, which rolls up to the real one. */
  let score = 0;
  return wrap<Shared>(inner, (ctx, events, dt, shared) => {
    const next = inner(ctx, events, dt, shared);
    const { flight, screen, sky } = shared;
    score += (flight.score - score) * Math.min(1, 10 * dt);
    if (sky) drawHud(ctx, assets, screen, { ...flight, score }, sky);
    const asked =
      button(ctx, events, 'Pause', pauseButton(screen), BUTTON_LOOK) ||
      pressed(events, 'Escape', 'KeyP', 'PadStart');
    if (next) return next;
    // A browser keeps the Escape that ends fullscreen to itself.
    if (asked || blurred(events) || shared.hasLeftFullscreen) return push(pause(assets));
  });
}
