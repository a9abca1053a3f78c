import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { compile } from '../support/compile.js';

const usage = readFileSync('tests/types/usage.ts', 'utf8');

test("a user's strict code compiles with no cast, and each mistake in it is caught", () => {
  assert.is(compile({ 'usage.ts': usage }), '');
});

test('the mistakes are real errors without their markers', () => {
  const complaints = compile({ 'usage.ts': usage.replaceAll('// @ts-expect-error', '//') });
  assert.is(
    complaints.match(/^usage\.ts\(/gm).length,
    usage.match(/\/\/ @ts-expect-error/g).length,
  );
});

test.run();
