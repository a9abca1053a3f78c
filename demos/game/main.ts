import { fit, gamepads, persist, run } from 'scenelet';
import { createSpeaker } from './audio/speaker.ts';
import { boot, HEIGHT, WIDTH } from './game.ts';
import { createShared } from './shared.ts';

run(boot(), {
  width: WIDTH,
  height: HEIGHT,
  shared: createShared(createSpeaker()),
  plugins: [fit(), gamepads(), persist('startail', ['options', 'scores'])],
});
