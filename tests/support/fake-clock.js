// A display for a real page, whose every frame is a sixtieth of a second, however busy the machine is.

/** Runs in a page. With `held`, frames come only from `step`. Else the real display adds its own. */
function install(held) {
  if (window.fakeClock) return;
  const realRequest = requestAnimationFrame.bind(window);
  const requests = new Map();
  let lastId = 1e9;
  let now = performance.now();
  window.requestAnimationFrame = (callback) => (requests.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => requests.delete(id);

  function step(count) {
    for (let left = count; left > 0; left--) {
      now += 1000 / 60;
      for (const [id, callback] of Array.from(requests)) if (requests.delete(id)) callback(now);
    }
  }
  const tick = () => (step(1), realRequest(tick));
  window.fakeClock = { step };
  // A game that is running has asked the real display for its next frame.
  if (!held) return new Promise((resolve) => realRequest(() => resolve(void tick())));
}

/** From the next navigation on, the iframes of `page` get no frame but those of `step`. */
export const holdIframeClocks = (page) =>
  page.evaluateOnNewDocument(`if (window !== top) (${install})(true)`);

/** Runs `count` frames of a page or an iframe at once. */
export async function step(page, count = 1) {
  await page.evaluate(install, false);
  await page.evaluate((frames) => fakeClock.step(frames), count);
}
