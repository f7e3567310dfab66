import * as Phaser from 'phaser';
import { InputSystemPlugin, actionMap, button, vector, type ActionsOf } from 'phaser-input-system';

const onFoot = actionMap('onFoot', {
  move: vector(['WASD', 'Pad.LeftStick']),
  jump: button(['Space', 'Pad.South'], { buffer: 120 }),
});

class Level extends Phaser.Scene {
  create(): void {
    const hero: ActionsOf<typeof onFoot> = this.inputSystem.use(onFoot).actions;
    this.add.joystick({ x: 150, y: 450, radius: 60, show: 'always' });
    Object.assign(window, { read: () => ({ x: hero.move.x, jump: hero.jump.down }) });
  }
}

new Phaser.Game({
  type: Phaser.CANVAS,
  scene: Level,
  plugins: { scene: [{ key: 'InputSystem', plugin: InputSystemPlugin, mapping: 'inputSystem' }] },
});
