import { record } from 'scenelet/dev';
import { openPage } from './page.js';

/** Starts a game in a fresh page. `frame(...events)` runs one frame of 50 ms, with events from a plugin. */
export function startTaping(factory, { plugins = [], ...options } = {}, start = record) {
  const page = openPage();
  let emit;
  const plugin = (context) => void ({ emit } = context);
  const game = start(factory, { ...options, plugins: [plugin, ...plugins] });
  game.done.catch(() => {});
  const { calls } = game.canvas.getContext('2d');
  function frame(...events) {
    for (const event of events) emit(event);
    page.frame(50);
    calls.length = 0;
  }
  const frames = (count) => Array.from({ length: count }, () => frame());
  return { page, game, frame, frames, text: () => JSON.stringify(game.tape()) };
}

/** A storage for `persist`, which two games can share as two tabs do. */
export function createStorage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
}

/** Runs `action`, and returns what it warned of. */
export function warningsOf(action) {
  const { warn } = console;
  const warnings = [];
  console.warn = (warning) => warnings.push(warning);
  try {
    action();
  } finally {
    console.warn = warn;
  }
  return warnings;
}
