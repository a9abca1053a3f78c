// Wrappers round the whole game, for what may happen in any scene.
import { announce, sizeOf, wrap, type Scene } from 'scenelet';
import { arenaFor } from '../rules/arena.ts';
import { reshape } from '../rules/sky.ts';
import { mendSaved } from '../saving.ts';
import { MAX_VOLUME, type Shared } from '../shared.ts';
import { drawNotice } from '../view/hud.ts';

const NOTICE_SECONDS = 8;

/** Keeps `shared.screen`, what `shared` says of fullscreen and the pad, and the night's shape up to date. */
export function withScreen(inner: Scene<Shared>): Scene<Shared> {
  let insets = { top: 0, right: 0, bottom: 0, left: 0 };
  return wrap(inner, (ctx, events, dt, shared) => {
    for (const event of events) {
      if (event.type === 'paddown') shared.usesPad = true;
      if (['keydown', 'pointerdown', 'text'].includes(event.type)) shared.usesPad = false;
      if (event.type === 'insets') insets = event;
      if (event.type === 'windowed') shared.hasLeftFullscreen = true;
      if (event.type !== 'fullscreen') continue;
      if (shared.fullscreen === 'on' && event.state !== 'on') shared.hasLeftFullscreen = true;
      shared.fullscreen = event.state;
    }
    const { width, height } = sizeOf(ctx);
    shared.screen = {
      x: width * insets.left,
      y: height * insets.top,
      width: width * (1 - insets.left - insets.right),
      height: height * (1 - insets.top - insets.bottom),
    };
    if (shared.sky) reshape(shared.sky, arenaFor(shared.screen));
    return inner(ctx, events, dt, shared);
  });
}

/** Checks and applies the saved fields, and tells the player of any that were left out. */
export function withNotices(inner: Scene<Shared>): Scene<Shared> {
  let notice = { line: '', seconds: 0 };
  const tell = (line: string): void => void (notice = { line, seconds: NOTICE_SECONDS });

  return wrap(inner, (ctx, events, dt, shared) => {
    // On every frame, as another tab may change the save at any time.
    const bad = mendSaved(shared);
    if (bad.length) tell(`Left out bad saved data: ${bad.slice(0, 3).join(', ')}`);
    shared.sound.volumes(shared.options.music / MAX_VOLUME, shared.options.effects / MAX_VOLUME);
    if (events.some(({ type }) => type === 'unread'))
      tell('Some of the saved data could not be read.');

    const next = inner(ctx, events, dt, shared);
    notice.seconds -= dt;
    if (notice.seconds > 0) {
      drawNotice(ctx, shared.screen, notice.line);
      announce(ctx, notice.line);
    }
    return next;
  });
}
