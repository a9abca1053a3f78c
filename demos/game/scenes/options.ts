import { named, pop, withHooks, type MenuItem, type Scene } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import { clamp } from '../rules/vector.ts';
import { applyVolumes, MAX_VOLUME, type Shared } from '../shared.ts';
import { drawScenery } from '../view/scenery.ts';
import { gameMenu } from './game-menu.ts';

/** It is pushed and pops, so it need not know whether the title or the pause menu opened it. */
export function options(assets: GameAssets): Scene<Shared> {
  const choices = gameMenu({
    title: 'Options',
    items: [
      volume('Music', 'music'),
      volume('Effects', 'effects'),
      {
        label: (shared) => `Shake: ${shared.options.shake ? 'on' : 'off'}`,
        select: toggleShake,
        adjust: toggleShake,
      },
      { label: 'Done', select: () => pop() },
    ],
    back: () => pop(),
    backdrop: (ctx) => drawScenery(ctx, assets),
  });
  // Music plays here even in a pause, so that its volume can be heard.
  return named('options', withHooks(choices, { enter: ({ sound }) => sound.music('lullaby') }));
}

function volume(caption: string, key: 'music' | 'effects'): MenuItem<Shared> {
  return {
    label: (shared) => `${caption}: ${shared.options[key] || 'off'}`,
    adjust(shared, step) {
      shared.options[key] = clamp(shared.options[key] + step, 0, MAX_VOLUME);
      applyVolumes(shared);
      shared.sound.play('move');
    },
  };
}

function toggleShake(shared: Shared): void {
  shared.options.shake = !shared.options.shake;
}
