// Items and menus for tests, and ways to find their parts on the screen.
import { menu } from 'scenelet';
import { simulate } from 'scenelet/testing';

export const item = (label, more) => ({
  label,
  select: (shared) => shared.chosen.push(label),
  ...more,
});
export const volume = {
  label: (shared) => `Volume ${shared.volume}`,
  adjust: (shared, step) => (shared.volume += step),
};
export const many = Array.from({ length: 20 }, (_, index) => item(`Item ${index}`));
export const start = (options, size) =>
  simulate(menu(options), { shared: { chosen: [], volume: 0 }, ...size });
export const pressAll = (game, ...codes) => (codes.forEach(game.press), game.shared.chosen);
export function placeOf(game, label) {
  const [, , x, y] = game.ctx.calls.find(([name, value]) => name === 'fillText' && value === label);
  return { x, y };
}
/** The middles of the arrowheads that were drawn. */
export const arrowsIn = (game) =>
  game.ctx.calls
    .filter(([name]) => name === 'lineTo')
    .filter((_, index) => index % 3 === 0)
    .map(([, x, y]) => ({ x, y }));
