import * as assert from 'uvu/assert';
import { browserSuite, pageOf, settle, tap } from '../support/browser.js';
import { step } from '../support/fake-clock.js';
import {
  buttonsOf,
  clickInPanel,
  openTape,
  panelText,
  pressButton,
  untilCardsSettle,
  untilNotice,
  untilPanelText,
} from '../support/panel.js';

const { test, host, visit } = browserSuite('saves and suspensions under dev');

/** Enter starts, Space scores, E ends the game and enters its score, and S signs that as BOB. */
const source = ({
  points = 10,
  start = 'Enter',
  afterSigning = '',
  edit = '',
  options = '',
  defaults = 'options: { music: 3 }',
  shared = 'shared',
} = {}) => `
  import { clear, named, persist, pressed, suspend, task } from 'scenelet';
  import { dev } from 'scenelet/dev';
  export const log = { arrivals: 0 };
  const title = () => named('title', (ctx, events) => (clear(ctx, 'navy'), pressed(events, '${start}') && play()));
  const play = (points = 0) => named('play', (ctx, events, dt, shared) => {
    ${edit}
    if (pressed(events, 'Space')) points += ${points};
    if (!pressed(events, 'KeyE')) return;
    const entry = { name: shared.name, points };
    shared.scores.push(entry);
    return signing(entry);
  });
  const signing = (entry) => named('signing', (ctx, events, dt, shared) => {
    if (!pressed(events, 'KeyS')) return;
    entry.name = shared.name = 'BOB';
    ${afterSigning}
    return title();
  });
  export const { shared, saving, exportSave, importSave } =
    persist('top', { scores: [], name: 'Kite', ${defaults} }, { ${options} });
  export function begin() {
    window.game = dev(title, {
      width: 200,
      height: 100,
      shared: ${shared},
      plugins: [saving, ({ ctx }) => void (window.hold = () => suspend(ctx))],
      onReplay: (active) => active || log.arrivals++,
    });
    game.done.catch((error) => (log.rejection = error.message));
  }
  begin();`;

const write = (options) => host(pageOf('', source(options)), '/game.html');
const read = (page, expression) => page.evaluate(expression);
const listOf = ({ scores }) => scores.map(({ name, points }) => `${name} ${points}`);
const inGame = async (page) => listOf(await read(page, 'game.shared'));
const notice = (page) => panelText(page, 'notice');
const seek = (page, frame) => page.evaluate((to) => game.seek(to), frame);
const lengthOf = (page) => read(page, 'game.tape().length');
const backupsOf = (page) =>
  read(
    page,
    `Object.keys(localStorage).filter((key) => key.includes('backup')).map((key) => localStorage[key])`,
  );

/** The saved scores, after the game has had every chance to write. */
async function saved(page) {
  await read(page, `void dispatchEvent(new Event('pagehide'))`);
  return listOf(await read(page, 'JSON.parse(localStorage.top).data'));
}

async function taps(page, ...keys) {
  for (const key of keys) await tap(page, key);
}

const ROUND = ['Enter', 'Space', 'Space', 'e', 's'];

async function start(keys, options) {
  const page = await visit(write(options));
  await untilPanelText(page, 'stack', 'title');
  await taps(page, ...keys);
  return page;
}

async function edit(page, options) {
  write(options);
  await page.reload();
  await page.waitForFunction(() => log.arrivals);
}

async function restart(page) {
  await Promise.all([page.waitForNavigation(), clickInPanel(page, '.card button', 'Restart')]);
  await untilPanelText(page, 'stack', 'title');
}

const savedData = async (page) => (
  await saved(page),
  read(page, 'JSON.parse(localStorage.top).data')
);

/** Changes the save from another page, and returns once this one has heard of it. */
async function saveElsewhere(page, change) {
  await saved(page);
  await page.evaluate(async (code) => {
    const frame = document.body.appendChild(document.createElement('iframe'));
    const heard = new Promise((resolve) => addEventListener('storage', resolve));
    frame.contentWindow.eval(
      `const save = JSON.parse(localStorage.top); ${code}; localStorage.top = JSON.stringify(save);`,
    );
    await heard;
    frame.remove();
  }, change);
}
const ANN = `save.data.scores.push({ name: 'ANN', points: 5 })`;

test('if the fields are equal after a replay, saving just goes on', async () => {
  const page = await start(ROUND);
  await seek(page, 1);
  assert.equal([await inGame(page), await saved(page)], [[], ['BOB 20']]);
  await seek(page, Infinity);
  await pressButton(page, 'Resume');
  await settle(page);
  await taps(page, 'Enter', 'e');
  assert.equal(
    [await saved(page), await notice(page), await backupsOf(page)],
    [['BOB 20', 'BOB 0'], '', []],
  );
});

test('Play from here after a replay that went astray leaves the save, and Restart starts from it', async () => {
  const page = await start(ROUND);
  await edit(page, { start: 'KeyG' });
  await pressButton(page, 'Play from here');
  assert.match(
    await notice(page),
    'Not saving "top".\nscores: [] in the game, [{"name":"BOB","points":20}] in the save\n' +
      'name: "Kite" in the game, "BOB" in the save',
  );
  await settle(page);
  await taps(page, 'g', 'e');
  assert.equal([await inGame(page), await saved(page)], [['Kite 0'], ['BOB 20']]);
  await restart(page);
  await taps(page, 'g', 'e');
  assert.equal([await saved(page), await notice(page)], [['BOB 20', 'BOB 0'], '']);
});

test('a changed rule reaches the save only by Save these, which backs it up and goes on saving', async () => {
  const page = await start(ROUND);
  await edit(page, { points: 1000 });
  await seek(page, (await lengthOf(page)) - 1);
  await pressButton(page, 'Play from here');
  assert.equal([await inGame(page), await saved(page)], [['BOB 2000'], ['BOB 20']]);
  assert.match(await notice(page), 'scores.0.points: 2000 in the game, 20 in the save');
  const before = await read(page, 'localStorage.top');
  await pressButton(page, 'Save these');
  await taps(page, 'Enter', 'e');
  assert.equal([await saved(page), await backupsOf(page)], [['BOB 2000', 'BOB 0'], [before]]);
  assert.match(await notice(page), 'The earlier save is kept as a backup');
  assert.not.match(await notice(page), 'Not saving');
});

test('Play from here keeps what another tab saved meanwhile', async () => {
  const page = await start(ROUND);
  await seek(page, (await lengthOf(page)) - 1);
  await saveElsewhere(page, ANN);
  await pressButton(page, 'Play from here');
  assert.match(await notice(page), /scores: .* in the game, .*ANN.* in the save/);
  assert.equal([await inGame(page), await saved(page)], [['BOB 20'], ['BOB 20', 'ANN 5']]);
});

test("another tab's change to a saved field stops saving, with no merge and no dialog", async () => {
  const page = await start(ROUND, { options: 'merge: { scores: (mine, theirs) => theirs }' });
  await saveElsewhere(page, 'save.data.volume = 3');
  await taps(page, 'Enter', 'e');
  assert.equal([await saved(page), await notice(page)], [['BOB 20', 'BOB 0'], '']);
  await saveElsewhere(page, ANN);
  assert.match(await notice(page), /scores: .* in the game, .*ANN.* in the save/);
  await taps(page, 's', 'Enter', 'e');
  assert.equal(
    [await inGame(page), await saved(page), await page.$('dialog')],
    [['BOB 20', 'BOB 0', 'BOB 0'], ['BOB 20', 'BOB 0', 'ANN 5'], null],
  );
  // The panel is still folded.
  await clickInPanel(page, 'button', 'Save these');
  assert.equal(
    [await saved(page), await read(page, 'JSON.parse(localStorage.top).data.volume')],
    [await inGame(page), 3],
  );
});

test('saving goes on once the game has the saved values again, if only for a frame', async () => {
  const louder = `if (pressed(events, 'KeyM')) shared.options.music++;`;
  const page = await start(['Enter'], { edit: louder });
  const before = await lengthOf(page);
  await tap(page, 'm');
  await seek(page, before);
  await pressButton(page, 'Play from here');
  assert.match(await notice(page), 'options.music: 3 in the game, 4 in the save');
  await settle(page);
  await taps(page, 'm', 'm');
  assert.equal([(await savedData(page)).options, await notice(page)], [{ music: 5 }, '']);
});

for (const { reason, change, options } of [
  {
    reason: 'defaults for options.speed',
    change: { defaults: 'options: { music: 3, speed: 2 }' },
    options: { music: 3, speed: 2 },
  },
  {
    reason: 'defaults for options.music',
    change: { defaults: `options: { music: 'on' }` },
    options: { music: 'on' },
  },
  {
    reason: 'version 1, and the code now has 2',
    change: { options: 'version: 2, migrate: (data) => void (data.options.music *= 10)' },
    options: { music: 30 },
  },
]) {
  test(`Save these is refused for a game that began with other code: ${reason}`, async () => {
    const page = await start(ROUND);
    await edit(page, change);
    // It is the game's beginning that counts, not the last reload.
    await edit(page, change);
    assert.match(await notice(page), `${reason}, so Save these is off`);
    await pressButton(page, 'Save these');
    await restart(page);
    const data = await savedData(page);
    assert.equal([data.options, listOf(data), await notice(page)], [options, ['BOB 20'], '']);
  });
}

test('other values or another order in the defaults leave Save these on', async () => {
  const page = await start(ROUND, { defaults: 'options: { music: 3, speed: 1 }' });
  await edit(page, { defaults: 'options: { speed: 2, music: 9 }', points: 1 });
  await pressButton(page, 'Save these');
  assert.equal(await saved(page), ['BOB 2']);
});

/** Clicks two of the cards' buttons in one task, so that a busy machine cannot part the clicks. */
const doubleClick = (page, ...labels) =>
  page.evaluate((texts) => {
    const { shadowRoot } = document.querySelector('scenelet-dev');
    for (const [index, text] of texts.entries())
      [...shadowRoot.querySelectorAll('.card button')]
        .find(({ textContent }) => textContent === text)
        .dispatchEvent(new MouseEvent('click', { bubbles: true, detail: index + 1 }));
  }, labels);

test('a card that has just appeared or moved takes no click', async () => {
  const page = await start(ROUND);
  await edit(page, { start: 'KeyG' });
  await untilCardsSettle(page);
  await doubleClick(page, 'Play from here', 'Save these');
  assert.equal(await saved(page), ['BOB 20']);
  await openTape(page, 'no tape');
  await untilNotice(page, 'was not opened');
  await untilCardsSettle(page);
  await doubleClick(page, 'Dismiss', 'Save these');
  assert.not.match(await notice(page), 'was not opened');
  assert.equal(await saved(page), ['BOB 20']);
});

test('Save these takes a click while the values on its card keep changing', async () => {
  const page = await start(['Enter'], { edit: 'shared.options.music++;' });
  await saveElsewhere(page, ANN);
  await pressButton(page, 'Save these');
  assert.equal(await saved(page), []);
});

const SPOIL = `if (pressed(events, 'KeyX')) (shared.name = 'X'), (shared.options.music = NaN);`;

test('a value that cannot be saved is a crash before any write, which you can step back from', async () => {
  const page = await start([...ROUND, 'Enter'], { edit: SPOIL, options: 'onError() {}' });
  const [before, data] = [await lengthOf(page), await savedData(page)];
  await tap(page, 'x');
  await untilNotice(page, 'shared.options.music is NaN');
  assert.match(await read(page, 'log.rejection'), 'shared.options.music is NaN');
  assert.equal(await savedData(page), data);
  await pressButton(page, 'Step back');
  await untilPanelText(page, 'time', 'paused');
  assert.is(await read(page, 'shared.options.music'), 3);
  await seek(page, before);
  await pressButton(page, 'Play from here');
  await settle(page);
  await tap(page, 'e');
  assert.equal([await saved(page), await notice(page)], [['BOB 20', 'BOB 0'], '']);
});

test('such a value is not written between frames either, and stop() rejects with it', async () => {
  const page = await start(ROUND);
  const data = await savedData(page);
  await pressButton(page, 'Pause');
  await read(page, `void ((shared.name = 'X'), (shared.scores.best = 1))`);
  assert.equal([await savedData(page), await notice(page)], [data, '']);
  assert.match(await read(page, 'game.stop(), game.done.catch(String)'), 'shared.scores.best');
  assert.equal(await savedData(page), data);
});

test('a function may return the very shared, which is then reset in place', async () => {
  const page = await start(ROUND, {
    shared: '() => Object.assign(shared, { seen: new Set() })',
    edit: 'shared.seen.add(1); shared.late = true;',
  });
  await seek(page, 0);
  assert.equal(
    await read(page, `[game.shared === shared, shared.seen.size, 'late' in shared, shared.scores]`),
    [true, 0, false, []],
  );
  await seek(page, Infinity);
  await pressButton(page, 'Resume');
  await settle(page);
  await taps(page, 'Enter', 'e');
  assert.equal(await saved(page), ['BOB 20', 'BOB 0']);
});

test('a copy of shared is a crash', async () => {
  for (const shared of ['{ ...shared }', '() => ({ ...shared })'])
    await untilNotice(await visit(write({ shared })), 'to run on the shared that it returned');
});

test('a second dev on the same shared never saves what the first had gone back to', async () => {
  const page = await start(ROUND);
  await seek(page, 1);
  await read(page, 'game.stop(), begin(), game.stop(), begin()');
  await untilPanelText(page, 'time', 'frame 1 of');
  assert.equal([await inGame(page), await saved(page)], [[], ['BOB 20']]);
  // With no place to come back to, it starts in live play.
  await read(page, 'game.stop(), sessionStorage.clear(), begin()');
  await settle(page);
  await taps(page, 'Enter', 'e');
  assert.equal([await saved(page), await notice(page)], [['BOB 20', 'BOB 0'], '']);
});

test('after an import, the game starts afresh from the imported save', async () => {
  const page = await start(ROUND);
  await Promise.all([
    page.waitForNavigation(),
    read(page, `void importSave(exportSave().replaceAll('BOB', 'ANN'))`),
  ]);
  await untilPanelText(page, 'stack', 'title');
  assert.equal(
    [await inGame(page), await saved(page), await notice(page)],
    [['ANN 20'], ['ANN 20'], ''],
  );
});

test('a crash saves no half frame, and the mended game still has what was signed', async () => {
  const page = await start(ROUND.slice(0, -1), { afterSigning: `throw new Error('bug');` });
  await saved(page);
  await tap(page, 's');
  await untilNotice(page, 'The game threw');
  assert.equal(await saved(page), ['Kite 20']);
  await edit(page);
  assert.equal([await inGame(page), await read(page, 'game.shared.name')], [['BOB 20'], 'BOB']);
  await pressButton(page, 'Save these');
  assert.equal(await saved(page), ['BOB 20']);
});

test('a rule that changes at name entry leaves one game in the list once', async () => {
  const page = await start(ROUND.slice(0, -1));
  await edit(page, { points: 20 });
  await settle(page);
  await tap(page, 's');
  assert.equal([await inGame(page), await saved(page)], [['BOB 40'], ['Kite 20']]);
  await pressButton(page, 'Save these');
  assert.equal(await saved(page), ['BOB 40']);
});

test("a seek from the game's own code saves that frame whole", async () => {
  const seeking = `if (pressed(events, 'KeyE') && !window.sought) window.sought = game.seek(0);`;
  const page = await start(['Enter', 'Space', 'e'], { edit: seeking });
  await read(page, 'sought');
  assert.equal([await inGame(page), await saved(page)], [[], ['Kite 10']]);
});

test('an opened tape never saves, even if its fields are equal, and across reloads', async () => {
  const page = await start(ROUND);
  await openTape(page, await read(page, 'JSON.stringify(game.tape())'));
  await untilNotice(page, 'from an opened tape, so Save these is off');
  await pressButton(page, 'Resume');
  await edit(page);
  await settle(page);
  await taps(page, 'Enter', 'e');
  await pressButton(page, 'Save these');
  assert.equal([await inGame(page), await saved(page)], [['BOB 20', 'BOB 0'], ['BOB 20']]);
});

test('a save that does not load stays, with its reason shown, until Save these has a backup', async () => {
  const page = await start(ROUND);
  await edit(page, { options: `version: 2, migrate() { throw new Error('<i>typo</i>'); }` });
  await restart(page);
  assert.match(await notice(page), /The save did not load.*<i>typo<\/i>/);
  const before = await read(page, 'localStorage.top');
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${count++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await pressButton(page, 'Save these');
  await taps(page, 'Enter', 'e');
  assert.match(await notice(page), 'no room for a backup');
  assert.equal([await saved(page), await page.$('dialog')], [['BOB 20'], null]);
  await read(page, `localStorage.removeItem('filler0')`);
  await pressButton(page, 'Save these');
  assert.equal([await saved(page), await backupsOf(page)], [['Kite 0'], [before]]);
  assert.not.match(await notice(page), 'Not saving');
});

test('Save these is off while the game stands at a crash', async () => {
  const page = await start(ROUND, { edit: `if (pressed(events, 'KeyX')) throw new Error('bug');` });
  await saveElsewhere(page, ANN);
  assert.ok((await buttonsOf(page)).includes('Save these'));
  await taps(page, 'Enter', 'x');
  await pressButton(page, 'Save these');
  assert.not((await buttonsOf(page)).includes('Save these'));
  assert.equal(await saved(page), ['BOB 20', 'ANN 5']);
});

test('a suspension shows, outlasts seeks, and lets no new frame play, even by Step', async () => {
  const ad = `if (pressed(events, 'KeyA')) task(ctx, 'ad', () => new Promise(() => (window.resume = suspend(ctx))));`;
  const page = await start(['Enter', 'a'], { edit: ad });
  await untilPanelText(page, 'time', 'Suspended');
  const isShown = `document.querySelector('scenelet-dev').shadowRoot.getElementById('time').checkVisibility()`;
  assert.ok(await read(page, isShown));
  const length = await lengthOf(page);
  await pressButton(page, 'Step');
  await seek(page, 1);
  assert.is(await panelText(page, 'time'), `Suspended, frame 1 of ${length}, paused`);
  await seek(page, length);
  await pressButton(page, 'Resume');
  await step(page, 10);
  assert.is(await lengthOf(page), length);
  await read(page, 'resume()');
  await step(page, 10);
  assert.ok((await lengthOf(page)) >= length + 10);
  assert.not.match(await panelText(page, 'time'), 'Suspended');
});

test("in a replay the game's own suspend does nothing, and a plugin's still counts", async () => {
  const page = await start(['Enter', 'a'], {
    edit: `if (pressed(events, 'KeyA')) window.resume = suspend(ctx);`,
  });
  await untilPanelText(page, 'time', 'Suspended');
  await read(page, 'resume()');
  await seek(page, 0);
  await seek(page, Infinity);
  assert.not.match(await panelText(page, 'time'), 'Suspended');
  await page.evaluate(() => [game.seek(1), hold()][0]);
  assert.match(await panelText(page, 'time'), 'Suspended, frame 1 of');
});

test.run();
