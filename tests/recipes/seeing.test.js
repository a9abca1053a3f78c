import { createCanvas, loadImage } from '@napi-rs/canvas';
import { transformSync } from 'esbuild';
import { createRequire } from 'node:module';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as scenelet from 'scenelet';
import * as testing from 'scenelet/testing';
import * as template from '../../create/template/src/scenes.ts';
import { pixel } from '../support/pixels.js';
import { codeUnder, recipeModule } from '../support/recipes.js';
import { PAGE } from './play.js';

const { clear, text } = scenelet;
const AsyncFunction = (async () => {}).constructor;

/** Runs CommonJS `code`, which may await, and returns its exports. */
async function exportsOf(code, imports) {
  const module = {};
  const known = { scenelet, 'scenelet/testing': testing, ...imports };
  const require = (path) => known[path] ?? createRequire(import.meta.url)(path);
  await AsyncFunction('module', 'require', code)(module, require);
  return module.exports;
}

test('checkTexts fails for a score that is past any edge or over other text', async () => {
  const { checkTexts } = await exportsOf(
    recipeModule(PAGE, 'Check where text is drawn', [], 'cjs'),
  );
  const scoreAt = (x, y, dim = 'transparent') => {
    const game = testing.simulate((ctx) => {
      clear(ctx);
      text(ctx, 'Lives: 3', 400, 300);
      clear(ctx, dim);
      text(ctx, 'Score: 10', x + 1, y + 1, { color: 'gray' });
      text(ctx, 'Score: 10', x, y);
    });
    return () => checkTexts(game);
  };
  scoreAt(400, 30)();
  scoreAt(420, 310, '#000a')();
  assert.throws(scoreAt(420, 310), /"Lives: 3" overlaps "Score: 10"/);
  for (const draw of [scoreAt(0, 30), scoreAt(800, 30), scoreAt(400, 0), scoreAt(400, 600)])
    assert.throws(draw, /"Score: 10" is partly off the screen/);
});

test("the sheet has the template's three scenes at three sizes, and the frame is one of them", async () => {
  const listing = codeUnder(PAGE, 'Pictures of your scenes', 'js');
  // CommonJS has no top-level await, so the part after the imports goes into a function.
  const [, imports, body] = /^(.*?)\n\n(.*)$/s.exec(listing);
  const source = `${imports}\nexport const done = (async () => {${body}})();`;
  const files = new Map();
  const { done } = await exportsOf(transformSync(source, { format: 'cjs' }).code, {
    './src/scenes.ts': template,
    'node:fs': { writeFileSync: (name, bytes) => files.set(name, bytes) },
  });
  await done;
  const [frame, sheet] = await Promise.all(
    ['frame.png', 'sheet.png'].map(async (name) => {
      const image = await loadImage(files.get(name));
      const ctx = createCanvas(image.width, image.height).getContext('2d');
      ctx.drawImage(image, 0, 0);
      return ctx;
    }),
  );
  const cell = (ctx, x, y) => Buffer.from(ctx.getImageData(x, y, 360, 360).data).toString('base64');
  const corners = [0, 790, 1580].flatMap((y) => [0, 370, 740].map((x) => [x, y]));
  for (const [x, y] of corners) assert.is(pixel(sheet, x, y)[3], 255);
  assert.is(new Set(corners.map(([x, y]) => cell(sheet, x, y))).size, 9);
  assert.ok(cell(frame, 0, 0) === cell(sheet, 0, 1580));
});

test.run();
