// Makes docs/game.png from three moments of a seeded game: npx tsx scripts/illustrate/picture.js
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { readFileSync, writeFileSync } from 'node:fs';
import { simulate } from 'scenelet/testing';
import { boot } from '../../demos/game/src/game.ts';
import { createShared } from '../../demos/game/src/shared.ts';
import { assets, autoplay, seedRandom, topOf } from '../../demos/game/tests/support.ts';

const WIDTH = 600;
const HEIGHT = 800;
const SCALE = 0.6;
const GAP = 12;

const images = {};
for (const name of Object.keys(assets).filter((each) => each !== 'levels')) {
  images[name] = await loadImage(readFileSync(`demos/game/src/assets/${name}.svg`));
}

const screen = createCanvas(WIDTH, HEIGHT);
const strip = createCanvas(3 * WIDTH * SCALE + 2 * GAP, HEIGHT * SCALE);

function keep(index) {
  const ctx = strip.getContext('2d');
  const box = [index * (WIDTH * SCALE + GAP), 0, WIDTH * SCALE, HEIGHT * SCALE];
  ctx.save();
  ctx.beginPath();
  ctx.roundRect(...box, 12);
  ctx.clip();
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(screen, ...box);
  ctx.restore();
}

/** Painting every frame of a whole game would be slow, so calls reach the canvas only on request. */
let painting = true;
const ctx = new Proxy(screen.getContext('2d'), {
  get(target, name) {
    const value = target[name];
    if (typeof value !== 'function') return value;
    return painting || !/^(fill|stroke|draw)/.test(name) ? value.bind(target) : () => {};
  },
  set: (target, name, value) => Reflect.set(target, name, value),
});

seedRandom(1);
const shared = createShared();
const game = simulate(boot(), { shared, ctx, assets: { ...assets, ...images } });

/** Lets the bot play until `moment`, and then paints `frames` more. */
function playTo(moment, frames = 1) {
  painting = false;
  autoplay(game, () => topOf(game) === 'play' && moment(shared.sky));
  painting = true;
  autoplay(game, () => !frames--);
}

await game.settle();
game.wait(2.35);
keep(0);

game.press('Enter');
let last = 0;
playTo(() => {
  const gain = shared.flight.score - last;
  last = shared.flight.score;
  return shared.flight.night >= 2 && gain >= 1000 && shared.sky.time > 1;
}, 11);
keep(1);

playTo(
  ({ level, kite, caught, bodies }) =>
    level.cast.moon &&
    caught >= 2 &&
    kite.tail.length > 26 &&
    kite.tail.every(({ x }) => x > 40 && x < WIDTH - 40) &&
    bodies.some(({ kind, age }) => kind === 'moon' && age > 2),
);
keep(2);

writeFileSync('docs/game.png', strip.toBuffer('image/png'));
