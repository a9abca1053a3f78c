import kaplay from 'kaplay';
import { advance, createWorld } from './rules.js';

const k = kaplay({
  global: false,
  background: '#000000',
  font: 'sans-serif',
  pixelDensity: devicePixelRatio,
});
const readBest = () => Number(k.getData('catch')) || 0;
let best = readBest();
let isFading = false;

function saveBest(score) {
  best = Math.max(score, readBest());
  try {
    k.setData('catch', best);
  } catch {}
}

// `letterbox` stretches a picture of a fixed size, so the camera fits the window instead.
function fit() {
  k.setCamPos(400, 300);
  k.setCamScale(Math.min(k.width() / 800, k.height() / 600));
}

const at = (x, y) => [k.pos(x, y), k.anchor('center')];
const box = (x, y, width, height, color) => [...at(x, y), k.rect(width, height), k.color(color)];
const label = (text, x, y) => [...at(x, y), k.text(text, { size: 24 })];

function button(parent, text, x, y, width, action) {
  const made = parent.add([...box(x, y, width, 50, '#223355'), k.area(), { action }]);
  made.add(label(text, 0, 0));
  made.onClick(() => isFading || action());
  return made;
}

function menu(heading, items) {
  const root = k.add([k.z(1)]);
  root.add([...box(400, 300, 800, 600, '#000000'), k.opacity(0.67)]);
  root.add(label(heading, 400, 245));
  const buttons = Object.entries(items).map(([text, action], i) =>
    button(root, text, 400, 308 + 55 * i, 460, action),
  );
  let selected = 0;
  buttons.forEach((each, i) => {
    each.onHover(() => (selected = i));
    each.onUpdate(() => (each.color = k.rgb(i === selected ? '#aa7700' : '#223355')));
  });
  root.onKeyPress('down', () => (selected = (selected + 1) % buttons.length));
  root.onKeyPress('up', () => (selected = (selected + buttons.length - 1) % buttons.length));
  root.onKeyPress(['enter', 'space'], () => isFading || buttons[selected].action());
  return root;
}

async function fade(...next) {
  if (isFading) return;
  isFading = true;
  const veil = k.add([
    ...box(400, 300, 800, 600, '#000000'),
    k.opacity(0),
    k.z(2),
    k.stay(),
    k.timer(),
  ]);
  await veil.tween(0, 1, 0.25, (value) => (veil.opacity = value));
  k.go(...next);
  await veil.tween(1, 0, 0.25, (value) => (veil.opacity = value));
  veil.destroy();
  isFading = false;
}

k.scene('title', () => {
  k.onUpdate(fit);
  menu(`Best: ${best}`, { Play: () => fade('level', 100), 'Play fast': () => fade('level', 200) });
});

k.scene('level', (speed) => {
  k.onUpdate(fit);
  const world = createWorld(speed);
  const game = k.add([]);
  game.add(box(400, 300, 800, 600, '#204080'));
  const paddle = game.add(box(400, 560, 100, 20, '#ffffff'));
  const coin = game.add(box(400, 0, 20, 20, '#ffffff'));
  const hud = game.add(label('', 130, 35));
  let overlay;

  function resume() {
    overlay.destroy();
    game.paused = false;
  }
  function pause() {
    if (game.paused) return;
    game.paused = true;
    overlay = menu('Paused', { Resume: resume, Quit: () => fade('title') });
  }
  const pauseButton = button(game, 'Pause', 735, 35, 110, pause);
  k.onKeyPress('escape', () => isFading || (game.paused ? resume() : pause()));
  addEventListener('blur', pause);
  k.onSceneLeave(() => removeEventListener('blur', pause));

  game.onMousePress(() => pauseButton.isHovering() || (world.x = k.toWorld(k.mousePos()).x));
  game.onUpdate(() => {
    if (!isFading)
      advance(world, k.isKeyDown('right') - k.isKeyDown('left'), Math.min(k.dt(), 0.1));
    paddle.pos.x = world.x;
    coin.pos = k.vec2(world.coinX, world.coinY);
    hud.text = `Score: ${world.score}  Lives: ${world.lives}`;
    if (world.score > best) saveBest(world.score);
    if (world.lives <= 0) void fade('title');
  });
});

k.go('title');
