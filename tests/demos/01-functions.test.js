import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fakeContext, keyDown, pointerDown } from 'scenelet/testing';
import { play, title } from '../../demos/01-functions/lesson.ts';

test('the title stays until any key or tap', () => {
  const ctx = fakeContext();
  assert.is(title(ctx, [], 0, {}), undefined);
  assert.ok(ctx.texts.includes('Sunrise'));
  assert.is(title(ctx, [keyDown('KeyX')], 0, {}), play);
  assert.is(title(ctx, [pointerDown(1, 1)], 0, {}), play);
});

test('play goes back on Escape, and on no other key', () => {
  assert.is(play(fakeContext(), [keyDown('KeyX')], 0, {}), undefined);
  assert.is(play(fakeContext(), [keyDown('Escape')], 0, {}), title);
});

test.run();
