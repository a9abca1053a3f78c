// A first visit to a game, on the slow phone that Lighthouse emulates.
import { watchFirstFrame } from './first-frame.js';

export const PHONE = {
  width: 412,
  height: 823,
  deviceScaleFactor: 1.75,
  isMobile: true,
  hasTouch: true,
};

/** In milliseconds for each request, and bytes a second. */
const NETWORK = { latency: 150, download: (1.6 * 1024 * 1024) / 8, upload: (750 * 1024) / 8 };
const CPU_SLOWDOWN = 4;

/** Returns `use(page)`, for a new page with an empty cache and no save. An error in it throws. */
export async function withPage(browser, release, viewport, use) {
  const context = await browser.createBrowserContext();
  try {
    const page = await context.newPage();
    const failure = new Promise((_, reject) => page.on('pageerror', reject));
    await page.emulateFocusedPage(true);
    await page.setViewport(viewport);
    // This starts the page's process, which is no part of a game's time.
    await page.goto(`${release.origin}/blank`);
    return await Promise.race([use(page), failure]);
  } catch (error) {
    throw new Error(`${release.title}: ${error.message}`, { cause: error });
  } finally {
    await context.close();
  }
}

/** Opens the game, holds it at its first frame, and returns the milliseconds that this took. */
export async function openToFirstFrame(page, { origin, titleSign }) {
  await page.evaluateOnNewDocument(watchFirstFrame, titleSign);
  await page.goto(`${origin}/index.html`);
  return page.evaluate(() => window.firstFrame);
}

export const timeToFirstFrame = (browser, release) =>
  withPage(browser, release, PHONE, async (page) => {
    await page.emulateNetworkConditions(NETWORK);
    await page.emulateCPUThrottling(CPU_SLOWDOWN);
    return openToFirstFrame(page, release);
  });
