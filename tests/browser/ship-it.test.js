// The listings of docs/ship-it.md that need a browser's focus.
import { browserSuite, settle, tap } from '../support/browser.js';
import { recipeModule } from '../support/recipes.js';

const { test, open, host } = browserSuite('ship it');
const listing = (heading) => recipeModule('docs/ship-it.md', heading);

/** Keeps the last frame's `texts`. */
const SPY = `<script>
  let texts = [], drawnAt;
  CanvasRenderingContext2D.prototype.fillText = (text) => {
    if (drawnAt !== document.timeline.currentTime) texts = [];
    drawnAt = document.timeline.currentTime;
    texts.push(text);
  };
</script>`;

const shows = (page, first) => page.waitForFunction((text) => texts[0] === text, {}, first);

test('the keys work after an ad has taken the focus into its frame', async () => {
  const ad = host('<button style="width:100%;height:99px">Skip</button>');
  const sdk = `<script>
    const portal = {
      onPause() {},
      showAd: (onStart) => new Promise((resolve) => {
        onStart();
        document.body.insertAdjacentHTML('beforeend', '<iframe src="${ad}" sandbox style="position:fixed;left:0;top:0"></iframe>');
        window.endAd = resolve;
      }),
    };
  </script>`;
  const page = await open(SPY + sdk, listing("Ads, and the portal's pause"));
  for (const level of [1, 2]) {
    await shows(page, `Level ${level}`);
    await tap(page, 'Enter');
    const frame = await page.waitForSelector('iframe');
    await (await frame.contentFrame()).waitForSelector('button');
    await settle(page);
    await page.mouse.click(50, 50);
    await page.waitForFunction(() => document.activeElement.matches('iframe'));
    await page.evaluate(() => endAd());
    await page.waitForFunction(() => document.activeElement.matches('canvas'));
    await frame.evaluate((element) => element.remove());
  }
  await shows(page, 'Level 3');
});

test.run();
