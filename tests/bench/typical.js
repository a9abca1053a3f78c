// A typical game on five engines, and a new project's release: lines, bytes, and the time to the
// first frame on a slow phone. It prints the table of docs/performance.md.
import { launch } from '../support/browser.js';
import { printTable, spread } from './report.js';
import { checkFirstFrame, checkPlays } from './typical/check.js';
import { timeToFirstFrame } from './typical/phone.js';
import { buildReleases } from './typical/releases.js';

const ROUNDS = 15;

const releases = await buildReleases();
// With no GPU, this is what gives KAPLAY its WebGL.
const browser = await launch('chromium', ['--enable-unsafe-swiftshader']);
try {
  for (const release of releases) {
    await checkFirstFrame(browser, release);
    await checkPlays(browser, release);
  }

  const times = new Map(releases.map((release) => [release, []]));
  for (let round = 0; round < ROUNDS; round++) {
    // Each round starts one further on, so that no game is always the first.
    const start = round % releases.length;
    for (const release of [...releases.slice(start), ...releases.slice(0, start)])
      times.get(release).push(await timeToFirstFrame(browser, release));
  }

  console.log(
    `${await browser.version()}. Medians of ${ROUNDS} rounds, with the least and the most.\n`,
  );
  printTable(
    ['Game', 'Lines', 'Gzipped, bytes', 'First frame, ms'],
    releases.map((release) => [
      release.title,
      release.lines ?? 'another game',
      release.gzipped.toLocaleString('en'),
      spread(times.get(release)),
    ]),
  );
} finally {
  await browser.close();
}
