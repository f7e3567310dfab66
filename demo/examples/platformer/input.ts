import Phaser from 'phaser';
import { InputSystemPlugin, actionMap, axis, button, type ActionsOf } from 'phaser-input-system';
import { createKit } from 'phaser-input-system/kit';
import { pixelKit } from '../pixel-art/skin';
import { Level, display } from './game';

const controls = actionMap('platformer', {
  walk: axis([{ negative: 'ArrowLeft', positive: 'ArrowRight' }, 'Pad.Dpad.X', 'Pad.LeftStick.X'], {
    labels: { negative: 'Left', positive: 'Right' },
  }),
  jump: button(['Space', 'Pad.South']),
  run: button(['Shift', 'Pad.West']),
  pause: button(['Escape', 'Pad.Start', 'System.Back']),
});

class Play extends Level {
  hero!: ActionsOf<typeof controls>;

  create(): void {
    this.hero = this.inputSystem.configure({ touchArea: 'parent' }).use(controls).actions;
    this.add.dpad({ radius: 24, face: 'cross', pressedFace: 'cross down' });
    const thumb = { radius: 15, slide: true, vibrate: 10 };
    this.add.touchButton({ ...thumb, feeds: 'Pad.South', face: 'jump', pressedFace: 'jump down' });
    this.add.touchButton({ ...thumb, feeds: 'Pad.West', face: 'run', pressedFace: 'run down' });
    this.add.touchButton({ x: -16, y: 16, radius: 11, feeds: 'Pad.Start', face: 'pause' });

    const kit = createKit(this, pixelKit);
    const pause = kit.menu('Paused', { pauses: true, openOn: this.hero.pause });
    pause.button('Resume', () => pause.close());
    pause.button('Controls', kit.controls(controls, { storageKey: 'platformer.bindings' }));
    pause.button('Restart', () => this.scene.restart());
  }

  override update(): void {
    const { walk, jump, run } = this.hero;
    // consume() remembers a press for a moment, so one just before landing still counts.
    if (this.canJump && jump.consume()) this.leap();
    this.advance({ heading: walk.value, running: run.down, rising: jump.down });
  }
}

export default new Phaser.Game({
  ...display,
  scene: Play,
  plugins: { scene: [{ key: 'InputSystem', plugin: InputSystemPlugin, mapping: 'inputSystem' }] },
});
