// The level and the rules. Nothing here knows of a device, a binding or a menu.
import Phaser from 'phaser';
import { addAtlas } from '../pixel-art/atlas';
import { addFont } from '../pixel-art/font';
import { TILE, addPictures } from './pictures';

type Orders = { heading: number; running: boolean; rising: boolean };

/** `#` is ground, and `o` a coin. The widest gaps need a running jump. */
const MAP = [
  '                                                                ',
  '                                                                ',
  '                                                                ',
  '                                                        o       ',
  '                        o                              ###      ',
  '                       ###                 o       ##           ',
  '             o     ##                    ####                   ',
  '            ###                 o                ##           o ',
  '        o                             ##                        ',
  '##################  #########      ###########   ###############',
  '##################  #########      ###########   ###############',
  '##################  #########      ###########   ###############',
  '##################  #########      ###########   ###############',
  '##################  #########      ###########   ###############',
  '##################  #########      ###########   ###############',
];
const START = { x: 40, y: 100 };
const [WALK_SPEED, RUN_SPEED, JUMP_SPEED] = [70, 125, 215];
/** Milliseconds after leaving a ledge in which a jump still works. */
const GRACE = 90;

export const display: Phaser.Types.Core.GameConfig = {
  parent: 'view',
  pixelArt: true,
  audio: { noAudio: true },
  backgroundColor: '#b5e3f5',
  physics: { default: 'arcade', arcade: { gravity: { x: 0, y: 600 } } },
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH, width: 320, height: 180 },
};

export class Level extends Phaser.Scene {
  knight!: Phaser.Types.Physics.Arcade.ImageWithDynamicBody;
  private lastOnGround = -Infinity;

  get canJump(): boolean {
    return this.time.now - this.lastOnGround < GRACE;
  }

  init(): void {
    if (!this.textures.exists('ui')) {
      addAtlas(this, 'ui');
      addFont(this, 'pixel');
      addPictures(this);
    }
    const width = MAP[0].length * TILE;
    const ground = this.physics.add.staticGroup();
    const coins = this.physics.add.staticGroup();
    for (let x = 30; x < width; x += 90)
      this.add.image(x, 22 + (x % 7) * 5, 'cloud').setScrollFactor(0.5);
    MAP.forEach((row, y) =>
      [...row].forEach((cell, x) => {
        const at = [(x + 0.5) * TILE, (y + 0.5) * TILE] as const;
        if (cell === 'o') coins.create(...at, 'coin');
        if (cell === '#') ground.create(...at, MAP[y - 1][x] === '#' ? 'earth' : 'grass');
      }),
    );

    this.knight = this.physics.add.image(START.x, START.y, 'ui', 'hero').setName('hero');
    this.physics.world.setBounds(0, 0, width, 0, true, true, false, false);
    this.physics.add.collider(this.knight.setCollideWorldBounds(), ground);
    this.cameras.main.setBounds(0, 0, width, 180).startFollow(this.knight, true);

    const tally = coins.getChildren().map((_, i) =>
      this.add
        .image(8 + 10 * i, 8, 'coin')
        .setScrollFactor(0)
        .setAlpha(0.3),
    );
    this.physics.add.overlap(this.knight, coins, (_knight, coin) => {
      coin.destroy();
      tally.shift()!.setAlpha(1).setName('collected');
      if (!tally.length) this.cameras.main.flash();
    });
  }

  leap(): void {
    this.lastOnGround = -Infinity;
    this.knight.setVelocityY(-JUMP_SPEED);
  }

  advance({ heading, running, rising }: Orders): void {
    const { knight } = this;
    const { velocity, blocked } = knight.body;
    if (blocked.down && velocity.y >= 0) this.lastOnGround = this.time.now;
    velocity.x = heading * (running ? RUN_SPEED : WALK_SPEED);
    // Letting go early makes a shorter jump.
    if (!rising) velocity.y = Math.max(velocity.y, -JUMP_SPEED / 2);
    if (heading) knight.flipX = heading < 0;
    if (knight.y > 200) knight.body.reset(START.x, START.y);
  }
}
