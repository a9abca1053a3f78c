import {
  Actor,
  BaseAlign,
  CollisionType,
  Color,
  Engine,
  Flags,
  Font,
  Keys,
  Label,
  Scene,
  TextAlign,
} from 'excalibur';

export const shared = { highScore: 0 };

function label(y, text) {
  const font = new Font({ size: 24, textAlign: TextAlign.Center, baseAlign: BaseAlign.Middle });
  return new Label({ text, x: 400, y, font, color: Color.White });
}

class Title extends Scene {
  backgroundColor = new Color(0, 0, 128);
  best = label(320, '');

  onInitialize(engine) {
    this.add(label(280, 'Press any key to start'));
    this.add(this.best);
    this.input.keyboard.on('press', () => void engine.goToScene('play'));
  }

  onActivate() {
    this.best.text = `High Score: ${shared.highScore}`;
  }
}

class Play extends Scene {
  backgroundColor = Color.Black;
  scoreLabel = label(40, '');
  square = new Actor({
    y: 300,
    width: 50,
    height: 50,
    color: Color.White,
    collisionType: CollisionType.PreventCollision,
  });

  onInitialize() {
    this.add(this.square);
    this.add(this.scoreLabel);
  }

  onActivate() {
    this.square.pos.x = 400;
    this.setScore(0);
  }

  setScore(score) {
    this.score = score;
    this.scoreLabel.text = `Score: ${score}`;
  }

  onPreUpdate(engine) {
    const { keyboard } = engine.input;
    this.square.vel.x = (keyboard.isHeld(Keys.Right) - keyboard.isHeld(Keys.Left)) * 200;
    if (keyboard.wasPressed(Keys.Space)) this.setScore(this.score + 10);
    if (keyboard.wasPressed(Keys.Escape)) {
      shared.highScore = Math.max(shared.highScore, this.score);
      void engine.goToScene('title');
    }
  }
}

Flags.useCanvasGraphicsContext();
const game = new Engine({
  width: 800,
  height: 600,
  physics: false,
  scenes: { title: Title, play: Play },
});
void game.start('title');
