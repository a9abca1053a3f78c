import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pointerDown, pointerUp, simulate } from 'scenelet/testing';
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

test('the music waits for the finger to come up, as a browser does', () => {
  const { game, heard } = listen();
  game.frame(pointerDown(400, 300, 1));
  assert.equal(heard, []);
  game.frame(pointerUp(400, 300, 1));
  assert.equal(heard, ['start']);
});

test('Escape and Leave end the song while it is paused, too', () => {
  const { game, heard } = listen();
  for (const leave of [() => game.press('Escape'), () => game.click('Leave')]) {
    game.press('Space');
    game.press('Space');
    assert.equal(game.stack, ['song', 'pause']);
    leave();
    assert.equal([game.stack, heard.at(-1)], [['title'], 'stop']);
  }
});

test.run();
