import { clear, menu, type MenuItem, type MenuOptions, type Scene } from 'scenelet';
import type { Shared } from '../shared.ts';
import { LOOK, NIGHT } from '../view/theme.ts';

/** `menu` with this game's look and sounds. By default it dims the scene that it covers. */
export function gameMenu(
  options: MenuOptions<Shared> & { items: MenuItem<Shared>[] },
): Scene<Shared> {
  return menu({
    ...LOOK,
    backdrop: (ctx) => clear(ctx, `${NIGHT}c0`),
    onMove: ({ sound }) => sound.play('move'),
    ...options,
    items: options.items.map(withClick),
  });
}

function withClick(item: MenuItem<Shared>): MenuItem<Shared> {
  return {
    ...item,
    select(shared) {
      shared.sound.play('select');
      return item.select?.(shared);
    },
  };
}
