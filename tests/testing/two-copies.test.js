// builds: default production
// A game may bundle a copy of the library of its own, which is not the one that its test imports.
import { buildSync } from 'esbuild';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as ours from 'scenelet';
import { simulate } from 'scenelet/testing';
import { PRODUCTION_OPTIONS } from '../../scripts/build/library.js';
import { PRODUCTION } from '../support/build.js';

const built = buildSync({
  entryPoints: ['lib/index.ts'],
  bundle: true,
  minify: true,
  format: 'esm',
  write: false,
  ...(PRODUCTION && PRODUCTION_OPTIONS),
});
const theirs = await import(
  `data:text/javascript,${encodeURIComponent(built.outputFiles[0].text)}`
);
const { clear, field, menu, named, nest, persist, pop, push, suspend, task, text } = theirs;

const choices = (name, items) =>
  named(name, menu({ items: Object.entries(items).map(([label, select]) => ({ label, select })) }));

test("another copy's menus move inside its nest", () => {
  assert.is.not(menu, ours.menu);
  const pause = () => choices('pause', { Resume: () => pop() });
  const game = simulate(named('arcade', nest(choices('play', { Pause: () => push(pause()) }))));
  game.click('Pause');
  assert.equal(game.stack, ['arcade', 'play', 'pause']);
  game.click('Resume');
  assert.equal(game.stack, ['arcade', 'play']);
});

test("another copy's field is filled, and keeps its keys", () => {
  const form = (ctx, events, _dt, shared) => {
    shared.name = field(ctx, events, 'Name', shared.name, { x: 9, y: 9, width: 200, height: 40 });
    shared.heard ||= !!theirs.pressed(events, 'Space');
  };
  const game = simulate(form, { shared: { name: '', heard: false } });
  game.fill('Name', 'Ada');
  game.press('Space');
  assert.equal(game.shared, { name: 'Ada', heard: false });
});

test("another copy's task gets its stand-in", async () => {
  let score;
  const scene = (ctx) => {
    score ??= task(ctx, 'score', async () => 'real');
    clear(ctx);
    text(ctx, score.value ?? 'waiting', 400, 300);
  };
  const game = simulate(scene, { assets: { score: 'stand-in' } });
  await game.settle();
  assert.equal(game.texts, ['stand-in']);
});

test("another copy's suspend holds the frames", () => {
  let frames = 0;
  const game = simulate(() => void frames++);
  const resume = suspend(game.ctx);
  game.wait(1);
  assert.is(frames, 1);
  resume();
  game.frame();
  assert.is(frames, 2);
});

test("another copy's second push of a scene is refused, or in production goes back to it", () => {
  const play = choices('play', { Pause: () => push(choices('pause', { Back: () => push(play) })) });
  const game = simulate(play);
  game.click('Pause');
  if (!PRODUCTION) return assert.throws(() => game.click('Back'), /not on the stack/);
  game.click('Back');
  assert.equal(game.stack, ['play']);
});

test("another copy's save fails the test at a value that cannot be saved, with or without its checks", () => {
  const stored = new Map();
  const storage = { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) };
  const { shared, saving } = persist('copy', { gold: 0 }, { storage });
  const game = simulate(() => {}, { shared, plugins: [saving] });
  shared.gold = NaN;
  assert.throws(() => game.wait(1), /shared\.gold is NaN/);
});

test.run();
