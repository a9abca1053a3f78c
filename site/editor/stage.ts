// Runs one lesson, once, in a frame of its own. Removing the frame ends its sound and timers too.
import type { Game } from 'scenelet';
import { heldStorage, lessonStorage, memoryStorage } from './lesson-storage.ts';
import { createLoader, type Loader } from './loader.ts';
import { createGuards } from './loop-guard.ts';
import { LESSON, type Run, type StageWindow } from './protocol.ts';

/** Lets the lesson move the focus only while the reader is playing, and never out of the editor. */
function guardFocus(isInvited: boolean): void {
  const focus = Reflect.get(HTMLElement.prototype, 'focus');
  addEventListener('pointerdown', () => (isInvited = true), true);
  addEventListener('blur', () => (isInvited = false));
  HTMLElement.prototype.focus = function (options) {
    if (isInvited || document.hasFocus()) focus.call(this, options);
  };
}

/** Puts the lesson's own part in the place of a storage. */
function confine(name: 'localStorage' | 'sessionStorage'): void {
  let value: Storage;
  try {
    value = lessonStorage(window[name]);
  } catch {
    // It is blocked, as the page says. A save's notice would take the focus after every edit.
    value = lessonStorage(memoryStorage());
  }
  Object.defineProperty(window, name, { value, configurable: true });
}

/** Keeps the save as it is until the reader plays, as a half-typed default would be saved, and then win. */
function holdSave(): void {
  const { storage, release } = heldStorage(localStorage);
  Object.defineProperty(window, 'localStorage', { value: storage });
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, release, true);
}

/** Tells the page whether the dev panel is open, as it then needs a higher stage. */
function watchPanel(onPanel: Run['onPanel']): void {
  new MutationObserver((_, observer) => {
    const panel = document.querySelector('scenelet-dev')?.shadowRoot?.querySelector('section');
    if (!panel) return;
    observer.disconnect();
    const tell = (): void => onPanel(panel.classList.contains('open'));
    new MutationObserver(tell).observe(panel, { attributeFilter: ['class'] });
    tell();
  }).observe(document.body, { childList: true });
}

async function start({ load }: Loader): Promise<Game | undefined> {
  const lesson = await load(LESSON);
  if (typeof lesson.start !== 'function')
    throw new Error('A lesson exports start(), which calls run()');
  return (lesson.start as () => Game | undefined)();
}

function play({ files, takeFocus, onEnd, onStop, onProblem, onPanel }: Run): void {
  const guards = createGuards((error) => {
    report(error);
    onStop();
  });
  const loader = createLoader(files, {}, guards);
  const report = (error: unknown): void => onProblem(loader.problemOf(error));
  // An event with no line is the browser's own complaint, and has only a message.
  addEventListener('error', (event) => report(event.lineno ? event.error : event.message));
  addEventListener('unhandledrejection', (event) => report(event.reason));
  guardFocus(takeFocus);
  confine('localStorage');
  confine('sessionStorage');
  if (!takeFocus) holdSave();
  watchPanel(onPanel);
  start(loader)
    .then((game) => game?.done.then(onEnd))
    .catch(report);
}

const sendKey: StageWindow['sendKey'] = (type, code) => {
  dispatchEvent(new KeyboardEvent(type, { code, key: code }));
};

function focusGame(): void {
  focus();
  document.querySelector('canvas')?.focus({ preventScroll: true });
}

function stopStoring(): void {
  Storage.prototype.setItem = () => {};
}

Object.assign(window, { play, focusGame, sendKey, stopStoring });
