// Reads and works the dev panel of a page.

export const panelText = (page, id) =>
  page.evaluate(
    (name) => document.querySelector('scenelet-dev').shadowRoot.getElementById(name).textContent,
    id,
  );

export const untilNotice = (page, part) =>
  page.waitForFunction(
    (text) =>
      document
        .querySelector('scenelet-dev')
        ?.shadowRoot.getElementById('notice')
        .textContent.includes(text),
    {},
    part,
  );

export const buttonsOf = (page) =>
  page.evaluate(() =>
    Array.from(
      document.querySelector('scenelet-dev').shadowRoot.querySelectorAll('button'),
      ({ textContent }) => textContent,
    ),
  );

export async function pressButton(page, label) {
  const { x, y } = await page.evaluate((text) => {
    const buttons = document.querySelector('scenelet-dev').shadowRoot.querySelectorAll('button');
    return [...buttons]
      .find(({ textContent }) => textContent === text)
      .getBoundingClientRect()
      .toJSON();
  }, label);
  await page.mouse.click(x + 8, y + 8);
}
