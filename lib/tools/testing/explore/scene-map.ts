import type { Stack, StackEntry } from '../../../stack/types.ts';
import type { ScreenText } from '../../fake-canvas/screen.ts';
import { baseOf, nameOf } from '../../names.ts';
import { entriesOf } from '../../tape/inspect.ts';

/** A change of the top scene that `explore` saw. */
export interface SceneEdge {
  /** The name of the scene that was on top before. */
  readonly from: string;
  /** The name of the scene that was on top after, or `null` if the game ended. */
  readonly to: string | null;
  /**
   * The kind of change. It is judged by the stack before and after, so `pop(next)` counts as a
   * reset.
   */
  readonly move: 'replace' | 'push' | 'pop' | 'reset' | 'quit';
}

/** Learns which scenes a game has, and which lead to which. */
export function createSceneMap() {
  /** By what tells scenes apart, the name on the map. */
  const names = new Map<string, string>();
  const edges = new Map<string, SceneEdge>();

  /** A scene with no name is told from others by its code and its first words, and is called by those. */
  function nameFor({ scene }: StackEntry, words = ''): string {
    const own = nameOf(scene) as string;
    const gist = words.replace(/\d+/g, '#');
    const key = own === 'anonymous' ? `${gist}\n${String(baseOf(scene))}` : own;
    const known = names.get(key);
    if (known !== undefined) return known;
    const opening = Array.from(gist.trim()).slice(0, 40).join('');
    const wanted = own === 'anonymous' && opening ? opening : own;
    const taken = new Set(names.values());
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted} (${number})`;
    names.set(key, name);
    return name;
  }

  const add = (edge: SceneEdge): unknown => edges.set(JSON.stringify(edge), edge);

  /** Returns the watcher of one more game, to call before its first frame and after each. */
  function follow(): (stack: Stack, texts: readonly ScreenText[]) => void {
    const known = new WeakMap<StackEntry, string>();
    let before: StackEntry[] = [];
    /** The move that led to the top scene, kept until that has a name. */
    let arrival: Omit<SceneEdge, 'to'> | undefined;

    return (stack, texts) => {
      const after = entriesOf(stack);
      const [from, to] = [before.at(-1), after.at(-1)];
      if (from && !known.has(from)) {
        const words = texts.find(({ owner, text }) => owner === from && /\p{L}/u.test(text))?.text;
        if (words || from !== to || nameOf(from.scene) !== 'anonymous')
          known.set(from, nameFor(from, words));
      }
      const name = from && known.get(from);
      if (name && arrival) add({ from: arrival.from, to: name, move: arrival.move });
      if (name) arrival = undefined;
      if (name && from !== to) arrival = { from: name, move: moveBetween(before, after) };
      // A nest that fades out is empty for a while, and its game may still go on.
      if (arrival && !stack.entries.length) add({ from: arrival.from, to: null, move: 'quit' });
      before = after;
    };
  }

  return { follow, result: () => ({ scenes: [...names.values()], edges: [...edges.values()] }) };
}

function moveBetween(before: StackEntry[], after: StackEntry[]): SceneEdge['move'] {
  if (after.includes(before.at(-1) as StackEntry)) return 'push';
  if (before.includes(after.at(-1) as StackEntry)) return 'pop';
  return before.length > 1 && !after.includes(before.at(-2) as StackEntry) ? 'reset' : 'replace';
}
