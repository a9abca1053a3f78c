import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { existsSync, readFileSync } from 'node:fs';
import { lessonNames, readLesson } from '../../scripts/site/lessons.js';

const lessons = lessonNames().map(readLesson);

test('the README lists every lesson under its own title', () => {
  const listed = readFileSync('demos/README.md', 'utf8').match(/\[\d+\. .*?\]\(.*?\)/g);
  assert.equal(
    listed,
    lessons.map(({ number, title, name }) => `[${number}. ${title}](${name})`),
  );
});

test('each lesson is short, opens with its idea, ends with something to try, and has tests', () => {
  for (const { name, source, idea, test: ownTest } of lessons) {
    assert.ok(source.split('\n').length <= 90, `${name} is too long`);
    assert.ok(idea && /\/\/ Try: .*\n$/.test(source), name);
    assert.ok(ownTest || existsSync(`tests/demos/${name}.test.js`), `${name} has no tests`);
  }
});

test.run();
