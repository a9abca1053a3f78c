// Tries files again at a real server, which counts the requests. It works on a page of any browser.
import * as assert from 'uvu/assert';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { keyDown } from 'scenelet/testing';
import { pageOf, serve } from './browser.js';

const GOOD = { png: readFileSync('docs/game.png'), json: '{"width":1}' };
/** Sound files, which only the game's own check refuses. */
const STALE = {
  png: '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"/>',
  json: '{"width":2}',
};
const TYPES = { png: 'image/png', json: 'application/json' };
const CACHED = { 'cache-control': 'max-age=600' };

/** `attempt` runs the page's task for an address, and keeps its outcome in `outcomes`. */
const PAGE = `
  import { imageAt, jsonAt, load } from 'scenelet';
  const tasks = {};
  const { signal: ofGame } = new AbortController();
  export const outcomes = [];
  export const refused = [];
  function check(file) {
    if (file.width === 2) throw refused.push(file);
  }
  export function attempt(url, options, isNew) {
    if (isNew) tasks[url] = url.includes('json') ? jsonAt(url) : imageAt(url, options);
    const index = outcomes.push('waiting') - 1;
    tasks[url](isNew ? ofGame : new AbortController().signal).then(
      ({ width }) => (outcomes[index] = width ? 'loaded' : 'empty'),
      () => (outcomes[index] = 'failed'),
    );
    return index;
  }
  /** Calls a loading scene by hand, so that a frame can take 9 seconds. Its tasks are new each time. */
  export function startLoad(urls) {
    const ctx = document.createElement('canvas').getContext('2d');
    const scene = load(
      urls.map((url) => (signal) => (url.includes('json') ? jsonAt : imageAt)(url + '?signed=a%2Fb')(signal).then(check)),
      () => () => {},
    );
    window.loadEnds = (events) => !!scene(ctx, events, 9, {});
    loadEnds([]);
  }`;

async function until(what, holds) {
  // Shorter than the 20 seconds after which Chromium gives up waiting for a request that hangs.
  const deadline = Date.now() + 15_000;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `waited for ${what}`);
    await sleep(10);
  }
}

/** `visit(url)` returns a page that has `evaluate`. */
export async function checkRetries(visit, { cachesJson = true, cancelsImages = true } = {}) {
  let state, requests;
  function answer({ url }, response) {
    const [, type] = /\.(png|json)\?signed=a%2Fb$/.exec(url) ?? [];
    if (!type)
      return response.writeHead(200, { 'content-type': 'text/html' }).end(pageOf('', PAGE));
    requests++;
    if (url.includes('cors')) response.setHeader('access-control-allow-origin', '*');
    const good = { ...CACHED, 'content-type': TYPES[type] };
    if (state === 'up') response.writeHead(200, good).end(GOOD[type]);
    if (state === 'stalls') response.writeHead(200, good).write(GOOD[type].slice(0, -5000));
    if (state === 'wrong')
      response.writeHead(200, { ...CACHED, 'content-type': 'text/html' }).end('<!doctype html>');
    if (state === 'stale') {
      const kind = type === 'png' ? 'image/svg+xml' : TYPES.json;
      response.writeHead(200, { ...CACHED, 'content-type': kind }).end(STALE[type]);
    }
    if (state === 'missing') response.writeHead(404, CACHED).end();
  }
  const page = await visit(await serve(answer));
  const attempt = (...args) => page.evaluate((...given) => window.attempt(...given), ...args);
  async function outcomeOf(...args) {
    const index = await attempt(...args);
    const read = () => page.evaluate((at) => window.outcomes[at], index);
    await until(args[0], async () => (await read()) !== 'waiting');
    return read();
  }

  const [closed, open, data] = await Promise.all([1, 2, 3].map(() => serve(answer)));
  for (const file of ['/own.png', `${closed}/other.png`, `${open}/cors.png`, `${data}/cors.json`]) {
    const options = file.includes('cors') ? { crossOrigin: 'anonymous' } : {};
    for (const trouble of ['hangs', 'stalls', 'wrong', 'missing']) {
      const url = `${file.replace(/\.\w+$/, `-${trouble}$&`)}?signed=a%2Fb`;
      const fails = trouble === 'wrong' || trouble === 'missing';
      [state, requests] = [trouble, 0];
      if (fails) assert.is(await outcomeOf(url, options, true), 'failed', url);
      else await attempt(url, options, true);
      await until(`a request for ${url}`, () => requests);

      [state, requests] = ['up', 0];
      // A game that uses `task` tries again with a new task, and a new load with the same one.
      assert.is(await outcomeOf(url, options, trouble === 'wrong'), 'loaded', url);
      // An image asks for itself if the browser has not yet cached what the retry fetched.
      assert.ok(requests === 1 || requests === 2, `${requests} requests for ${url}`);
    }
    requests = 0;
    for (const isNew of [true, false, false])
      assert.is(await outcomeOf(`${file}?signed=a%2Fb`, options, isNew), 'loaded', file);
    if (cachesJson || file.endsWith('png')) assert.is(requests, 1, `${file} comes from the cache`);
  }

  [state, requests] = ['hangs', 0];
  const startLoad = (urls) => page.evaluate((given) => window.startLoad(given), urls);
  const press = () => page.evaluate((event) => loadEnds([event]), keyDown('Space'));
  async function recover(what) {
    state = 'up';
    await press();
    await until(what, () => page.evaluate(() => loadEnds([])));
  }
  await startLoad(['/new.png', '/new.json']);
  await until('both requests', () => requests === 2);
  await recover('the load to end');
  assert.ok(requests === 4 || requests === 5, `${requests} requests`);

  for (const file of ['/checked.json', '/checked.png', `${closed}/checked.png`]) {
    state = 'stale';
    await startLoad([file]);
    await until(`${file} to be refused`, () => page.evaluate(() => refused.length));
    await recover(`${file} to pass its check`);
    await page.evaluate(() => void refused.pop());
  }

  // Requests that hang take every connection to a server: those of many files, or of many tries.
  for (const type of cancelsImages ? ['png', 'json'] : ['json']) {
    [state, requests] = ['hangs', 0];
    const many = await serve(answer);
    await startLoad(Array.from({ length: 8 }, (_, index) => `${many}/cors-${index}.${type}`));
    await until('six requests', () => requests >= 6);
    await recover(`many ${type} files`);

    [state, requests] = ['hangs', 0];
    await startLoad([`${await serve(answer)}/cors.${type}`]);
    for (let tries = 1; tries <= 6; tries++) {
      await until(`try ${tries}`, () => requests >= tries);
      if (tries < 6) await press();
    }
    await recover(`a ${type} file that was tried often`);
  }

  const svg = STALE.png;
  const blob = await page.evaluate(
    (text) => URL.createObjectURL(new Blob([text], { type: 'image/svg+xml' })),
    svg,
  );
  for (const url of [`data:image/svg+xml,${svg}`, blob]) {
    // The second starts before the first has ended, so it is a retry.
    const index = await page.evaluate((at) => (attempt(at, {}, true), attempt(at, {})), url);
    const both = () => page.evaluate((at) => window.outcomes.slice(at - 1), index);
    await until(url, async () => !(await both()).includes('waiting'));
    assert.equal(await both(), ['loaded', 'loaded']);
  }
}
