import { GameLoop, init, initKeys, keyPressed, onKey, Scene, Sprite, Text } from 'kontra';

const canvas = document.body.appendChild(document.createElement('canvas'));
canvas.width = 800;
canvas.height = 600;
const { context } = init(canvas);

export const shared = { highScore: 0 };
let score, current;

const label = (y, text) =>
  Text({ text, x: 400, y, font: '24px sans-serif', color: 'white', anchor: { x: 0.5, y: 0.5 } });
const best = label(320);
const scoreLabel = label(40);
const square = Sprite({
  y: 275,
  width: 50,
  height: 50,
  color: 'white',
  update(dt) {
    this.x += (keyPressed('arrowright') - keyPressed('arrowleft')) * 200 * dt;
  },
});

function setScore(value) {
  score = value;
  scoreLabel.text = `Score: ${score}`;
}

const title = Scene({
  id: 'title',
  background: 'navy',
  objects: [label(280, 'Press any key to start'), best],
  onShow() {
    best.text = `High Score: ${shared.highScore}`;
  },
});
const play = Scene({
  id: 'play',
  background: 'black',
  objects: [square, scoreLabel],
  onShow() {
    square.x = 375;
    setScore(0);
  },
});

function go(scene) {
  current?.hide();
  current = scene;
  scene.show();
}

// Kontra has no "any key". This listener is first, so that Escape does not end a round and start one.
addEventListener('keydown', (event) => {
  if (current === play || event.repeat) return;
  event.stopImmediatePropagation();
  go(play);
});
initKeys();
onKey('space', ({ repeat }) => {
  if (!repeat) setScore(score + 10);
});
onKey('esc', () => {
  shared.highScore = Math.max(shared.highScore, score);
  go(title);
});

go(title);
GameLoop({
  clearCanvas: false,
  update: (dt) => current.update(dt),
  render() {
    context.fillStyle = current.background;
    context.fillRect(0, 0, 800, 600);
    current.render();
  },
}).start();
