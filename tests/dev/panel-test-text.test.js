import { transformSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { importOf, testTextOf } from '../../lib/tools/dev/panel/test-text.ts';

function importFor(imports, call, file = 'main.ts') {
  const text = `${imports}\n${call}`;
  const { clause, from } = importOf('title2', { file, text, line: imports.split('\n').length + 1 });
  return `${clause} from ${from}`;
}

test('the factory is imported from where the caller of dev has it', () => {
  assert.equal(
    [
      importFor("import { A, boot } from './game.ts';", 'if (DEV) dev(boot, options);'),
      importFor('import {\n  a as b,\n} from "../x"', 'dev<Shared>(\n  b,\n)', 'src/app/main.ts'),
      importFor("import start, { b } from './my start.js';", 'dev(start);'),
      importFor("import { game } from './game.ts';", 'dev(game);'),
      importFor('const title = () => {};', 'dev(title);'),
    ],
    [
      '{ boot } from ../game.ts',
      '{ a as b } from ../src/x',
      'start from ../my start.js',
      '{ game as firstScene } from ../game.ts',
      '{ title } from undefined',
    ],
  );
});

test('odd names stay text in the test', () => {
  const odd = 'it\'s "a"\n\u2028\\ ${x} */';
  const tape = JSON.parse(readFileSync('tests/fixtures/tape-format-2.json', 'utf8'));
  Object.assign(tape, { end: 'open', loads: [{ name: odd }], stacks: [[0, odd]] });
  for (const name of ['', 'bound title', 'default', 'test']) {
    const text = testTextOf(tape, importOf(name), [odd], odd);
    transformSync(text, { loader: 'ts' });
    assert.equal(runInThisContext(/game\.stack, (.*)\);/.exec(text)[1]), [odd]);
  }
});

test('the comments say what to fill in, and from where', () => {
  const tape = JSON.parse(readFileSync('tests/fixtures/tape-format-2.json', 'utf8'));
  const text = testTextOf(
    { ...tape, loads: [{ name: 'ship' }] },
    importOf('boot'),
    ['sound'],
    'src/main.ts',
  );
  assert.match(text, /out of 'src\/main.ts'.*\nimport { boot }/);
  assert.match(text, /'sound'.*\n.*as 'src\/main.ts' does.*\n +const shared/);
  assert.match(text, /load\(\): 'ship'/);
});

test("a crash's test says how it is to fail, and the message stays in its comment", () => {
  const tape = JSON.parse(readFileSync('tests/fixtures/tape-format-2.json', 'utf8'));
  const textFor = (error, end = 'crash') =>
    testTextOf({ ...tape, length: 7, end, error }, importOf('boot'), []);
  const error = { name: 'TypeError', message: 'no door' };
  assert.match(textFor(error), /Before the fix.* frame 7 with 'TypeError: no door'.*\n.*Trust/);
  assert.match(textFor({ name: 'TypeError' }), "with 'TypeError'.");
  assert.match(textFor(undefined), 'with the error that the game threw.');
  assert.match(textFor(error), /await replay.*game\.wait\(1\)/s);
  assert.not.match(textFor(undefined, 'open'), 'fix');
  const byPlugin = textFor({ ...error, byPlugin: true });
  assert.match(byPlugin, "a plugin's: 'TypeError: no door'");
  for (const text of [byPlugin, textFor(error, 'crash after full')]) {
    assert.match(text, 'fails even after a fix');
    assert.not.match(text, 'Before the fix');
  }

  const odd = ['\n', '\r', '\u2028', '\u2029', '*/'].map((end) => `${end}escaped();`).join('');
  const codeOf = (text) => transformSync(text, { loader: 'ts', minify: true }).code;
  for (const [more, end] of [[{}], [{ byPlugin: true }], [{}, 'crash after full']])
    assert.is(codeOf(textFor({ name: odd, message: odd, ...more }, end)), codeOf(textFor(error)));
});

test.run();
