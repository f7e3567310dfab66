import Phaser from 'phaser';
import { actionMap, button, vector } from 'phaser-input-system';
import { drawHero, ripple, say, walk } from '../art';

const controls = actionMap('dpad', {
  move: vector(['Arrows', 'Pad.Dpad']),
  run: button(['Shift', 'Pad.West']),
  jump: button(['Space', 'Pad.South']),
});

export default class DpadAndButtons extends Phaser.Scene {
  create(): void {
    const hero = drawHero(this, 360, 280);
    const { move, run, jump } = this.inputSystem.use(controls).actions;
    jump.on('press', () => ripple(this, hero));

    // A thumb beside the canvas works the d-pad too.
    this.inputSystem.configure({ touchArea: 'parent' });
    this.add.dpad({ show: 'always', directions: 8 });
    // With slide, one thumb can hold Run and roll on to Jump.
    const shared = { show: 'always', slide: true, vibrate: 10 } as const;
    this.add.touchButton({ ...shared, feeds: 'Pad.South', label: 'Jump' });
    this.add.touchButton({ ...shared, feeds: 'Pad.West', label: 'Run' });

    this.events.on('update', (_time: number, delta: number) => {
      walk(hero, move, delta * (run.down ? 0.6 : 0.25));
      say(this, [run.down && 'running', jump.down && 'jumping'].filter(Boolean).join(' and '));
    });
  }
}
