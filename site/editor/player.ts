// The page's side of the stage: its frame, its keys, its shape and its save.
import { byId, element } from './dom.ts';
import { createFreezeMark } from './freeze-mark.ts';
import { lessonStorage } from './lesson-storage.ts';
import type { Files, Problem, StageWindow } from './protocol.ts';

export interface Player {
  /** Runs new code, and leaves the focus where it is. Under `dev`, the game keeps its place. */
  readonly rerun: (files: Files) => void;
  /** Starts a fresh game, and hands it the keys. */
  readonly restart: (files?: Files) => void;
}

export interface PlayerOptions {
  /** Whether the reader has changed the lesson. */
  readonly isEdited: () => boolean;
  /** Called once the stage has a game, or has been kept from starting one. */
  readonly onStart: () => void;
  /** Called with an error of the game on the stage, and with none when that game is replaced. */
  readonly onCrash: (problem?: Problem) => void;
}

const NOT_LOADED =
  'The game did not load. Check that the server is running and that you are online, then press Restart.';
const STOPPED =
  'The game was stopped, as its code did not end. It will run again when you edit it.';
const FROZE =
  'This page froze when your edits last ran, so the game has not started. Mend them, or press Restart to run them again.';

export function createPlayer(first: Files, { isEdited, onStart, onCrash }: PlayerOptions): Player {
  const box = byId('stage');
  const notice = byId('notice');
  const freezeMark = createFreezeMark('starting');
  let files = first;
  let stage: StageWindow | undefined;

  function open(next: Files, takeFocus: boolean): void {
    const frame = element('iframe', { src: 'stage.html', title: 'The game' });
    function giveUp(): void {
      if (!frame.isConnected || stage) return;
      freezeMark.clear();
      frame.replaceWith(element('p', { role: 'alert' }, NOT_LOADED));
    }
    /** Frees the memory that an endless loop has filled. */
    function drop(): void {
      if (!frame.isConnected) return;
      stage = undefined;
      box.classList.remove('with-panel');
      frame.replaceWith(element('p', {}, STOPPED));
    }
    // Firefox fires no event for a frame whose server does not answer.
    fetch(frame.src).catch(giveUp);
    frame.addEventListener('load', () => {
      // The browser's own error page has no document that this page may read.
      const loaded = frame.contentDocument?.defaultView;
      if (!loaded || !('play' in loaded)) return giveUp();
      frame.classList.add('loaded');
      stage = frame.contentWindow as StageWindow;
      // No selector matches a frame that has the focus.
      stage.addEventListener('focus', () => frame.classList.add('focused'));
      stage.addEventListener('blur', () => frame.classList.remove('focused'));
      stage.play({
        files,
        takeFocus,
        onEnd() {
          if (frame.isConnected) notice.textContent = 'The game has ended. Restart plays it again.';
        },
        onStop: () => void setTimeout(drop),
        onProblem: (problem) => frame.isConnected && onCrash(problem),
        onPanel: (isOpen) => box.classList.toggle('with-panel', isOpen),
      });
      freezeMark.clearSoon();
      onStart();
    });
    if (isEdited()) freezeMark.set();
    else freezeMark.clear();
    files = next;
    stage = undefined;
    box.replaceChildren(frame);
    notice.textContent = '';
    onCrash();
  }

  function restart(next = files): void {
    // A lesson under `dev` stores its tape as its frame goes, and would come back to the same place.
    box.replaceChildren();
    forgetTape();
    open(next, true);
  }

  byId('clear-save').addEventListener('click', () => {
    stage?.stopStoring();
    lessonStorage(localStorage).clear();
    offerToClear();
    restart();
  });
  // The stage is another document, so this page hears of its writes.
  addEventListener('storage', offerToClear);
  offerToClear();
  connectKeys(() => stage);
  connectShapes(box, () => stage?.focusGame());
  if (isEdited() && freezeMark.isLeft()) {
    box.replaceChildren(element('p', { role: 'alert' }, FROZE));
    queueMicrotask(onStart);
  } else open(first, true);
  return { rerun: (next) => open(next, false), restart };
}

function offerToClear(): void {
  try {
    byId('save').hidden = !lessonStorage(localStorage).length;
  } catch {
    // Storage is blocked, so there is no save.
  }
}

function forgetTape(): void {
  try {
    const storage = lessonStorage(sessionStorage);
    for (const key of Object.keys(storage))
      if (key.startsWith('scenelet-dev ')) storage.removeItem(key);
  } catch {
    // Storage is blocked, so no tape was kept.
  }
}

function connectKeys(stage: () => StageWindow | undefined): void {
  for (const key of document.querySelectorAll<HTMLElement>('[data-code]')) {
    const send = (type: 'keydown' | 'keyup') => (): void =>
      stage()?.sendKey(type, key.dataset.code ?? '');
    key.addEventListener('pointerdown', send('keydown'));
    key.addEventListener('pointerup', send('keyup'));
    key.addEventListener('pointerleave', send('keyup'));
    // Else the button takes the focus, and the game lets go of every key.
    key.addEventListener('mousedown', (event) => event.preventDefault());
  }
}

function connectShapes(box: HTMLElement, onPick: () => void): void {
  const buttons = document.querySelectorAll<HTMLElement>('button[data-shape]');
  for (const button of buttons) {
    button.addEventListener('click', () => {
      box.dataset.shape = button.dataset.shape;
      for (const each of buttons) each.setAttribute('aria-pressed', `${each === button}`);
      onPick();
    });
  }
}
