// Plays the recipes of docs/recipes.md in Node.
import { runRecipe } from '../support/recipes.js';

export const PAGE = 'docs/recipes.md';

/** Simulates a recipe as a user's test would, without the plugins that need a browser. */
export const play = (heading, options = {}) =>
  runRecipe(PAGE, heading, { options: (given) => ({ ...given, plugins: [], ...options }) }).game;

/** Returns one of a recipe's top-level values. */
export const partOf = (heading, name) =>
  runRecipe(PAGE, heading, { names: [name], options: (given) => ({ ...given, plugins: [] }) })[
    name
  ];

/** Where the last frame drew a text, as `[x, y]`. */
export const placeOf = (game, text) =>
  game.ctx.calls.find(([method, drawn]) => method === 'fillText' && drawn === text).slice(2, 4);
