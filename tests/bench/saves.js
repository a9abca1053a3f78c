// What `persist` costs as a save grows: in Chromium on localStorage, and in Node on a Map.
import { launch, pageOf, serve } from '../support/browser.js';
import { median, printTable, spread } from './report.js';
import { KINDS, measure } from './save-cost.js';

const SIZES = { '20 kB': 20e3, '200 kB': 200e3, '2 MB': 2e6 };

const texts = new Map();
const inMemory = {
  getItem: (key) => texts.get(key),
  setItem: (key, text) => texts.set(key, text),
  removeItem: (key) => texts.delete(key),
};
const inCalls = (rounds) =>
  spread(
    rounds.map(({ unchanged, stringify }) => unchanged / stringify),
    1,
  );
const milliseconds = (rounds, name) => median(rounds.map((round) => round[name])).toFixed(2);

const html = pageOf('', `export { measure } from './tests/bench/save-cost.js';`);
const address = await serve((_request, response) =>
  response.writeHead(200, { 'content-type': 'text/html' }).end(html),
);
const browser = await launch('chromium');
const page = await browser.newPage();
await page.goto(address);

const rows = [];
for (const kind of Object.keys(KINDS)) {
  for (const [size, bytes] of Object.entries(SIZES)) {
    const rounds = await page.evaluate(
      (...args) => window.measure(...args, localStorage),
      kind,
      bytes,
    );
    rows.push([
      `${kind}, ${size}`,
      milliseconds(rounds, 'unchanged'),
      inCalls(rounds),
      inCalls(measure(kind, bytes, inMemory)),
      milliseconds(rounds, 'changed'),
    ]);
  }
}
await browser.close();

printTable(['Save', 'An unchanged second, ms', 'In calls', 'In calls, Node', 'A change, ms'], rows);
