import Phaser from 'phaser';
import { actionMap, button, vector, type ActionsOf } from 'phaser-input-system';
import { drawHero, ripple, say, walk } from '../art';

const onFoot = actionMap('onFoot', {
  move: vector(['WASD', 'Arrows', 'Pad.LeftStick']),
  sprint: button(['Shift', 'Pad.RT']),
  shout: button(['Space', 'Mouse.Left', 'Touch.Press', 'Pad.South']),
});

export default class Actions extends Phaser.Scene {
  actions!: ActionsOf<typeof onFoot>;
  hero!: Phaser.GameObjects.Image;

  create(): void {
    this.hero = drawHero(this);
    this.actions = this.inputSystem.use(onFoot).actions;
    this.actions.shout.on('press', () => ripple(this, this.hero));
    // Shown only on touch screens. A touch in its area moves the stick, and is no `Touch.Press`.
    this.add.joystick({ area: { width: 0.4, height: 0.4 } });
  }

  override update(_time: number, delta: number): void {
    const { move, sprint, shout } = this.actions;
    walk(this.hero, move, delta * (sprint.down ? 0.7 : 0.3));
    say(this, `move ${move.x.toFixed(1)}, ${move.y.toFixed(1)}   shout ${shout.state}`);
  }
}
