import Phaser from 'phaser';
import { actionMap, button, vector } from 'phaser-input-system';
import { createKit } from 'phaser-input-system/kit';
import { label, panel, say } from '../art';

const onFoot = actionMap('onFoot', {
  move: vector(['WASD', 'Pad.LeftStick']),
  jump: button(['Space', 'Pad.South']),
  fire: button(['Mouse.Left', 'Pad.RT']),
  map: button(['KeyM', 'Pad.North']),
});

export default class Prompts extends Phaser.Scene {
  create(): void {
    const { actions } = this.inputSystem.use(onFoot);
    const kit = createKit(this);
    this.add.joystick({ radius: 70 });
    this.add.touchButton({ label: 'Jump', radius: 60 });

    const size = 48 / kit.unit; // 48 game pixels, so that the table fits on any screen
    panel(this, 360, 310, 690, 420);
    label(this, 280, 144, 'In use');
    ['Xbox', 'PS', 'Switch'].forEach((name, i) => label(this, 460 + 95 * i, 144, name, 24));
    Object.values(actions).forEach((action, row) => {
      const y = 224 + 82 * row;
      label(this, 76, y, action.definition.label);
      kit.prompt(280, y, action, { size }); // follows the device in use
      kit.prompt(460, y, action, { size, device: 'gamepad', family: 'xbox' });
      kit.prompt(555, y, action, { size, device: 'gamepad', family: 'playstation' });
      kit.prompt(650, y, action, { size, device: 'gamepad', family: 'switch' });
    });

    const hint = (): void => say(this, `Press ${this.inputSystem.label(actions.jump)} to jump`);
    this.inputSystem.on('devicechange', hint);
    hint();
  }
}
