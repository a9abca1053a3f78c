import { ask, fade, named, pop, push, reset, script, withHooks, type Scene } from 'scenelet';
import type { GameAssets } from '../assets.ts';
import type { Shared } from '../shared.ts';
import { INK } from '../view/theme.ts';
import { confirm } from './confirm.ts';
import { gameMenu } from './game-menu.ts';
import { options } from './options.ts';
import { title } from './title.ts';

export function pause(assets: GameAssets): Scene<Shared> {
  const choices = gameMenu({
    title: 'Paused',
    items: [
      { label: 'Resume', select: () => pop() },
      { label: 'Options', select: () => push(options(assets)) },
      { label: 'Quit', select: () => push(quitting(assets)) },
    ],
    back: () => pop(),
  });
  const hush = ({ sound }: Shared): void => sound.music(null);
  return named('pause', withHooks(choices, { enter: hush, resume: hush }));
}

/** A script can wait for an answer. After a no it ends, and so pops back to the pause menu. */
function quitting(assets: GameAssets): Scene<Shared> {
  return named(
    'quitting',
    script(function* () {
      if (yield* ask(confirm, assets, 'Give up?'))
        return fade(reset(title(assets)), { color: INK });
    }),
  );
}
