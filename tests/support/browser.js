// Real browsers, and a server on 127.0.0.1 for the pages that they open.
import { buildSync } from 'esbuild';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';

/** Which browser this test file runs in. */
export const BROWSER = process.env.SCENELET_BROWSER ?? 'chromium';

/** A program's path: from the variable `setting` if that is set, else the first of `names` on PATH. */
export function findProgram(setting, ...names) {
  const paths = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const path = process.env[setting] ?? paths.find((each) => existsSync(each));
  if (!path)
    throw new Error(`Found no ${names[0]} on PATH. Install it, or set ${setting} to its path.`);
  return path;
}

/** How to start a browser that reaches nothing but 127.0.0.1. */
export function launchOptions(name = BROWSER, extraArgs = []) {
  if (name === 'firefox') {
    return {
      browser: 'firefox',
      executablePath: findProgram('FIREFOX_PATH', 'firefox-esr', 'firefox'),
      extraPrefsFirefox: {
        'network.dns.disabled': true,
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
      },
    };
  }
  return {
    executablePath: findProgram('CHROMIUM_PATH', 'chromium', 'chromium-browser', 'google-chrome'),
    args: [
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      '--disable-background-networking',
      '--disable-component-update',
      // Each window would load two hidden pages for its address bar, and start a spare process.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ...extraArgs,
    ],
  };
}

export const launch = (name, extraArgs) => puppeteer.launch(launchOptions(name, extraArgs));

/** Serves `handler` on a free port, and gives its origin. It does not keep the process alive. */
export async function serve(handler) {
  const server = createServer(handler);
  server.on('connection', (socket) => socket.unref());
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve).unref());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Bundles a module into a classic script, whose exports become globals. */
export function bundle(contents) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    define: { 'import.meta.url': 'location.href' },
    // The test runner sets this to choose the production build.
    tsconfig: process.env.TSX_TSCONFIG_PATH,
    globalName: 'exported',
    footer: { js: 'Object.assign(window, exported);' },
    write: false,
  });
  return outputFiles[0].text;
}

/** What a test page has besides the library. */
const TOOLS = `
  export * as S from 'scenelet';
  export const frames = async (count = 2) => { while (count--) await new Promise(requestAnimationFrame); };
  export const pixel = (x, y, canvas = document.querySelector('canvas')) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data];
`;

const scripts = new Map();

/** A whole page, with `S` for the library, `frames(count)`, `pixel(x, y)` and the exports of `code`. */
export function pageOf(html = '', code = '') {
  if (!scripts.has(code)) scripts.set(code, bundle(TOOLS + code));
  return `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body>${html}<script>${scripts.get(code)}</script>`;
}

/**
 * A uvu suite with a browser. `visit(url)` and `open(html, code)` give a page that is closed after
 * the test, and an uncaught error in it fails the test.
 *
 * A file that asks for Firefox runs all its tests there. With `inFirefox` it runs only those whose
 * names start with one of these texts, which should be the ones where browsers can differ.
 */
export function browserSuite(title, { inFirefox = [''] } = {}) {
  const test = suite(`${title} in ${BROWSER}`);
  const files = new Map();
  const unmatched = new Set(inFirefox);
  let browser, origin, context, errors;

  test.before(async () => {
    browser = await launch();
    origin = await serve((request, response) => {
      const file = files.get(request.url);
      response
        .writeHead(file ? 200 : 404, { 'content-type': file?.type ?? 'text/plain' })
        .end(file?.body);
    });
  });
  test.after(() => browser?.close());

  /** Serves one file, and gives its address. */
  function host(body, path = `/${files.size}.html`, type = 'text/html') {
    files.set(path, { body, type });
    return origin + path;
  }

  async function visit(url, viewport = { width: 1000, height: 800 }) {
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    await page.setViewport(viewport);
    await page.goto(url);
    return page;
  }

  function withPages(name, body) {
    const starts = inFirefox.filter((start) => name.startsWith(start));
    for (const start of starts) unmatched.delete(start);
    if (BROWSER === 'firefox' && !starts.length) return;
    test(name, async () => {
      context = await browser.createBrowserContext();
      errors = [];
      try {
        await body({ errors });
        assert.equal(errors, []);
      } finally {
        await context.close();
      }
    });
  }

  function run() {
    if (unmatched.size) throw new Error(`No test's name starts with "${[...unmatched][0]}".`);
    test.run();
  }

  return {
    test: Object.assign(withPages, { run }),
    host,
    visit,
    open: (html, code, viewport) => visit(host(pageOf(html, code)), viewport),
  };
}

/** Firefox's driver has no name for Space, and takes Enter for the number pad's. */
const FIREFOX_KEYS = { Space: ' ', Enter: '\uE006' };

/** Presses a key, and lets the game see it. */
export async function tap(page, key) {
  await page.keyboard.press((BROWSER === 'firefox' && FIREFOX_KEYS[key]) || key);
  await settle(page);
}

/** Waits for a few frames of a page or a frame in it. */
export const settle = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);
