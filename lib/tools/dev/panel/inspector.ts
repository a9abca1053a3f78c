import { setText } from '../../../ui/page/elements.ts';
import { element } from './dom.ts';
import type { PartContext } from './types.ts';
import { branchesOf, type Branch } from './values.ts';

/** While the game runs, a huge tree is read less often, so as to take no more than this share of the time. */
const TIME_SHARE = 0.05;

/** The stack, and its locals and `shared` as trees that open. It reads only the branches that are open. */
export function createInspector({ controls, layout, keep, onUpdate }: PartContext): HTMLElement {
  const stack = element('p', { id: 'stack' });
  const localsCaption = element('p', { class: 'caption' });
  const locals = element('div', { id: 'locals', class: 'tree' });
  const caption = element('p', { class: 'caption' });
  const shared = element('div', { id: 'shared', class: 'tree' });
  const trees = element('div', { id: 'trees', role: 'group', tabindex: '0' });
  trees.ariaLabel = 'values';
  trees.append(localsCaption, locals, caption, shared);
  let due = 0;

  /** A row that does not open has no path. */
  function createRow(path: string, startsOpen: boolean): HTMLElement {
    const line = element(path ? 'summary' : 'p', {}, element('b'), element('span'));
    if (!path) return element('div', { 'data-path': '' }, line);
    const row = element('details', { 'data-path': path }, line, element('div'));
    row.open = layout.branches.includes(path) !== startsOpen;
    row.addEventListener('toggle', () => {
      const isToggled = row.open !== startsOpen;
      // A row that is made open fires this too, and is filled already.
      if (isToggled === layout.branches.includes(path)) return;
      const others = layout.branches.filter((each) => each !== path);
      keep({ branches: isToggled ? [...others, path] : others });
      showTree();
    });
    return row;
  }

  /** A row that fits is used again, so that it keeps the focus, and a click that is under way. */
  function fill(list: Element, branches: Branch[], parent: string): void {
    const rows = [...list.children];
    for (const row of rows.splice(branches.length)) row.remove();
    for (const [index, { key, label, text, kind, children }] of branches.entries()) {
      const path = children ? parent + JSON.stringify(key) : '';
      const earlier = rows[index];
      const row =
        earlier?.getAttribute('data-path') === path ? earlier : createRow(path, list === locals);
      if (!earlier) list.append(row);
      else if (row !== earlier) earlier.replaceWith(row);
      const [line, inside] = [...row.children] as [Element, Element?];
      line.className = kind;
      setText(line.firstChild as Element, text ? `${label}: ` : label);
      setText(line.lastChild as Element, text);
      if (inside && children) fill(inside, row.hasAttribute('open') ? children() : [], path);
    }
  }

  function showTree(): void {
    const began = performance.now();
    const state = controls.state();
    const scenes = state.locals();
    localsCaption.hidden = !scenes.length;
    fill(locals, scenes, 'locals');
    fill(shared, branchesOf(state.crash?.shared ?? state.shared), '');
    due = began + (performance.now() - began) / TIME_SHARE;
  }

  onUpdate.push((state) => {
    setText(stack, state.stack.length ? `stack: ${state.stack.join(' > ')}` : '');
    const when = state.crash ? ', at the throw' : '';
    setText(localsCaption, `locals${when}`);
    setText(caption, `shared${when}`);
    const isRunning = ['playing', 'seeking', 'watching'].includes(state.mode);
    if (layout.isOpen && (!isRunning || performance.now() >= due)) showTree();
  });
  return element('div', { class: 'inspector' }, stack, trees);
}
