import kaplay from 'kaplay';
import { ran } from '../page/probe.js';

// With no background, KAPLAY would draw a checkerboard.
const k = kaplay({ width: 800, height: 600, background: [0, 0, 0], global: false, debug: false });

const NAMES = ['first', 'second'];
for (const [id, name] of NAMES.entries()) {
  k.scene(name, () => {
    k.onUpdate(() => {
      if (ran(id)) k.go(NAMES[1 - id]);
    });
  });
}

k.go('first');
