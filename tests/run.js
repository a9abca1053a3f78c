// Runs test files, each in its own process, and ends with "N passed, N failed".
//   node tests/run.js            every test that needs only Node
//   node tests/run.js PATH...    the tests in those files and folders
//
// uvu exits with 0 when a hook throws, a test throws a string, `test.run()` is missing or `.only`
// is left in. So a file passes only by its counts: at least one test, all passed, none skipped.
import { execFile } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

const NEEDS_MORE_THAN_NODE = /^tests.(browser|package|bench)\b/;
const IN_EACH_BROWSER = /^tests.browser.(?!webkit)/;
const BROWSERS = process.env.SCENELET_BROWSER?.split(',') ?? ['chromium', 'firefox'];
const SECONDS_FOR_A_FILE = 420;

function testsIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === 'node_modules') return [];
    return entry.isDirectory() || /\.test\.[jt]s$/.test(entry.name)
      ? testsIn(join(path, entry.name))
      : [];
  });
}

function runFile(file, env) {
  const options = {
    timeout: SECONDS_FOR_A_FILE * 1000,
    maxBuffer: 2 ** 26,
    env: { ...process.env, ...env, FORCE_COLOR: '0' },
  };
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      ['--expose-gc', '--import', 'tsx', file],
      options,
      (error, stdout, stderr) => {
        const counts = /Total: +(\d+)\s+Passed: +(\d+)\s+Skipped: +(\d+)/.exec(stdout) ?? [];
        const [, total = 0, passed = 0, skipped = 0] = counts.map(Number);
        const failed = total - passed + skipped || Number(Boolean(error) || !total);
        resolve({
          passed,
          failed,
          output: stdout + stderr + (total ? '' : 'It finished no test.\n'),
        });
      },
    );
  });
}

const paths = process.argv.slice(2);
const files = paths.length
  ? paths.flatMap(testsIn)
  : ['tests', 'demos'].flatMap(testsIn).filter((file) => !NEEDS_MORE_THAN_NODE.test(file));
const jobs = files.flatMap((file) =>
  IN_EACH_BROWSER.test(file)
    ? BROWSERS.map((name) => ({
        file,
        title: `${file} in ${name}`,
        env: { SCENELET_BROWSER: name },
      }))
    : [{ file, title: file }],
);
const sum = { passed: 0, failed: 0 };

async function work() {
  for (let job; (job = jobs.shift());) {
    const { passed, failed, output } = await runFile(job.file, job.env);
    sum.passed += passed;
    sum.failed += failed;
    console.log(failed ? `FAIL ${job.title}\n${output}` : `ok   ${job.title} (${passed})`);
  }
}

// Browsers play in real time, so each gets the machine to itself.
const workers = files.some((file) => NEEDS_MORE_THAN_NODE.test(file)) ? 1 : availableParallelism();
await Promise.all(Array.from({ length: workers }, work));
console.log(`${sum.passed} passed, ${sum.failed} failed`);
process.exitCode = sum.failed || !sum.passed ? 1 : 0;
