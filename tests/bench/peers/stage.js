// One Chromium, with a page and a process for each engine.
import { measure } from '../../../scripts/size/measure.js';
import { bundle, launch, serve } from '../../support/browser.js';

const HERE = './tests/bench/peers';

/** An isolated page gets a timer that is good to 5 µs, in place of 100. */
const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** The harness comes first, so that the engine finds the clocks already replaced. */
const PAGE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<body><script src="/harness.js"></script>`;

export async function openStage() {
  const files = new Map([
    ['/', PAGE],
    ['/harness.js', bundle(`export * as harness from '${HERE}/page/harness.js';`)],
  ]);
  const origin = await serve(({ url }, response) => {
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(files.has(url) ? 200 : 404, { 'content-type': type, ...ISOLATED });
    response.end(files.get(url));
  });
  // With no GPU, this is what gives KAPLAY its WebGL.
  const browser = await launch('chromium', ['--enable-unsafe-swiftshader']);

  async function open(folder, engine) {
    const path = `/${folder}/${engine.name}.js`;
    files.set(path, measure(`export * from '${HERE}${path}';`).code);

    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    // Several engines pause, or drop their keys, in a page that lacks the focus.
    await page.emulateFocusedPage(true);
    await page.setViewport({ width: 1000, height: 800 });
    await page.goto(origin);

    /** Calls an export of page/harness.js. Any error in the page so far fails the call. */
    async function call(name, ...args) {
      const result = await page
        .evaluate((name, args) => window.harness[name](...args), name, args)
        .catch((error) => errors.push(error));
      if (errors.length) throw new Error(`${path}: ${errors[0].message}`, { cause: errors[0] });
      return result;
    }

    await call('load', path);
    const devtools = await page.createCDPSession();
    return { engine, call, devtools, keyboard: page.keyboard, close: () => context.close() };
  }

  /** Opens each engine's program from `folder`, for as long as `use(pages)` takes. */
  async function withPages(folder, engines, use) {
    const pages = [];
    for (const engine of engines) pages.push(await open(folder, engine));
    const result = await use(pages);
    for (const page of pages) await page.close();
    return result;
  }

  return { withPages, version: () => browser.version(), close: () => browser.close() };
}
