import { fit, gamepads, persist, run } from 'scenelet';
import { dev } from 'scenelet/dev';
import { defaults, title } from './scenes.ts';
import { sound } from './sound.ts';

declare function showProblem(error: unknown): void; // It is in index.html.

const { shared, saving } = persist('my-game.save-name', defaults, {
  // If the game is open in two tabs, the higher score counts.
  merge: { best: (mine, theirs) => Math.max(mine, theirs) },
});
const plugins = [fit({ expand: true }), gamepads(), sound(), saving];
const options = { width: 360, height: 360, shared, plugins };

// This is true under `npm start`. A release carries none of `dev`.
if (import.meta.env.DEV) dev(title, options);
else run(title(), options).done.catch(showProblem);
