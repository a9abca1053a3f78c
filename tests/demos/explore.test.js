import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { explore } from 'scenelet/testing';
import { DIAGRAM, exploreGame, README } from '../../scripts/illustrate/diagram.js';
import { lessonNames } from '../../site/build/lessons.js';

const silence = { start() {}, stop() {}, pause() {}, resume() {} };
const openRenderer = () => ({ draw: () => ({ width: 800, height: 600 }), release() {} });
const SIZES = [
  { width: 360, height: 360 },
  { width: 360, height: 779 },
  { width: 5760, height: 360 },
];
const DIGITS = [
  'Digit1',
  'Digit2',
  'Digit3',
  'Digit4',
  'Space',
  'Enter',
  'Escape',
  'KeyA',
  'Backspace',
  'ArrowLeft',
];

/** For each lesson: its first scene, its `shared`, how many scenes it has, and other options. */
const LESSONS = {
  '01-functions': [({ title }) => title, {}, 2],
  '02-factories': [({ title }) => title(), {}, 3, { width: 640, height: 480, seconds: 40 }],
  '03-shared': [({ title }) => title(), { highScore: 0 }, 2],
  '04-testing': [({ round }) => round(1), { wins: 0 }, 2],
  '05-phases': [({ title }) => title(), {}, 2],
  '06-pause': [({ play }) => play(), {}, 2],
  '07-transitions': [({ valley }) => valley(1), {}, 1, { codes: DIGITS }],
  '08-hooks': [({ title }) => title(), {}, 3, { shared: () => ({ music: silence }) }],
  '09-menus': [({ title }) => title(), { options: { fish: 6, night: false } }, 4],
  '10-machine': [({ island }) => island(), { berries: 0 }, 3, { codes: DIGITS }],
  '11-scripts': [({ title }) => title(), {}, 5],
  '12-loading': [
    ({ loading }) => loading(),
    {},
    2,
    {
      assets: {
        balloon: { width: 1, height: 1 },
        sky: JSON.parse(readFileSync('demos/12-loading/assets/sky.json', 'utf8')),
        wind: 90,
      },
    },
  ],
  '13-fixed-step': [({ bounce }) => bounce(), {}, 1],
  '14-input': [
    ({ yard }) => yard(),
    { hop: 'Space' },
    2,
    { codes: [...DIGITS, 'KeyR', 'ShiftLeft'] },
  ],
  '15-arcade': [({ arcade }) => arcade(), { tickets: 0 }, 4],
  '17-layout': [({ lawn }) => lawn(), {}, 1, { codes: DIGITS, sizes: SIZES }],
  '18-text-entry': [({ askName }) => askName(), {}, 2],
  '19-tasks': [
    ({ radio }) => radio(),
    {},
    1,
    { codes: DIGITS, assets: { riddle: { question: 'Who?', answer: 'Me' } } },
  ],
  '20-time-travel': [({ ready }) => ready(), { hare: { x: 0, height: 0, climb: 0 } }, 3],
  '21-webgl': [({ title }) => title(), {}, 3, { shared: () => ({ openRenderer }) }],
  '22-dialogue': [
    ({ counter }) => counter(),
    { language: 'en', coins: 12, bag: [] },
    4,
    { sizes: SIZES },
  ],
};

// The lesson on tapes keeps a bug to be found, and its own test has explore find it.
for (const name of lessonNames().filter((each) => each !== '16-tapes')) {
  test(`a monkey reaches the scenes of ${name}, and breaks none`, async () => {
    const [first, shared, count, options] = LESSONS[name];
    const lesson = await import(`../../demos/${name}/lesson.ts`);
    const { scenes, failure } = await explore(() => first(lesson), {
      runs: 3,
      seconds: 10,
      shared: () => structuredClone(shared),
      ...options,
    });
    assert.is(failure && `${failure.error} after ${failure.steps.join(', ')}`, undefined);
    assert.ok(scenes.length >= count, scenes.join());
  });
}

const linesOf = (mermaid, kind) => mermaid.split('\n').filter((line) => kind.test(line));

test('a monkey does not break the finished game, and finds what its diagram starts with', async () => {
  const { scenes, mermaid, failure } = await exploreGame(3);
  assert.is(failure && `${failure.error} after ${failure.steps.join(', ')}`, undefined);
  assert.ok(scenes.includes('tally'), scenes.join());
  const [diagram] = DIAGRAM.exec(readFileSync(README, 'utf8'));
  for (const kind of [/\["/, /->/]) {
    const found = linesOf(mermaid, kind);
    const drawn = linesOf(diagram, kind).slice(0, found.length);
    assert.equal(drawn, found, 'Run: npx tsx scripts/illustrate/diagram.js');
  }
});

test.run();
