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
  for (const { name, number, source, idea } of lessons) {
    assert.ok(source.trimEnd().split('\n').length <= 90, `${name} is too long`);
    assert.ok(idea && /\/\/ Try: .*\n$/.test(source), name);
    // Lesson 4 introduces testing, so the lessons before it show no tests.
    const tests = number < 4 ? `tests/demos/${name}.test.js` : `demos/${name}/lesson.test.ts`;
    assert.ok(existsSync(tests), `${name} has no tests`);
  }
});

test.run();
