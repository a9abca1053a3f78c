import {
  appendFileSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as assert from 'uvu/assert';
import { browserSuite, tap } from '../support/browser.js';
import { step } from '../support/fake-clock.js';
import { copyOfNewGame } from '../support/new-game.js';
import { untilDrawn, watchTexts } from '../support/page-texts.js';
import { panelText, pressButton, untilPanelText } from '../support/panel.js';
import { sh } from '../support/project.js';
import { codeUnder } from '../support/recipes.js';
import { freePort, withServer } from '../support/server.js';

const { test, visit } = browserSuite('npm start in a new project');
const LEVELS = 'src/assets/levels.json';
const SCENES = 'src/scenes.ts';

/** Runs `npm start` in a new project, until `use` has ended. It gets the game, at its title. */
async function withStart(options, use) {
  const copy = await copyOfNewGame(options);
  // A watcher must not take the folder's name for a pattern.
  const cwd = `${copy} [jam] (1)`;
  renameSync(copy, cwd);
  const read = (file) => readFileSync(join(cwd, file), 'utf8');
  const write = (file, text) => writeFileSync(join(cwd, file), text);

  /** Replaces a text in a file, and returns the number of its line. */
  function edit(file, before, after) {
    const text = read(file);
    assert.ok(text.includes(before), `${file} has no "${before}"`);
    write(file, text.replace(before, after));
    return text.slice(0, text.indexOf(before)).split('\n').length;
  }

  async function untilPrinted(part) {
    for (const deadline = Date.now() + 60_000; !read('log').includes(part); await sleep(50))
      assert.ok(Date.now() < deadline, `"${part}" is not in:\n${read('log')}`);
  }

  const command = `npm start -- --host 127.0.0.1 --port ${await freePort()} 2>&1 | tee log`;
  await withServer(command, { cwd }, async (address) => {
    await untilPrinted('Found 0 errors');
    const page = await visit(address, { width: 600, height: 600 });
    await page.evaluate(watchTexts);
    await untilDrawn(page, 'Play');

    async function reloadedBy(action) {
      await Promise.all([page.waitForNavigation({ timeout: 60_000 }), action()]);
      await page.evaluate(watchTexts);
    }
    await use({ cwd, page, read, write, edit, untilPrinted, reloadedBy });
    await page.close();
  });
}

/** Only a replay brings a new page to this place. */
async function playToPause(page) {
  for (const key of ['Enter', 'Escape']) {
    await step(page, 50);
    await tap(page, key);
  }
  await untilDrawn(page, 'Quit');
}

/** Presses a button of the panel, and returns the text that it downloads or copies. */
async function textFrom(page, label) {
  await page.evaluate(() => {
    window.handedOver = new Promise((resolve) => {
      navigator.clipboard.writeText = async (text) => resolve(text);
      URL.createObjectURL = (blob) => (resolve(blob.text()), '');
      HTMLAnchorElement.prototype.click = () => {};
    });
  });
  await pressButton(page, label);
  return page.evaluate(() => handedOver);
}

test('shows syntax and type errors, and keeps your place over an edit or a new asset', ({
  errors,
}) =>
  withStart({}, async ({ cwd, page, read, write, edit, untilPrinted, reloadedBy }) => {
    await playToPause(page);
    const broken = `'Resume' 'now'`;
    let line;
    await reloadedBy(() => (line = edit(SCENES, `'Resume'`, broken)));
    const overlay = await page.waitForFunction(() => {
      const top = document.elementFromPoint(300, 300);
      return top?.localName === 'vite-error-overlay' && top.shadowRoot.textContent;
    });
    assert.match(await overlay.jsonValue(), `${SCENES}:${line}:`);

    const thrower = `type Gone = {\n  after: 'compiling';\n};\nthrow new Error('too early');\n`;
    await reloadedBy(() =>
      write(SCENES, thrower + read(SCENES).replace(broken, `'Fly on', repeat: 1`)),
    );
    await untilPanelText(page, 'crash', `too early\n${SCENES}:4:`);
    assert.match(errors.splice(0).join(), 'too early');

    await reloadedBy(() => edit(SCENES, thrower, ''));
    await untilDrawn(page, 'Fly on');
    await untilPrinted(`'number' is not assignable`);

    for (const change of [
      () => (mkdirSync(join(cwd, 'src/sounds')), write('src/sounds/new.txt', 'one')),
      () => write('src/sounds/new.txt', 'two'),
      () => rmSync(join(cwd, 'src/sounds/new.txt')),
      () => edit('index.html', '<title>', '<title>Not '),
    ]) {
      await reloadedBy(change);
      await untilDrawn(page, 'Fly on');
    }

    const main = `${read('src/main.ts')}import.meta.hot?.accept();\n`;
    await reloadedBy(() => write('src/main.ts', main));
    await untilDrawn(page, 'Fly on');
    await page.evaluate(() => (window.edits = []));
    for (const count of [1, 2]) {
      write('src/main.ts', `${main}window.edits.push(${count});\n`);
      await page.waitForFunction((last) => edits.includes(last), {}, count);
      await untilPanelText(page, 'stack', 'pause');
      assert.is((await page.$$('canvas, scenelet-dev')).length, 2);
    }

    // With no reload, the game is still there under the overlay. Enter would leave its pause.
    write('src/main.ts', `${main}not code`);
    await page.waitForSelector('vite-error-overlay');
    await tap(page, 'Enter');
    write('src/main.ts', `${main}window.edits.push(3);\n`);
    await page.waitForFunction(() => edits.includes(3));
    await untilPanelText(page, 'time', 'ms each');
    assert.match(await panelText(page, 'stack'), 'pause');
  }));

test('turns a crash into a test, which fails until the bug is fixed', ({ errors }) =>
  withStart({}, async ({ cwd, page, write, edit, reloadedBy }) => {
    const bug = 'ctx.arc(0, 0, -orbit.score, 0, 7);';
    let line;
    await reloadedBy(() => (line = edit(SCENES, 'drawOrbit(ctx', `${bug}\ndrawOrbit(ctx`)));
    await untilDrawn(page, 'Play');
    await tap(page, 'Enter');
    await untilPanelText(page, 'crash', `${SCENES}:${line}:`);
    assert.match(await panelText(page, 'crash'), 'in the scene "level"');
    assert.match(errors.splice(0).join(), /radius/i);
    assert.is(await page.$('dialog[open]'), null);

    write('tests/game.tape.json', await textFrom(page, 'Save tape'));
    write('tests/tape.test.ts', await textFrom(page, 'Copy as test'));
    await page.goto('about:blank');
    const only = 'npx --no tsx tests/tape.test.ts';
    assert.throws(() => sh(only, cwd), new RegExp(`radius.*${SCENES}:${line}:`, 'is'));
    edit(SCENES, bug, '');
    assert.match(sh('npm test', cwd), /tape\.test\.ts.*Total: +(\d+)\s+Passed: +\1\s/s);

    appendFileSync(join(cwd, 'src/main.ts'), 'fit({ pixelated: 1 });\n');
    assert.throws(() => sh('npm test', cwd), /src\/main\.ts.*error TS/);
  }));

test("with Startail, reloads for its levels, and passes its tests and the manual's", () =>
  withStart({ startail: true }, async ({ cwd, page, write, edit, reloadedBy }) => {
    await playToPause(page);
    await reloadedBy(() => edit(LEVELS, 'First Light', 'Edited night'));
    await untilDrawn(page, 'Resume');
    await tap(page, 'Escape');
    await untilDrawn(page, 'Edited night');

    const heading = 'From a crash in the browser to a failing test';
    write('tests/game.tape.json', await textFrom(page, 'Save tape'));
    await page.goto('about:blank');
    edit(LEVELS, 'Edited night', 'First Light');
    write('tests/crash.test.ts', codeUnder('docs/testing.md', heading, 'typescript'));
    assert.match(sh('npm test', cwd), /crash\.test\.ts.*Total: +(\d\d+)\s+Passed: +\1\s/s);
  }));

test.run();
