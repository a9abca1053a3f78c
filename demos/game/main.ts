import { fit, gamepads, run } from 'scenelet';
import { dev } from 'scenelet/dev';
import { createSpeaker } from './audio/speaker.ts';
import { boot, HEIGHT, WIDTH } from './game.ts';
import { saving } from './saving.ts';
import { createShared } from './shared.ts';

/** The build sets this. It is true under `npm start`, and a release carries none of `dev`. */
declare const DEV: boolean;

const shared = createShared(createSpeaker());
const plugins = [fit({ background: '#120d2e' }), gamepads(), saving()];
const options = { width: WIDTH, height: HEIGHT, shared, plugins };

if (DEV) dev(boot, { ...options, onReplay: (active) => shared.sound.mute(active) });
else run(boot(), options);
