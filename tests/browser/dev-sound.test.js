import * as assert from 'uvu/assert';
import { browserSuite, tap } from '../support/browser.js';
import { pressButton, untilPanelText } from '../support/panel.js';
import { serveUnderDev } from '../support/startail-dev.js';

const { test, visit } = browserSuite("Startail's sound under dev");

/** Runs in a page: notes the panel's status as each tone starts, and keeps the gain before the speakers. */
function listen() {
  window.tones = [];
  const start = Reflect.get(AudioScheduledSourceNode.prototype, 'start');
  AudioScheduledSourceNode.prototype.start = function (...rest) {
    const status = document.querySelector('scenelet-dev')?.shadowRoot.getElementById('time');
    tones.push(status?.textContent ?? 'starting');
    start.apply(this, rest);
  };
  const connect = Reflect.get(AudioNode.prototype, 'connect');
  AudioNode.prototype.connect = function (next) {
    if (next instanceof DynamicsCompressorNode) window.master = this;
    return connect.call(this, next);
  };
}

test('live play is heard, and a seek, Watch and a reload are silent', async () => {
  const page = await visit('about:blank', { width: 480, height: 360 });
  await page.evaluateOnNewDocument(listen);
  await page.goto(await serveUnderDev());
  const untilTime = (part) => untilPanelText(page, 'time', part);
  const replayedTones = () =>
    page.evaluate(() => tones.filter((status) => /starting|going to|watching/.test(status)));
  async function untilHeard() {
    await page.evaluate('tones.length = 0');
    await tap(page, 'ArrowDown');
    await page.waitForFunction('tones.length && master.gain.value === 1');
  }

  await untilPanelText(page, 'stack', 'title');
  await untilHeard();
  // Each move in the menu has a sound, and its music plays meanwhile.
  for (let count = 0; count < 4; count++) await tap(page, 'ArrowDown');
  await page.evaluate(async () => {
    await game.seek(Infinity);
    await game.seek(game.tape().length - 1);
    await game.seek(Infinity);
  });
  await pressButton(page, 'Watch');
  await page.waitForFunction('master.gain.value === 0');
  await untilTime('paused');
  assert.equal(await replayedTones(), []);
  await pressButton(page, 'Resume');
  await untilHeard();

  await page.reload();
  await untilTime('ms each');
  assert.equal(await replayedTones(), []);
  await untilHeard();
});

test.run();
