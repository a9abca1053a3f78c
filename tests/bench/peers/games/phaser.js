import { CANVAS, Game, Scene } from 'phaser';

export const shared = { highScore: 0 };

const label = (scene, y, text) =>
  scene.add.text(400, y, text, { font: '24px sans-serif' }).setOrigin(0.5);

class Title extends Scene {
  constructor() {
    super('title');
  }

  create() {
    this.cameras.main.setBackgroundColor('#000080');
    label(this, 280, 'Press any key to start');
    label(this, 320, `High Score: ${shared.highScore}`);
    this.input.keyboard.once('keydown', () => this.scene.start('play'));
  }
}

class Play extends Scene {
  constructor() {
    super('play');
  }

  create() {
    let score = 0;
    const scoreLabel = label(this, 40, 'Score: 0');
    const { keyboard } = this.input;
    this.square = this.add.rectangle(400, 300, 50, 50, 0xffffff);
    this.cursors = keyboard.createCursorKeys();
    this.cursors.space.on('down', () => {
      score += 10;
      scoreLabel.setText(`Score: ${score}`);
    });
    keyboard.once('keydown-ESC', () => {
      shared.highScore = Math.max(shared.highScore, score);
      this.scene.start('title');
    });
  }

  update(_time, delta) {
    const { left, right } = this.cursors;
    this.square.x += ((right.isDown - left.isDown) * 200 * delta) / 1000;
  }
}

new Game({ type: CANVAS, width: 800, height: 600, audio: { noAudio: true }, scene: [Title, Play] });
