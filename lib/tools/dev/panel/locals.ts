// The locals of the scenes on a stack, as branches of the panel's tree.
import type { Stack } from '../../../stack/types.ts';
import { unlessThrown } from '../../tape/failures.ts';
import { entriesOf } from '../../tape/inspect.ts';
import { remarkOf, treeOf, type Branch } from './values.ts';

/** How much is kept at a crash. The locals share the lines evenly, so a huge one costs the rest nothing. */
const MAX_LINES = 50_000;
const MAX_DEPTH = 50;

const NOT_KEPT = [remarkOf('(too much to keep)')];

function treeOfScene(name: string, locals: () => object): Branch {
  try {
    return treeOf(name, locals());
  } catch (error) {
    const message = (): unknown => Object.getOwnPropertyDescriptor(error, 'message')?.value;
    const { text } = treeOf('', unlessThrown(message, undefined) ?? error);
    return { ...remarkOf(name), text: `(its locals threw ${text})` };
  }
}

/** A branch for each scene that has locals, top first. It reads the game's values as it is opened. */
export function localsOn(stack: Stack): Branch[] {
  const trees = entriesOf(stack).flatMap(({ scene: { _label = '', _locals } }, index) =>
    _locals ? { ...treeOfScene(_label, _locals), key: `${index} ${_label}` } : [],
  );
  return trees.reverse();
}

/** Reads a branch now, level by level, up to about `maxLines`. */
function keep(root: Branch, maxLines: number): Branch {
  const queue: { from: Branch; depth: number; inside: Branch[] }[] = [];
  let lines = 0;

  function copy(from: Branch, depth: number): Branch {
    lines++;
    if (!from.children) return from;
    const entry = { from, depth, inside: NOT_KEPT };
    if (depth < MAX_DEPTH) queue.push(entry);
    return { ...from, children: () => entry.inside };
  }

  const kept = copy(root, 0);
  for (const entry of queue) {
    if (lines > maxLines) break;
    entry.inside = entry.from.children?.().map((child) => copy(child, entry.depth + 1)) ?? [];
  }
  return kept;
}

/** As `localsOn`, but they stay as they are now, whatever the game does to its values. */
export function keepLocalsOn(stack: Stack): Branch[] {
  const scenes = localsOn(stack).map((scene) => ({ scene, locals: scene.children?.() }));
  const count = scenes.flatMap(({ locals }) => locals ?? []).filter((each) => each.children).length;
  return scenes.map(({ scene, locals }) => {
    const kept = locals?.map((local) => keep(local, MAX_LINES / count));
    return { ...scene, children: kept && (() => kept) };
  });
}
