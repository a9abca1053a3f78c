// Does each lesson's "Try" as a reader might, and runs the lesson's own tests on the result.
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { lessonNames, readLesson } from '../../site/build/lessons.js';
import { compile } from '../support/compile.js';
import { scratch } from '../support/scratch.js';

/** Each has a lesson's number, the texts to replace, and the tests that its Try says will fail. */
const TRIES = [
  [
    4,
    {
      'let travelled = 0;':
        '$& const GREEN = { left: 400 - 60 / number, right: 400 + 60 / number };',
    },
  ],
  [
    5,
    {
      'drawPitch(ctx, this.y)': 'drawPitch(ctx, this.y, Math.abs(this.speed) / 100)',
      'ballY: number': '$&, squash = 0',
      'arc(400, ballY, 30,': 'ellipse(400, ballY, 30 - squash, 30 + squash, 0,',
    },
  ],
  [
    6,
    {
      'if (pressed(events)) return pop();': `text(ctx, 'R restarts', 400, 400); if (pressed(events, 'KeyR')) return pop(play()); $&`,
    },
  ],
  [
    7,
    {
      'ctx.arc(400, 300, 500 * t * t, 0, 2 * Math.PI);':
        'for (let i = 0; i < 8; i++) ctx.rect(0, 75 * i, 800, 75 * t);',
      '4 Iris': '4 Blinds',
    },
  ],
  [8, { 'value = 0)': 'value = 0.5)' }],
  [
    9,
    {
      'night: boolean': '$&; speed: number',
      'night: false': '$&, speed: 1',
      "'Options',\n      items: [":
        '$&{ label: ({ options }) => `Speed: ${options.speed}`, adjust: ({ options }, step) => (options.speed += step) },',
      'time += dt': '$& * options.speed',
    },
  ],
  [
    10,
    {
      'berries: number;': '$& shells: number;',
      'berries: 0': '$&, shells: 0',
      "type Place = 'camp'": "$& | 'beach'",
      '{ camp,': '$& beach,',
      "'Forest', 'Bag', 'Sleep');":
        "'Forest', 'Beach', 'Bag', 'Sleep'); if (choice === 'Beach') return go('beach');",
      'function bag(': `function beach(go: Go<Place>): Scene<Shared> {
      return (ctx, events, _dt, shared) => {
        text(ctx, shared.shells, 400, 90);
        if (!choose(ctx, events, 'Camp')) return;
        shared.shells += 3;
        return go('camp');
      };
    } $&`,
    },
  ],
  [
    11,
    { "yield* ask(yesOrNo, 'Pay it a fish?')": "($&) || (yield* ask(yesOrNo, 'Sure?'))" },
    ['No has its own ending'],
  ],
  [12, { 'balloon.svg': 'baloon.svg' }],
  [13, { 'HZ = 10': 'HZ = 4' }],
  [13, { 'HZ = 10': 'HZ = 45' }],
  [
    14,
    {
      '{ gamepads,': '$& persist,',
      "run(yard(), { shared: { hop: 'Space' }, plugins: [gamepads()] });": `{
        const { shared, saving } = persist<Shared>('yard', { hop: 'Space' });
        return run(yard(), { shared, plugins: [gamepads(), saving] });
      };`,
    },
  ],
  [
    15,
    {
      'const items = [': "$&{ label: 'Gift', select: () => fade(cabinet(result())) },",
      'run(arcade(), { shared: { tickets: 0 } })': 'run(result(), { shared: { points: 0 } })',
    },
  ],
  [
    16,
    { 'if (feeds) {': 'if (feeds && bucket.length) {' },
    ['the tape crashes', 'explore finds it'],
  ],
  // As wide as the page's Wide button makes it.
  [17, { 'const columns =': '$& width > 2 * height ? 6 :' }],
  [18, { '{ maxLength: 12 })': '$&.toUpperCase()' }],
  [
    19,
    {
      'let time = 0;': '$& let untilRetry = 3;',
      'if (asks && !call?.busy) {':
        'if (call?.error) untilRetry -= dt; if ((asks || untilRetry <= 0) && !call?.busy) { untilRetry = 3;',
      'No answer.': 'No answer. Again in ${Math.ceil(untilRetry)}',
    },
  ],
  [20, { 'JUMP_SPEED = 760': 'JUMP_SPEED = 500' }, ['a late jump trips']],
  [21, { '8. * angle': '8. * (angle + z)' }],
  [22, { 'columns: 2': 'columns: 3' }, ['Down and Right']],
];

const lessons = lessonNames()
  .map(readLesson)
  .filter((lesson) => lesson.test);
const lessonOf = (wanted) => lessons.find(({ number }) => number === wanted);

const files = Object.fromEntries(
  TRIES.flatMap(([number, edits], index) => {
    const lesson = lessonOf(number);
    let { source } = lesson;
    for (const [from, to] of Object.entries(edits)) {
      assert.ok(source.includes(from), `${lesson.name} has no ${from}`);
      source = source.replace(from, to);
    }
    return Object.entries({ ...lesson.files, 'lesson.ts': source }).map(([file, text]) => [
      `${index}/${file}`,
      text,
    ]);
  }),
);
const folder = scratch(files);
buildSync({
  entryPoints: TRIES.map((_, index) => join(folder, `${index}/lesson.test.ts`)),
  outdir: join(folder, 'built'),
  outExtension: { '.js': '.mjs' },
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  tsconfig: 'tsconfig.json',
  nodePaths: [resolve('node_modules')],
});

test('the Try of every lesson that has tests is done here', () => {
  assert.equal(
    [...new Set(TRIES.map(([number]) => number))],
    lessons.map(({ number }) => number),
  );
});

test('no Try leads to a type error', () => {
  const imports = TRIES.map((_, index) => `import './${index}/lesson.test.ts';`);
  assert.is(compile({ ...files, 'all.ts': imports.join('\n') }), '');
});

TRIES.forEach(([number, , expected = []], index) => {
  test(`the Try of ${lessonOf(number).name} fails no test without saying so`, () => {
    const outfile = join(folder, `built/${index}/lesson.test.mjs`);
    const { stdout, stderr } = spawnSync(process.execPath, [outfile], {
      encoding: 'utf8',
      env: { FORCE_COLOR: '0' },
    });
    assert.match(stdout, /Total: +[1-9]/, stderr);
    const failed = [...stdout.matchAll(/FAIL +"(.*)"/g)].map(([, title]) => title);
    assert.equal(
      failed.map((title) => expected.find((start) => title.startsWith(start)) ?? title),
      expected,
      stdout,
    );
    const { challenge, source } = lessonOf(number);
    for (const words of [challenge, source.slice(source.indexOf('// Try:'))])
      for (const title of expected) assert.match(words, new RegExp(`Both tests|${title}`));
  });
});

test.run();
