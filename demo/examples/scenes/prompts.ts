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

    panel(this, 360, 310, 690, 420);
    ['In use', 'Xbox', 'PS', 'Switch'].forEach((name, i) => label(this, 250 + 130 * i, 144, name));
    Object.values(actions).forEach((action, row) => {
      const y = 224 + 82 * row;
      label(this, 84, y, action.definition.label);
      kit.prompt(250, y, action); // follows the device in use
      kit.prompt(380, y, action, { device: 'gamepad', family: 'xbox' });
      kit.prompt(510, y, action, { device: 'gamepad', family: 'playstation' });
      kit.prompt(640, y, action, { device: 'gamepad', family: 'switch' });
    });

    const hint = (): void => say(this, `Press ${this.inputSystem.label(actions.jump)} to jump`);
    this.inputSystem.on('devicechange', hint);
    hint();
  }
}
