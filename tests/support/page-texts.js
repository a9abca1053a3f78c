/** Runs in a page: keeps in the set `written` each text that is drawn on a canvas. */
export function watchTexts() {
  const { prototype } = CanvasRenderingContext2D;
  const fillText = Reflect.get(prototype, 'fillText');
  window.written = new Set();
  prototype.fillText = function (...args) {
    window.written.add(args[0]);
    fillText.apply(this, args);
  };
}

/** Waits until a watched page draws a text that has `part` in it, or one of a list of parts. */
export async function untilDrawn(page, part) {
  await page.evaluate(() => written.clear());
  await page
    .waitForFunction(
      (wanted) => [...written].some((text) => [wanted].flat().some((each) => text.includes(each))),
      { timeout: 15_000 },
      part,
    )
    .catch(async () => {
      throw new Error(
        `"${part}" was not drawn, only ${await page.evaluate(() => JSON.stringify([...written]))}`,
      );
    });
}
