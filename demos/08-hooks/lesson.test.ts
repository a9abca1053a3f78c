import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { title } from './lesson.ts';

/** Starts the game with silent music, which lists what it is told to do. */
function listen() {
  const heard: string[] = [];
  const music = {
    start: () => heard.push('start'),
    pause: () => heard.push('pause'),
    resume: () => heard.push('resume'),
    stop: () => heard.push('stop'),
  };
  return { game: simulate(title(), { shared: { music } }), heard };
}

test('the music starts, pauses, resumes and stops with its scene', () => {
  const { game, heard } = listen();
  for (let i = 0; i < 3; i++) game.press('Space');
  game.click('Leave');
  assert.equal(heard, ['start', 'pause', 'resume', 'stop']);
  assert.equal(game.stack, ['title']);
});

test.run();
