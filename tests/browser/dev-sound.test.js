import * as assert from 'uvu/assert';
import { browserSuite, tap } from '../support/browser.js';
import { listenTo } from '../support/hearing.js';
import { pressButton, untilPanelText } from '../support/panel.js';
import { serveUnderDev } from '../support/startail-dev.js';

const { test, visit, host } = browserSuite("Startail's sound under dev");

/** Runs in a page: notes the panel's status as each tone starts. */
function noteTones() {
  window.tones = [];
  const start = Reflect.get(AudioScheduledSourceNode.prototype, 'start');
  AudioScheduledSourceNode.prototype.start = function (...rest) {
    const status = document.querySelector('scenelet-dev')?.shadowRoot.getElementById('time');
    tones.push(status?.textContent ?? 'starting');
    start.apply(this, rest);
  };
}

test('live play is heard from the first press, and a hidden tab, a seek, Watch and a reload are silent', async () => {
  const page = await visit('about:blank', { width: 480, height: 360 });
  const ear = await listenTo(page);
  await page.evaluateOnNewDocument(noteTones);
  await page.goto(await serveUnderDev());
  const untilTime = (part) => untilPanelText(page, 'time', part);
  const replayedTones = () =>
    ear.read('tones.filter((status) => /starting|going|watching|paused/.test(status))');

  await ear.until(`window.game?.tape().stacks.flat(2).includes('title')`);
  assert.equal(await ear.read('tones'), []);
  // Each move in the menu has a sound, and its music plays meanwhile.
  for (let count = 0; count < 4; count++) await tap(page, 'ArrowDown');
  await ear.next();

  const other = await visit(host('<p>mail'));
  await other.bringToFront();
  await ear.untilSilent();
  await page.bringToFront();
  await ear.next();

  // Straight from live frames, with the speakers still on.
  await ear.read(`{
    tones.length = 0;
    game.shared.sound.play('hit');
    game.seek(game.tape().length - 1);
  }`);
  assert.equal(await ear.read('tones'), []);
  await ear.untilSilent();
  await ear.read('game.seek(0)');
  await pressButton(page, 'Watch');
  await untilTime('watching');
  await untilTime('paused');
  assert.equal([await replayedTones(), await ear.read('heard')], [[], []]);
  await pressButton(page, 'Resume');
  await ear.next();

  await page.reload();
  await untilTime('ms each');
  await tap(page, 'Space');
  await ear.next();
});

test.run();
