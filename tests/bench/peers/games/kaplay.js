import kaplay from 'kaplay';

export const shared = { highScore: 0 };
const k = kaplay({ width: 800, height: 600, font: 'sans-serif', global: false, debug: false });

const label = (y, text) => k.add([k.text(text, { size: 24 }), k.pos(400, y), k.anchor('center')]);

k.scene('title', () => {
  k.setBackground(0, 0, 128);
  label(280, 'Press any key to start');
  label(320, `High Score: ${shared.highScore}`);
  k.onKeyPress(() => k.go('play'));
});

k.scene('play', () => {
  let score = 0;
  k.setBackground(0, 0, 0);
  const square = k.add([k.rect(50, 50), k.pos(375, 275)]);
  const scoreLabel = label(40, 'Score: 0');
  k.onKeyDown('left', () => square.move(-200, 0));
  k.onKeyDown('right', () => square.move(200, 0));
  k.onKeyPress('space', () => {
    score += 10;
    scoreLabel.text = `Score: ${score}`;
  });
  k.onKeyPress('escape', () => {
    shared.highScore = Math.max(shared.highScore, score);
    k.go('title');
  });
});

k.go('title');
