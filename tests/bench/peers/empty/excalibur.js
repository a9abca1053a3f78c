import { Engine, Flags, Scene } from 'excalibur';
import { probe, ran } from '../page/probe.js';

const NAMES = ['first', 'second'];

class Empty extends Scene {
  constructor(id) {
    super();
    this.id = id;
  }

  onPreUpdate(engine) {
    if (ran(this.id)) probe.pending = engine.goToScene(NAMES[1 - this.id]);
  }
}

Flags.useCanvasGraphicsContext();
const scenes = { first: new Empty(0), second: new Empty(1) };
void new Engine({ width: 800, height: 600, physics: false, scenes }).start('first');
