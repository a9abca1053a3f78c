import { CANVAS, Game, Scene } from 'phaser';
import { ran } from '../page/probe.js';

const NAMES = ['first', 'second'];

class Empty extends Scene {
  constructor(id) {
    super(NAMES[id]);
    this.id = id;
  }

  update() {
    if (ran(this.id)) this.scene.start(NAMES[1 - this.id]);
  }
}

// Unless it is transparent, Phaser fills the canvas as well as clearing it.
new Game({
  type: CANVAS,
  width: 800,
  height: 600,
  transparent: true,
  audio: { noAudio: true },
  scene: [new Empty(0), new Empty(1)],
});
