import { simulate, type Simulation } from 'scenelet/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { mergeScores, withEntry, type Entry } from '../rules/scores.ts';
import { saving } from '../saving.ts';
import { createShared, type Shared } from '../shared.ts';

const entry = (name: string, score: number): Entry => ({ name, score });
const namesIn = (scores: Entry[]): string[] => scores.map(({ name }) => name);
const OLD = [entry('A', 50), entry('B', 40), entry('C', 30), entry('D', 20), entry('E', 10)];

test("two tabs' new scores take their places, and the lowest drop out", () => {
  const mine = withEntry(OLD, entry('MINE', 45));
  const theirs = withEntry(OLD, entry('THEIRS', 60));
  assert.equal(namesIn(mergeScores(mine, theirs, OLD)), ['THEIRS', 'A', 'MINE', 'B', 'C']);
});

test('the same name and score counts each time that it was earned', () => {
  const kite = entry('KITE', 100);
  assert.is(mergeScores([kite, kite], [kite, kite], [kite]).length, 3);
});

test("two tabs that save at once keep each other's scores and options", () => {
  const texts = new Map<string, string>();
  const storage = {
    getItem: (key: string) => texts.get(key),
    setItem: (key: string, text: string) => texts.set(key, text),
  };
  const open = (): Simulation<Shared> =>
    simulate<Shared>(() => {}, { shared: createShared(), plugins: [saving(storage)] });
  const first = open();
  first.shared.scores = OLD;
  first.stop();

  const [one, two] = [open(), open()];
  one.shared.scores = withEntry(one.shared.scores, entry('ONE', 35));
  one.shared.options.music = 1;
  two.shared.scores = withEntry(two.shared.scores, entry('TWO', 45));
  two.shared.options.shake = false;
  for (const tab of [one, two, one]) tab.wait(1);

  for (const { shared } of [one, two, open()]) {
    assert.equal(namesIn(shared.scores), ['A', 'TWO', 'B', 'ONE', 'C']);
    assert.equal(shared.options, { music: 1, effects: 4, shake: false });
  }
});

test.run();
