// The files that the reader can edit, each with a tab, an editor and a draft.
import { byId } from './dom.ts';
import { createDraft } from './drafts.ts';
import { createEditor, type Editor } from './editor.ts';
import { LESSON, TEST, type Files } from './protocol.ts';

export interface Workspace {
  readonly editors: ReadonlyMap<string, Editor>;
  /** Returns what the editors hold now. */
  readonly read: () => Files;
  readonly goTo: (file: string, line: number) => void;
}

export interface WorkspaceEvents {
  readonly onEdit: () => void;
  readonly onShow: (file: string) => void;
  /** Called once a file has its original text back. */
  readonly onUndo: (file: string) => void;
}

/** The addresses by which a lesson's words link to its files. */
const ANCHORS: Files = { '#code': LESSON, '#test': TEST };

export function createWorkspace(
  originals: Files,
  { onEdit, onShow, onUndo }: WorkspaceEvents,
): Workspace {
  const undo = byId<HTMLButtonElement>('original');
  const tabs = document.querySelectorAll<HTMLElement>('[data-tab]');
  const panes = document.querySelectorAll<HTMLElement>('[data-file]');
  const editors = new Map<string, Editor>();
  let shown = LESSON;

  for (const pane of panes) {
    const { file = '' } = pane.dataset;
    const draft = createDraft(file, originals[file] ?? '');
    const editor = createEditor(pane, file, draft.read(), () => {
      byId('unsaved').hidden = draft.write(editor.read());
      showEdited();
      onEdit();
    });
    editors.set(file, editor);
  }

  function showEdited(): void {
    const isEdited = (file = ''): boolean => editors.get(file)?.read() !== originals[file];
    undo.disabled = !isEdited(shown);
    for (const tab of tabs) tab.classList.toggle('edited', isEdited(tab.dataset.tab));
  }

  function show(file = ''): void {
    if (!editors.has(file)) return;
    shown = file;
    for (const tab of tabs) tab.setAttribute('aria-pressed', `${tab.dataset.tab === file}`);
    for (const pane of panes) pane.hidden = pane.dataset.file !== file;
    showEdited();
    onShow(file);
  }

  for (const tab of tabs) tab.addEventListener('click', () => show(tab.dataset.tab));
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href^="#"]'))
    link.addEventListener('click', () => show(ANCHORS[link.hash]));
  undo.addEventListener('click', () => {
    editors.get(shown)?.write(originals[shown] ?? '');
    onUndo(shown);
  });
  show(ANCHORS[location.hash]);
  showEdited();

  return {
    editors,
    read: () => Object.fromEntries([...editors].map(([file, editor]) => [file, editor.read()])),
    goTo(file, line) {
      show(file);
      editors.get(file)?.goTo(line);
    },
  };
}
