// The release build: the package's default one has its asserts and debug tools.
import {
  BLACK,
  drawRect,
  drawTextScreen,
  engineInit,
  keyDirection,
  keyWasPressed,
  rgb,
  setCameraScale,
  setCanvasClearColor,
  setCanvasFixedSize,
  setGLEnable,
  timeDelta,
  vec2,
} from 'littlejsengine/dist/littlejs.esm.min.js';

export const shared = { highScore: 0 };
const NAVY = rgb(0, 0, 128 / 255);
const size = vec2(50);
const position = vec2();
let playing = false;
let anyKey = false;
let score;

// LittleJS has no "any key", and no scenes.
addEventListener('keydown', ({ repeat }) => (anyKey ||= !repeat));

function update() {
  if (playing) {
    position.x += keyDirection().x * 200 * timeDelta;
    if (keyWasPressed('Space')) score += 10;
    if (keyWasPressed('Escape')) {
      shared.highScore = Math.max(shared.highScore, score);
      playing = false;
      setCanvasClearColor(NAVY);
    }
  } else if (anyKey) {
    playing = true;
    position.x = score = 0;
    setCanvasClearColor(BLACK);
  }
  anyKey = false;
}

function render() {
  if (playing) {
    drawRect(position, size);
    drawTextScreen(`Score: ${score}`, vec2(400, 40), 24);
  } else {
    drawTextScreen('Press any key to start', vec2(400, 280), 24);
    drawTextScreen(`High Score: ${shared.highScore}`, vec2(400, 320), 24);
  }
}

setGLEnable(false);
setCanvasFixedSize(vec2(800, 600));
setCanvasClearColor(NAVY);
setCameraScale(1);
void engineInit(undefined, update, undefined, render);
