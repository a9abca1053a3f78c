// A game with a bit of all that a seek has to get right. Enter starts, Space scores, P pauses,
// T sends a task, and Right thrusts.
import { clear, fade, load, named, pop, pressed, push, released, task, withHooks } from 'scenelet';

export const createShared = () => ({ x: 0, score: 0, isThrusting: false, save: { best: 0 } });

export function createScenes(log, { levels, send, onFrame }) {
  const counted = (name, scene, onExit) =>
    named(
      name,
      withHooks(scene, { enter: () => log.entered++, exit: () => (log.exited++, onExit?.()) }),
    );

  const menu = () =>
    counted('menu', (ctx, events) => (clear(ctx, '#0008'), pressed(events, 'KeyP') && pop()));

  function play(assets, shared) {
    const { save } = shared;
    let sending;
    shared.level = assets.levels.shift();
    const frame = (ctx, events) => {
      // It never clears, so its picture depends on every frame.
      ctx.fillStyle = `hsl(${Math.random() * 360} 90% 50%)`;
      ctx.fillRect(shared.x++ % 200, shared.score * 10, 2, 10);
      if (pressed(events, 'ArrowRight')) shared.isThrusting = true;
      if (released(events, 'ArrowRight')) shared.isThrusting = false;
      if (pressed(events, 'KeyT')) sending = task(ctx, 'send', send);
      if (sending?.value) shared.reply = sending.value;
      const next = onFrame?.(ctx, events, shared);
      if (pressed(events, 'Space')) {
        save.best = Math.max(save.best, ++shared.score);
        if (!log.isMuted) log.sounds++;
      }
      return pressed(events, 'KeyP') ? push(menu()) : next;
    };
    return counted('play', frame, () => (shared.x = -1));
  }

  const title = (assets) =>
    counted('title', (ctx, events, dt, shared) => {
      clear(ctx, 'navy');
      return pressed(events, 'Enter') && fade(play(assets, shared), { seconds: 0.2 });
    });

  return { boot: () => load({ levels }, title) };
}
