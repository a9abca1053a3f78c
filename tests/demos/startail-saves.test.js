import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createShared } from '../../demos/game/src/shared.ts';
import { atTitle, storageWith } from '../../demos/game/tests/support.ts';

for (const release of ['0.1.0', '0.2.0', '0.3.0']) {
  test(`Startail opens a save of ${release} whole, and writes it back whole`, async () => {
    const old = readFileSync(`tests/fixtures/startail-${release}.json`, 'utf8');
    const storage = storageWith();
    storage.setItem('startail', old);
    const game = await atTitle(createShared(), 1, storage);
    const { options, scores, rejected } = game.shared;
    const data = { rejected: [], ...JSON.parse(old).data };
    assert.equal({ options, scores, rejected }, data);
    assert.not.match(game.texts.join(), 'saved data');

    options.effects = data.options.effects = 1;
    game.wait(1);
    assert.equal(JSON.parse(storage.getItem('startail')).data, data);
  });
}

test.run();
