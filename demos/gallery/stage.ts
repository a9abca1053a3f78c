// Runs one lesson, once, in a frame of its own. Removing the frame ends its sound and timers too.
import * as scenelet from 'scenelet';
import * as dev from 'scenelet/dev';
import { LOOP_GUARD, type Problem, type Run, type StageWindow } from './protocol.ts';

const MODULES: Record<string, unknown> = { scenelet, 'scenelet/dev': dev };

/** A loop that has not let the page breathe for this many milliseconds is taken to be endless. */
const LONGEST_LOOP = 1000;

function createLoopGuard(): () => void {
  let since: number | undefined;
  let turns = 0;
  return () => {
    if (++turns % 1000) return;
    if (since === undefined) {
      since = performance.now();
      setTimeout(() => (since = undefined));
    } else if (performance.now() - since > LONGEST_LOOP) {
      throw new Error('This loop does not end. In a script, each turn needs a yield.');
    }
  };
}

function require(name: string): unknown {
  if (!Object.hasOwn(MODULES, name))
    throw new Error(`A lesson can import ${Object.keys(MODULES).join(' and ')}, not ${name}`);
  return MODULES[name];
}

function problemOf(error: unknown): Problem {
  const line = error instanceof Error ? /lesson\.ts:(\d+)/.exec(error.stack ?? '')?.[1] : undefined;
  return { message: String(error), line: line ? Number(line) : undefined };
}

function play({ code, takeFocus, onEnd, onProblem }: Run): void {
  const report = (error: unknown): void => onProblem(problemOf(error));
  addEventListener('error', (event) => report(event.error));
  addEventListener('unhandledrejection', (event) => report(event.reason));
  const { prototype } = HTMLCanvasElement;
  if (!takeFocus) prototype.focus = () => {};
  try {
    const lesson: { start?: () => scenelet.Game | undefined } = {};
    // On one line with the code's first, so that a stack trace has the reader's line numbers.
    const wrapped = `(function (exports, require, ${LOOP_GUARD}) {${code}\n})\n//# sourceURL=lesson.ts`;
    // oxlint-disable-next-line no-eval -- running the reader's own edits is what this page is for
    const define = window.eval(wrapped) as (...args: unknown[]) => void;
    define(lesson, require, createLoopGuard());
    if (!lesson.start) throw new Error('A lesson exports start(), which calls run()');
    lesson.start()?.done.then(onEnd, report);
  } catch (error) {
    report(error);
  } finally {
    Reflect.deleteProperty(prototype, 'focus');
  }
}

const sendKey: StageWindow['sendKey'] = (type, code) => {
  dispatchEvent(new KeyboardEvent(type, { code, key: code }));
};

Object.assign(window, { play, sendKey });
