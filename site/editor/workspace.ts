// The files that the reader can edit, each with a tab, an editor and a draft.
import { byId } from './dom.ts';
import { createDraft, type Draft } from './drafts.ts';
import { createEditor, type Editor } from './editor.ts';
import { LESSON, type Files } from './protocol.ts';

export interface Workspace {
  readonly editors: ReadonlyMap<string, Editor>;
  /** Returns what the editors hold now. */
  readonly read: () => Files;
  /** Returns whether the reader has changed any of `files`. Default: all files. */
  readonly isEdited: (files?: readonly string[]) => boolean;
  readonly goTo: (file: string, line: number) => void;
}

export interface WorkspaceEvents {
  readonly onEdit: () => void;
  readonly onShow: (file: string) => void;
  /** Called once a file has its original text back. */
  readonly onUndo: (file: string) => void;
}

export function createWorkspace(
  originals: Files,
  { onEdit, onShow, onUndo }: WorkspaceEvents,
): Workspace {
  const undo = byId<HTMLButtonElement>('original');
  const tabs = document.querySelectorAll<HTMLElement>('[data-tab]');
  const panes = document.querySelectorAll<HTMLElement>('[data-file]');
  const editors = new Map<string, Editor>();
  const drafts = new Map<string, Draft>();
  let shown = LESSON;

  for (const pane of panes) {
    const { file = '' } = pane.dataset;
    const draft = createDraft(file, originals[file] ?? '');
    /** The draft as this tab last read or wrote it. */
    let stored = draft.read();
    const editor = createEditor(pane, file, stored, () => {
      const text = editor.read();
      // Another tab's edit is not written back, as that tab may have typed on since.
      const isKept = text === stored || draft.write(text);
      if (isKept) stored = text;
      byId('unsaved').hidden = isKept;
      showEdited();
      onEdit();
    });
    draft.watch(() => {
      const text = draft.read();
      if (text !== stored) editor.write((stored = text));
      showEdited();
    });
    editors.set(file, editor);
    drafts.set(file, draft);
  }

  const isEdited = (file = ''): boolean => editors.get(file)?.read() !== originals[file];

  function showEdited(): void {
    undo.disabled = !isEdited(shown);
    byId('earlier').hidden = drafts.get(shown)?.readEarlier() === undefined;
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

  /** A lesson's words link to a file by the id of its tab. */
  const showLinked = (hash: string): void =>
    show([...tabs].find(({ id }) => `#${id}` === hash)?.dataset.tab);

  for (const tab of tabs) tab.addEventListener('click', () => show(tab.dataset.tab));
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href^="#"]'))
    link.addEventListener('click', () => showLinked(link.hash));
  undo.addEventListener('click', () => {
    if (!confirm(`Undo all your edits to ${shown}? They will not be kept.`)) return;
    editors.get(shown)?.write(originals[shown] ?? '');
    onUndo(shown);
  });
  byId('bring-back').addEventListener('click', () => {
    const [editor, draft] = [editors.get(shown), drafts.get(shown)];
    const earlier = draft?.readEarlier();
    if (!editor || !draft || earlier === undefined) return;
    // Any newer edits are set aside in their turn.
    draft.writeEarlier(undo.disabled ? undefined : editor.read());
    editor.write(earlier);
    showEdited();
  });
  byId('discard').addEventListener('click', () => {
    if (!confirm(`Discard your earlier edits to ${shown} for good?`)) return;
    drafts.get(shown)?.writeEarlier();
    showEdited();
  });
  showLinked(location.hash);
  showEdited();

  return {
    editors,
    read: () => Object.fromEntries([...editors].map(([file, editor]) => [file, editor.read()])),
    isEdited: (files = [...editors.keys()]) => files.some(isEdited),
    goTo(file, line) {
      show(file);
      editors.get(file)?.goTo(line);
    },
  };
}
