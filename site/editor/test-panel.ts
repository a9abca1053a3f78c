// Runs the lesson's tests in a worker, and lists what came of each.
import { byId, element } from './dom.ts';
import { createFreezeMark } from './freeze-mark.ts';
import { describe } from './problems.ts';
import type { Files, TestReport, TestResult } from './protocol.ts';
import type { Workspace } from './workspace.ts';

/** A test that takes more seconds than this is taken to be endless. */
const LONGEST_TEST = 20;

const FROZE = 'This page froze when your edits were last tested. Mend them, or press Restart.';

const SIGNS = { running: '…', passed: '✓', failed: '✗', skipped: '–' };

/** Returns a function that drops any run under way, and starts one on `files` if the code compiles. */
export function createTestPanel({ goTo, isEdited }: Workspace): (files?: Files) => void {
  const panel = byId<HTMLDetailsElement>('tests');
  const freezeMark = createFreezeMark('testing');
  let hasFrozen = isEdited() && freezeMark.isLeft();
  let worker: Worker | undefined;
  let timer: number | undefined;

  const seeWhy = element('button', { type: 'button', className: 'line' }, 'See why');
  // Else the editor loses the focus, and the message goes from under the click.
  seeWhy.addEventListener('mousedown', (event) => event.preventDefault());
  seeWhy.addEventListener('click', () => {
    panel.open = true;
    byId('results').focus();
    scrollToFailure();
  });

  function show(state: string, summary: string, results?: readonly TestResult[]): void {
    panel.dataset.state = state;
    byId('tests-summary').textContent = summary;
    if (!results) return;
    byId('results').replaceChildren(...results.map(rowOf));
    // On a narrow screen the panel is far beneath the cursor, so a failure is among the messages too.
    byId('failures').replaceChildren(...(state === 'failed' ? [summary, ' ', seeWhy] : []));
  }

  function rowOf({ name, outcome, problem }: TestResult): HTMLElement {
    const sign = element('span', { className: 'sign' }, SIGNS[outcome]);
    sign.setAttribute('role', 'img');
    sign.setAttribute('aria-label', outcome);
    const why = problem ? [element('pre', {}, ...describe(problem, goTo))] : [];
    return element('li', { className: outcome }, sign, name, ...why);
  }

  function stop(): void {
    clearTimeout(timer);
    if (!worker) return;
    freezeMark.clear();
    worker.onmessage = null;
    worker.terminate();
  }

  function finish(results: readonly TestResult[]): void {
    // The worker stays until the next run, as a promise that a test left behind may yet reject.
    clearTimeout(timer);
    freezeMark.clear();
    const passed = results.filter(({ outcome }) => outcome === 'passed').length;
    const failed = results.filter(({ outcome }) => outcome === 'failed');
    const skipped = results.filter(({ outcome }) => outcome === 'skipped').length;
    const count = `${passed} of ${results.length} tests passed${skipped ? `, ${skipped} skipped` : ''}`;
    if (failed[0]) show('failed', `${count}. Failed: ${failed[0].name}`, results);
    else if (passed) show('passed', count, results);
    else show('failed', 'No test ran. The file must end with test.run().', results);
    scrollToFailure();
  }

  /** A failure may lie beneath many passes. */
  function scrollToFailure(): void {
    const list = byId('results');
    list.scrollTop = list.querySelector<HTMLElement>('.failed')?.offsetTop ?? 0;
  }

  function giveUp(results: readonly TestResult[], message: string): void {
    stop();
    const failure = { outcome: 'failed', problem: { message } } as const;
    const running = results.find(({ outcome }) => outcome === 'running');
    finish(
      running
        ? results.map((result) => (result === running ? { ...result, ...failure } : result))
        : [...results, { name: 'Running the tests', ...failure }],
    );
  }

  return (files) => {
    stop();
    if (hasFrozen) {
      hasFrozen = false;
      return show('waiting', FROZE, []);
    }
    if (!files) return show('waiting', 'The tests will run when the syntax error is mended.', []);
    // The last results stay meanwhile, so that the editor above them keeps its height.
    show('running', 'Running the tests…');
    if (isEdited()) freezeMark.set();
    worker = new Worker(new URL('test-worker.js', import.meta.url), { type: 'module' });
    worker.onerror = () => giveUp([], 'The test runner did not load.');
    worker.onmessage = ({ data: { results, isDone } }: MessageEvent<TestReport>) => {
      if (isDone) return finish(results);
      clearTimeout(timer);
      const message = `It did not end in ${LONGEST_TEST} seconds. Look for a promise that never settles, or a very long wait.`;
      timer = setTimeout(() => giveUp(results, message), LONGEST_TEST * 1000);
    };
    worker.postMessage(files);
  };
}
