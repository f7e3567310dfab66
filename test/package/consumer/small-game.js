import * as Phaser from 'phaser';
import {
  actionMap,
  button,
  createInputSystem,
  touchControlsFeature,
  vector,
} from 'phaser-input-system';
import { inspect } from 'phaser-input-system/devtools';

const plugin = createInputSystem(touchControlsFeature);
const onFoot = actionMap('onFoot', {
  move: vector(['WASD', 'Pad.LeftStick']),
  jump: button('Space'),
});

new Phaser.Game({
  type: Phaser.CANVAS,
  plugins: { scene: [{ key: 'InputSystem', plugin, mapping: 'inputSystem' }] },
  scene: {
    create() {
      const hero = this.inputSystem.use(onFoot).actions;
      this.add.joystick({ x: 150, y: 450, radius: 60, show: 'always' });
      inspect(this);
      window.read = () => ({ x: hero.move.x, jump: hero.jump.down });
    },
  },
});
