import Phaser from 'phaser';
import { actionMap, button, vector, type ActionsOf } from 'phaser-input-system';
import { createKit } from 'phaser-input-system/kit';
import { drawHero, ripple, say, tile, walk } from '../art';

const onFoot = actionMap('onFoot', {
  shout: button(['Space', 'Pad.South']),
  sprint: button(['Shift', 'Pad.RT'], { adjustable: ['toggle'] }),
  move: vector(['WASD', 'Arrows', 'Pad.LeftStick'], { adjustable: ['invert', 'deadzone'] }),
  controls: button(['Escape', 'Pad.Start']),
});

export default class ControlsScreen extends Phaser.Scene {
  actions!: ActionsOf<typeof onFoot>;
  hero!: Phaser.GameObjects.Image;

  create(): void {
    this.hero = drawHero(this);
    this.actions = this.inputSystem.use(onFoot).actions;
    this.actions.shout.on('press', () => ripple(this, this.hero));
    this.add.joystick();
    this.add.touchButton({ label: 'Shout' });

    const saved = { storageKey: 'examples.bindings' };
    const controls = createKit(this).controls(onFoot, saved, { openOn: this.actions.controls });
    const hud = this.add.screen({ mode: 'game', isActivated: true });
    hud.item(tile(this, 360, 140, 'Controls', 220), () => controls.open());
    controls.open();
  }

  override update(_time: number, delta: number): void {
    const { move, sprint, shout } = this.actions;
    walk(this.hero, move, delta * (sprint.down ? 0.7 : 0.3));
    say(this, `Press ${this.inputSystem.label(shout)} to shout`);
  }
}
