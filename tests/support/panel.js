// Reads and works the dev panel of a page.

/** Opens the panel if it is folded, as it is at first. */
export async function openPanel(page) {
  await page.waitForFunction(() => document.querySelector('scenelet-dev'));
  await page.evaluate(() =>
    document
      .querySelector('scenelet-dev')
      .shadowRoot.querySelector('#toggle[aria-expanded=false]')
      ?.click(),
  );
}

/** The text of `time`, `stack`, `notice`, `crash`, `hint`, `copy`, or `shared` or `locals` with a line for each row. */
export async function panelText(page, id) {
  if (id === 'shared' || id === 'locals') await openPanel(page);
  return page.evaluate((name) => {
    const part = document.querySelector('scenelet-dev').shadowRoot.getElementById(name);
    const lines = part.matches('.tree') ? [...part.querySelectorAll('p, summary')] : [part];
    return lines.map(({ textContent }) => textContent).join('\n');
  }, id);
}

export const untilPanelText = (page, id, part) =>
  page.waitForFunction(
    (name, text) =>
      document
        .querySelector('scenelet-dev')
        ?.shadowRoot.getElementById(name)
        ?.textContent.includes(text),
    {},
    id,
    part,
  );

/** Waits for a notice, or for the report of a crash. */
export const untilNotice = (page, part) => untilPanelText(page, 'notice', part);

/** The labels of the buttons that work now, without those that only fold, move or close something. */
export const buttonsOf = (page) =>
  page.evaluate(() =>
    Array.from(
      document
        .querySelector('scenelet-dev')
        .shadowRoot.querySelectorAll('button:not([aria-disabled=true])'),
      ({ textContent }) => textContent,
    ).filter((label) => !['dev', 'Move', 'Close', 'Dismiss'].includes(label)),
  );

export const tooltipOf = (page, label) =>
  page.evaluate(
    (text) =>
      [...document.querySelector('scenelet-dev').shadowRoot.querySelectorAll('button')].find(
        ({ textContent }) => textContent === text,
      ).title,
    label,
  );

/** The box of the first element that matches `selector`, and whose text starts with `text`. */
export const boxInPanel = (page, selector, text = '') =>
  page.evaluate(
    (wanted, start) => {
      const all = [...document.querySelector('scenelet-dev').shadowRoot.querySelectorAll(wanted)];
      const found =
        all.find(({ textContent }) => textContent === start) ??
        all.find(({ textContent }) => wanted !== 'button' && textContent.startsWith(start));
      if (!found) throw new Error(`The panel has no ${wanted} "${start}"`);
      found.scrollIntoView({ block: 'nearest' });
      return found.getBoundingClientRect().toJSON();
    },
    selector,
    text,
  );

/** Waits until the cards take clicks, which they do not just after they have appeared or moved. */
export const untilCardsSettle = (page) =>
  page.waitForFunction(
    () => !document.querySelector('scenelet-dev').shadowRoot.querySelector('.settling'),
    { polling: 20 },
  );

export async function clickInPanel(page, selector, text) {
  const isOnCard = await page.evaluate(
    (wanted, label) =>
      [...document.querySelector('scenelet-dev').shadowRoot.querySelectorAll(wanted)]
        .find(({ textContent }) => textContent === label)
        ?.matches('.card *'),
    selector,
    text,
  );
  if (isOnCard) await untilCardsSettle(page);
  const { x, y, width, height } = await boxInPanel(page, selector, text);
  await page.mouse.click(x + width / 2, y + height / 2);
}

export async function pressButton(page, label) {
  await openPanel(page);
  await clickInPanel(page, 'button', label);
}

/** Drags the timeline through these shares of its length, each from 0 to 1. */
export async function dragTimeline(page, first, ...rest) {
  await openPanel(page);
  const { x, y, width, height } = await boxInPanel(page, '#timeline');
  const moveTo = (share) => page.mouse.move(x + share * width, y + height / 2);
  await moveTo(first);
  await page.mouse.down();
  for (const share of rest) await moveTo(share);
  await page.mouse.up();
}

/** Picks a file with this text for Open tape. */
export const openTape = (page, text) =>
  page.evaluate((contents) => {
    const picker = document.querySelector('scenelet-dev').shadowRoot.querySelector('[type=file]');
    const transfer = new DataTransfer();
    transfer.items.add(new File([contents], 'game.tape.json'));
    picker.files = transfer.files;
    picker.dispatchEvent(new Event('change'));
  }, text);
