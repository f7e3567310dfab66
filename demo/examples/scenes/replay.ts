import Phaser from 'phaser';
import { actionMap, vector, type Action } from 'phaser-input-system';
import { record, replay } from 'phaser-input-system/devtools';
import { colors, drawHero, say, tile, walk } from '../art';

const onFoot = actionMap('onFoot', { move: vector(['WASD', 'Arrows', 'Pad.LeftStick']) });

export default class Replay extends Phaser.Scene {
  hero!: Phaser.GameObjects.Image;
  move!: Action;

  create({ mode = 'ready' }): void {
    this.hero = drawHero(this, 360, 360, mode === 'replaying' ? colors.violet : colors.blue);
    this.move = this.inputSystem.use(onFoot).actions.move;
    this.add.joystick({ show: 'always' });
    say(this, mode);
    if (mode !== 'ready') return;

    const menu = this.add.screen({ mode: 'all', isActivated: true });
    menu.item(tile(this, 360, 150, 'Record 4 seconds'), () => this.recordAndReplay());
  }

  override update(_time: number, delta: number): void {
    walk(this.hero, this.move, delta * 0.3);
  }

  async recordAndReplay(): Promise<void> {
    // A recording holds only input, so both runs begin with a restart.
    const recorder = record(this, { start: () => this.scene.restart({ mode: 'recording' }) });
    setTimeout(() => recorder.stop(), 4000);
    const text = await recorder.finished;

    await replay(this, text, { start: () => this.scene.restart({ mode: 'replaying' }) }).finished;
    this.scene.restart({ mode: 'ready' });
  }
}
