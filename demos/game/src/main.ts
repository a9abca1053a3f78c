import { fit, gamepads, run } from 'scenelet';
import { dev } from 'scenelet/dev';
import { createSpeaker } from './audio/speaker.ts';
import { boot, HEIGHT, WIDTH } from './game.ts';
import { toggleFullscreen, watchFullscreen, watchInsets } from './page.ts';
import { openSave } from './saving.ts';
import { createShared } from './shared.ts';

declare function showProblem(error: unknown): void; // It is in index.html.

let replaying = false;
const { sound, speaker } = createSpeaker();
const { shared, saving } = openSave(createShared(sound, () => replaying || toggleFullscreen()));
const plugins = [fit({ expand: true }), gamepads(), speaker, saving, watchFullscreen, watchInsets];
const canvas = document.querySelector('canvas') ?? undefined;
const options = { canvas, width: WIDTH, height: HEIGHT, shared, plugins };

/** A replay under `dev` must leave the window as it is. */
function onReplay(active: boolean): void {
  replaying = active;
}

// This is true under `npm start`. A release carries none of `dev`.
if (import.meta.env.DEV) {
  shared.outlivesReload = true;
  dev(boot, { ...options, onReplay });
} else {
  run(boot(), options).done.catch(showProblem);
}
