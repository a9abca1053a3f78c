// The zip of a new project, as itch.io hosts it: unpacked on a sub-path, in a frame of another origin.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { serve } from '../support/browser.js';
import { HELD_CLOCK } from '../support/fake-clock.js';
import { copyOfNewGame } from '../support/new-game.js';
import { once } from '../support/once.js';
import { sh } from '../support/project.js';
import { serveFolder } from '../support/site.js';
import { EASY } from '../support/startail.js';

/** Returns a folder with `my-game.zip`, its files in `unpacked`, and the script's `output.txt`. */
export const release = (startail) =>
  once(startail ? 'startail-zip' : 'game-zip', async (folder) => {
    const cwd = await copyOfNewGame({ startail });
    // A shell's own setting must not put `dev` in a release.
    writeFileSync(join(folder, 'output.txt'), sh('NODE_ENV=development npm run zip', cwd));
    sh(`cp '${cwd}/my-game.zip' . && unzip my-game.zip -d unpacked`, folder);
  });

/** Runs in the frame. At a message from the host page, it lets time pass and says what was drawn. */
function spy() {
  const seen = { places: {}, lastCircle: {}, releases: [] };
  const { prototype } = CanvasRenderingContext2D;
  const watch = (method, note) => {
    const original = prototype[method];
    prototype[method] = function (...args) {
      note(this, ...args);
      original.apply(this, args);
    };
  };
  const onPage = (ctx, point) => {
    const { x, y } = ctx.getTransform().transformPoint(point);
    return { x: Math.round(x / devicePixelRatio), y: Math.round(y / devicePixelRatio) };
  };
  watch('fillText', (ctx, text, x, y) => (seen.places[text] = onPage(ctx, { x, y })));
  watch('arc', (ctx, x, y) => (seen.lastCircle = onPage(ctx, { x, y })));
  addEventListener('pointerup', ({ pointerType }) => seen.releases.push(pointerType), true);
  addEventListener('message', ({ data: seconds }) => {
    seen.places = {};
    fakeClock.pass(seconds);
    parent.postMessage(seen, '*');
  });
}

/** Runs in the host page. */
const askFrame = (seconds) =>
  new Promise((resolve) => {
    addEventListener('message', ({ data }) => resolve(data), { once: true });
    frames[0].postMessage(seconds, '*');
  });

/** `player` has a page's `goto` and `evaluate`, and `tap`, `steer`, `letGo`, `pointerType` and `size`. */
async function host(player, startail, edit = (page) => page) {
  const folder = join(await release(startail), 'unpacked');
  const page = readFileSync(join(folder, 'index.html'), 'utf8').replace(
    '</title>',
    () => `</title><script>${HELD_CLOCK}(${spy})()</script>`,
  );
  const game = await serveFolder(folder, (path) =>
    path === 'index.html' ? edit(page) : undefined,
  );
  const portal = await serve((_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html>
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="icon" href="data:,">
      <body style="margin: 0">
      <iframe src="${game}" width="${player.size.width}" height="${player.size.height}"
        style="display: block; border: 0" sandbox="allow-scripts allow-same-origin"></iframe>`),
  );
  const pass = (seconds) => player.evaluate(askFrame, seconds);

  async function until(what, holds, meanwhile = () => pass(0.1)) {
    const deadline = Date.now() + 60_000;
    for (let count = 0; ; count++) {
      const seen = await meanwhile(count);
      if (holds(seen)) return seen;
      assert.ok(Date.now() < deadline, `waited for ${what}, and saw ${Object.keys(seen.places)}`);
    }
  }

  /** Lets time pass until a text is drawn, and returns all that is drawn then. */
  const find = async (text, meanwhile) =>
    (await until(text, ({ places }) => places[text], meanwhile)).places;

  async function tap(point) {
    const before = (await pass(0)).releases.length;
    await player.tap(point);
    const hasArrived = ({ releases }) => releases.length > before;
    const { releases } = await until('the tap', hasArrived, () => pass(0));
    assert.is(releases.at(-1), player.pointerType);
  }

  /** Taps a text, once its scene has come to rest. */
  async function choose(text) {
    await find(text);
    await pass(0.9);
    await tap((await find(text))[text]);
  }

  return { open: () => player.goto(portal), pass, find, tap, choose };
}

export async function playTemplate(player) {
  const { open, pass, find, tap, choose } = await host(player, false);
  const middle = { x: player.size.width / 2, y: player.size.height / 2 };

  /** The ship is the last circle that a frame draws. */
  async function isClockwise() {
    const [a, b] = [(await pass(0.1)).lastCircle, (await pass(0.1)).lastCircle];
    return (a.x - middle.x) * (b.y - middle.y) > (a.y - middle.y) * (b.x - middle.x);
  }

  await open();
  await find('Best: 0');
  await choose('Play');
  const { Pause } = await find('1');
  assert.ok(await isClockwise());
  await tap({ x: Math.round(middle.x), y: player.size.height - 30 });
  assert.not.ok(await isClockwise());
  await tap(Pause);
  await choose('Quit');
  await find('Best: 1');

  await open();
  await find('Best: 1');
}

export async function playStartail(player) {
  let isEasy = true;
  const easy = `data:application/json;base64,${btoa(JSON.stringify(EASY))}`;
  const { open, pass, find, choose } = await host(player, true, (page) =>
    isEasy ? page.replace(/data:application\/json;base64,[\w+/=]+/, easy) : page,
  );

  async function circle(count) {
    const [x, y] = [Math.cos(count * 0.6), Math.sin(count * 0.6)];
    const { width, height } = player.size;
    await player.steer({ x: Math.round(width / 2 + 100 * x), y: Math.round(height / 2 + 100 * y) });
    return pass(0.2);
  }

  await open();
  await choose('Play');
  await find('0 / 1');
  await pass(2);
  await find('Press or tap to go on', circle);
  await player.letGo();
  await choose('Press or tap to go on');
  const entry = Object.keys(await find('Sign the sky')).join('\n');
  const [, score] = /^(\d+) makes the top five/m.exec(entry);
  await choose('Done');
  await find('Top five');

  isEasy = false;
  await open();
  await choose('Top five');
  await find(score);
}
