// A lesson's page: whatever is in the editor is what runs on the stage.
import { compile } from './compile.ts';
import { createDrafts } from './drafts.ts';
import { createEditor } from './editor.ts';
import type { Problem, StageWindow } from './protocol.ts';

/** Milliseconds after the last keystroke until the lesson reruns. */
const TYPING_PAUSE = 250;

const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
const source = byId<HTMLTextAreaElement>('source');
const testSource = document.querySelector<HTMLTextAreaElement>('#test-source');
const original = byId<HTMLButtonElement>('original');
const status = byId('status');
const stage = (): StageWindow | undefined =>
  document.querySelector('iframe')?.contentWindow as StageWindow | undefined;

const drafts = createDrafts(source.defaultValue);
let timer: number | undefined;
const editor = createEditor(source, 'lesson.ts', () => {
  original.disabled = editor.read() === source.defaultValue;
  drafts.write(editor.read());
  clearTimeout(timer);
  timer = setTimeout(() => rerun(false), TYPING_PAUSE);
});
if (testSource) createEditor(testSource, 'lesson.test.ts');

function show(problem?: Problem): void {
  status.className = problem ? 'problem' : '';
  status.textContent = problem
    ? `${problem.line ? `Line ${problem.line}: ` : ''}${problem.message}`
    : '';
  editor.mark(problem);
}

function rerun(takeFocus: boolean): void {
  clearTimeout(timer);
  let code: string;
  try {
    code = compile(editor.read());
  } catch (error) {
    // The last version that compiled goes on playing.
    return show({ message: String(error), line: (error as { loc?: { line: number } }).loc?.line });
  }
  const onEnd = (): void =>
    void (status.textContent = 'The game has ended. Restart plays it again.');
  const frame = Object.assign(document.createElement('iframe'), {
    src: 'stage.html',
    title: 'The game',
  });
  frame.addEventListener('load', () => {
    show();
    stage()?.play({ code, takeFocus, onEnd, onProblem: show });
  });
  byId('stage').replaceChildren(frame);
}

function restart(): void {
  // A lesson under `dev` stores its tape as its frame goes, and would come back to the same place.
  byId('stage').replaceChildren();
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith('scenelet-dev')) sessionStorage.removeItem(key);
  rerun(true);
}

byId('restart').addEventListener('click', restart);
original.addEventListener('click', () => {
  editor.write(source.defaultValue);
  restart();
});

for (const key of document.querySelectorAll<HTMLElement>('[data-code]')) {
  const send = (type: 'keydown' | 'keyup') => (): void =>
    stage()?.sendKey(type, key.dataset.code ?? '');
  key.addEventListener('pointerdown', send('keydown'));
  key.addEventListener('pointerup', send('keyup'));
  key.addEventListener('pointerleave', send('keyup'));
  // Else the button takes the focus, and the game lets go of every key.
  key.addEventListener('mousedown', (event) => event.preventDefault());
}

if (drafts.read() !== source.defaultValue) editor.write(drafts.read());
rerun(true);
