// Each engine has two programs under its name: the high-score game in games/, which exports
// `shared`, and an empty scene in empty/, which reports to page/probe.js.
import { readFileSync } from 'node:fs';
import { highScoreGame, measure } from '../../../scripts/size/measure.js';

const installed = (name) => `tests/bench/node_modules/${name}/package.json`;

export const ENGINES = {
  bare: {
    title: 'A bare loop',
    clearedBy: 'the loop: `clearRect`',
  },
  scenelet: {
    title: 'scenelet',
    variant: 'production',
    manifest: 'package.json',
    program: highScoreGame(),
    hasScenes: true,
    clearedBy: 'the scene: `clearRect`',
  },
  'kontra-loop': {
    title: 'Kontra',
    variant: 'without Scenes',
    manifest: installed('kontra'),
    clearedBy: 'the engine: `clearRect`',
  },
  kontra: {
    title: 'Kontra',
    variant: 'with Scenes',
    manifest: installed('kontra'),
    hasScenes: true,
    clearedBy: 'the engine: `clearRect`',
  },
  littlejs: {
    title: 'LittleJS',
    manifest: installed('littlejsengine'),
    clearedBy: 'the engine: `clearRect`',
  },
  kaplay: {
    title: 'KAPLAY',
    variant: 'WebGL',
    manifest: installed('kaplay'),
    hasScenes: true,
    clearedBy: 'the engine: always `gl.clear` of two buffers, and a copy of one to the other',
  },
  excalibur: {
    title: 'Excalibur',
    manifest: installed('excalibur'),
    hasScenes: true,
    clearedBy: 'the engine: always `clearRect` and `fillRect`',
  },
  phaser: {
    title: 'Phaser',
    manifest: installed('phaser'),
    hasScenes: true,
    clearedBy: 'the engine: `clearRect`',
  },
};

export function titleOf({ title, manifest, variant }) {
  const version = manifest ? ` ${JSON.parse(readFileSync(manifest, 'utf8')).version}` : '';
  return title + version + (variant ? `, ${variant}` : '');
}

/** The game's bytes as a whole program, with no exports. */
export const sizeOf = ({ name, program = `import './tests/bench/peers/games/${name}.js';` }) =>
  measure(program);
