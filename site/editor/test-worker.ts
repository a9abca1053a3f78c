// Runs a lesson's tests once, with uvu. Like Node, a worker has no page and no save to disturb.
import type { Test } from 'uvu';
import * as assert from 'uvu/assert';
import { createLoader } from './loader.ts';
import { createGuards } from './loop-guard.ts';
import {
  LESSON,
  TEST,
  type Files,
  type Problem,
  type TestReport,
  type TestResult,
} from './protocol.ts';
import { watchFrames } from './test-frames.ts';

type Handler = Parameters<Test>[1];
type Uvu = typeof import('uvu') & { exec(): Promise<void> };

/** A failed assertion also has the difference that it found, colored for a terminal. */
function withDetails(problem: Problem, error: unknown): Problem {
  if (!(error instanceof assert.Assertion)) return problem;
  // oxlint-disable-next-line no-control-regex -- a color starts with the escape character
  const details = (error.details || '').replace(/\u001b\[\d+m/g, '');
  return { ...problem, message: `${error.message}\n${details}`.trim() };
}

async function runTests(files: Files): Promise<void> {
  let isStopped = false;
  const guards = createGuards(() => (isStopped = true));
  const results: TestResult[] = [];
  /** For each test that no `run()` has come after, by its index, the error that says so. */
  const unrun = new Map<number, Error>();
  let isDone = false;
  const report = (): void => postMessage({ results, isDone } satisfies TestReport);

  const failureOf = (error: unknown): Problem => withDetails(problemOf(error), error);

  /** Adds a failure that belongs to no test. It may come after the last one has ended. */
  function fail(name: string, error: unknown): void {
    if (results.some((result) => result.name === name)) return;
    results.push({ name, outcome: 'failed', problem: failureOf(error) });
    report();
  }

  /** Lists a test as skipped, until uvu calls the handler that this returns. */
  function watchTest(name: string, handler?: Handler): Handler {
    const index = results.push({ name, outcome: 'skipped' }) - 1;
    return async (context) => {
      results[index] = { name, outcome: 'running' };
      report();
      try {
        guards.frame();
        await handler?.(context);
        // This throws if the test has caught the error of an endless loop.
        guards.frame();
        guards.call();
        results[index] = { name, outcome: 'passed' };
      } catch (error) {
        results[index] = { name, outcome: 'failed', problem: failureOf(error) };
      }
    };
  }

  function watchHooks(add: Test['before']): Test['before'] {
    const watch =
      (hook: Handler): Handler =>
      async (context) => {
        try {
          await hook(context);
        } catch (error) {
          fail('A before or after hook', error);
        }
      };
    return Object.assign((hook: Handler) => add(watch(hook)), {
      each: (hook: Handler) => add.each(watch(hook)),
    });
  }

  /** uvu only prints its results, so each handler is wrapped to note its own. */
  function watchSuite(test: Test): Test {
    const added: number[] = [];
    const watchAdding = (add: Test['only']) => (name: string, handler: Handler) => {
      added.push(results.length);
      unrun.set(results.length, new Error('This test never ran. Put test.run() below it.'));
      add(name, watchTest(name, handler));
    };
    return Object.assign(watchAdding(test), {
      only: watchAdding((name, handler) => test.only(name, handler)),
      skip: (name = '') => void watchTest(name),
      before: watchHooks(test.before),
      after: watchHooks(test.after),
      run() {
        for (const index of added) unrun.delete(index);
        test.run();
      },
    });
  }

  addEventListener('error', (event) => {
    event.preventDefault();
    fail('An error outside of any test', event.error);
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    fail('A promise that nothing awaits', event.reason);
  });

  // As uvu's own command line does, so that it waits for `exec`.
  Object.assign(globalThis, { UVU_DEFER: true, UVU_QUEUE: [[null]] });
  const uvu = (await import('uvu')) as Uvu;
  const packages = {
    'scenelet/testing': watchFrames(guards.frame),
    'uvu/assert': assert,
    uvu: {
      test: watchSuite(uvu.test),
      suite: (...args: Parameters<Uvu['suite']>) => watchSuite(uvu.suite(...args) as Test),
    },
  };
  const { load, problemOf } = createLoader(files, packages, guards);
  report();
  try {
    await load(LESSON);
    await load(TEST);
    await uvu.exec();
    results.forEach(({ name }, index) => {
      const error = unrun.get(index);
      if (error) results[index] = { name, outcome: 'failed', problem: failureOf(error) };
    });
  } catch (error) {
    fail('Loading the files', error);
  }
  isDone = true;
  report();
  // This frees the memory that an endless loop has filled.
  if (isStopped) close();
}

addEventListener('message', ({ data }: MessageEvent<Files>) => void runTests(data));
