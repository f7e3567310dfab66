// A game that reads Phaser's own keys, and knows nothing of the plugin.
import Phaser from 'phaser';
import { SIZE, colors, drawGem, drawHero, label, palette, ripple, say } from '../art';

type Image = Phaser.GameObjects.Image;

const { Between, Clamp, Distance } = Phaser.Math;
const LIVES = 3;

class Title extends Phaser.Scene {
  create({ score }: { score?: number }): void {
    label(this, SIZE / 2, 190, 'Gem Patrol', 72).setColor(colors.yellow);
    if (score !== undefined) label(this, SIZE / 2, 270, `Game over. You shot ${score}.`);
    label(this, SIZE / 2, 350, 'Press Enter to start');
    label(this, SIZE / 2, 400, 'The arrows fly, Space fires, and Enter pauses.', 24).setColor(
      colors.muted,
    );
    this.input.keyboard!.once('keydown-ENTER', () => this.scene.start('play'));
  }
}

class Play extends Phaser.Scene {
  ship!: Image;
  cursors!: Phaser.Types.Input.Keyboard.CursorKeys;
  fire!: Phaser.Input.Keyboard.Key;
  shots!: Phaser.GameObjects.Group;
  gems!: Phaser.GameObjects.Group;
  score = 0;
  lives = LIVES;

  create(): void {
    const keyboard = this.input.keyboard!;
    this.cursors = keyboard.createCursorKeys();
    this.fire = keyboard.addKey('SPACE');
    keyboard.on('keydown-ENTER', () => this.scene.launch('paused').pause());

    this.ship = drawHero(this, SIZE / 2, 480).setAngle(-90);
    this.shots = this.add.group();
    this.gems = this.add.group();
    this.score = 0;
    this.lives = LIVES;
    const drop = (): unknown =>
      this.gems.add(drawGem(this, palette[Between(0, 4)], Between(60, SIZE - 60), -40));
    this.time.addEvent({ delay: 1400, loop: true, callback: drop });
  }

  override update(_time: number, delta: number): void {
    const { ship, cursors } = this;
    const reach = 0.4 * delta;
    ship.x = Clamp(ship.x + reach * (+cursors.right.isDown - +cursors.left.isDown), 32, SIZE - 32);
    ship.y = Clamp(ship.y + reach * (+cursors.down.isDown - +cursors.up.isDown), 112, SIZE - 32);
    if (Phaser.Input.Keyboard.JustDown(this.fire))
      this.shots.add(this.add.rectangle(ship.x, ship.y - 30, 8, 28, 0xffd166).setName('shot'));

    const shots = this.shots.getMatching() as Image[];
    for (const shot of shots) if ((shot.y -= 0.9 * delta) < 0) shot.destroy();
    for (const gem of this.gems.getMatching() as Image[]) {
      gem.y += (0.08 + 0.004 * this.score) * delta;
      const hit = shots.find((shot) => shot.active && Distance.BetweenPoints(shot, gem) < 44);
      if (hit) {
        this.score++;
        ripple(this, gem);
        hit.destroy();
      } else if (gem.y > SIZE + 40) this.lives--;
      else continue;
      gem.destroy();
    }
    say(this, `Score ${this.score}   Lives ${this.lives}`);
    if (this.lives <= 0) this.scene.start('title', { score: this.score });
  }
}

class Paused extends Phaser.Scene {
  create(): void {
    label(this, SIZE / 2, 300, 'Paused', 56);
    this.input.keyboard!.once('keydown-ENTER', () => this.scene.resume('play').stop());
  }
}

export default new Phaser.Game({
  parent: 'view',
  audio: { noAudio: true },
  backgroundColor: colors.night,
  scale: {
    mode: Phaser.Scale.FIT,
    autoCenter: Phaser.Scale.CENTER_BOTH,
    width: SIZE,
    height: SIZE,
  },
  scene: [new Title('title'), new Play('play'), new Paused('paused')],
});
