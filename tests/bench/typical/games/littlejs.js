// This is its release build.
import * as L from 'littlejsengine/dist/littlejs.esm.min.js';
import { advance, createWorld } from './rules.js';

let scene, world, fading;
const readBest = () => Number(L.readSaveData('catch', { best: 0 }).best) || 0;
let best = readBest();

function fit() {
  L.setCanvasPixelRatio(devicePixelRatio * Math.min(innerWidth / 800, innerHeight / 600));
}

function button(label, x, y, width, action) {
  const made = new L.UIButton(L.vec2(x - 400, y - 300), L.vec2(width, 50), label);
  made.onClick = () => fading || action();
  return made;
}

function menu(name, heading, items) {
  scene = name;
  L.uiSystem.destroyObjects();
  new L.UIText(L.vec2(0, -55), L.vec2(460, 40), heading).textColor = L.YELLOW;
  const buttons = Object.entries(items).map(([label, action], i) =>
    Object.assign(button(label, 400, 308 + 55 * i, 460, action), { navigationIndex: i }),
  );
  L.uiSystem.navigationObject = buttons[0];
}

const fade = (next) => (fading ??= { next, time: 0 });

function title() {
  world = undefined;
  const play = (speed) => () => fade(() => level(speed));
  menu('title', `Best: ${best}`, { Play: play(100), 'Play fast': play(200) });
}

function level(speed) {
  world = createWorld(speed);
  resume();
}

function resume() {
  scene = 'level';
  L.uiSystem.destroyObjects();
  button('Pause', 735, 35, 110, pause);
}

function pause() {
  if (scene === 'level') menu('pause', 'Paused', { Resume: resume, Quit: () => fade(title) });
}

function drawScreen(x, y, width, height, color) {
  L.drawRect(L.vec2(x, y), L.vec2(width, height), color, 0, false, true);
}

function init() {
  new L.UISystemPlugin();
  // A later plugin draws over the UI.
  L.engineAddPlugin(undefined, () => {
    if (fading) drawScreen(400, 300, 800, 600, L.rgb(0, 0, 0, 1 - Math.abs(4 * fading.time - 1)));
  });
  title();
}

// This runs after the UI, which has then taken its own clicks.
function updatePost() {
  fit();
  if (fading && (fading.time += L.timeDelta) >= 0.25) {
    fading.next?.();
    fading = fading.time < 0.5 ? { time: fading.time } : undefined;
  }
  if (fading) return;
  if (L.keyWasPressed('Escape')) (scene === 'pause' ? resume : pause)();
  if (scene !== 'level') return;
  if (L.mouseWasPressed(0)) world.x = L.mousePosScreen.x;
  advance(world, L.keyDirection().x, L.timeDelta);
  if (world.score > best) {
    best = Math.max(world.score, readBest());
    L.writeSaveData('catch', { best });
  }
  if (world.lives <= 0) fade(title);
}

function render() {
  if (!world) return;
  drawScreen(400, 300, 800, 600, L.rgb(0.125, 0.25, 0.5));
  drawScreen(world.x, 560, 100, 20, L.WHITE);
  drawScreen(world.coinX, world.coinY, 20, 20, L.WHITE);
  L.drawTextScreen(`Score: ${world.score}  Lives: ${world.lives}`, L.vec2(130, 35), 24);
  if (scene === 'pause') drawScreen(400, 300, 800, 600, L.rgb(0, 0, 0, 0.67));
}

addEventListener('blur', pause);
L.setGLEnable(false);
L.setCanvasFixedSize(L.vec2(800, 600));
void L.engineInit(init, undefined, updatePost, render);
