import { GameLoop, init, initKeys, Scene } from 'kontra';
import { ran } from '../page/probe.js';

const canvas = document.body.appendChild(document.createElement('canvas'));
canvas.width = 800;
canvas.height = 600;
init(canvas);
initKeys();

const scenes = [Scene({ id: 'first' }), Scene({ id: 'second' })];
let id = 0;
scenes[1].hide();

GameLoop({
  update(dt) {
    scenes[id].update(dt);
    if (!ran(id)) return;
    scenes[id].hide();
    id = 1 - id;
    scenes[id].show();
  },
  render: () => scenes[id].render(),
}).start();
