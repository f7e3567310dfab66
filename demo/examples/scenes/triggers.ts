import Phaser from 'phaser';
import { actionMap, button } from 'phaser-input-system';
import { meter, say } from '../art';

const moves = actionMap('moves', {
  punch: button(['KeyJ', 'Pad.West'], { label: 'J' }),
  kick: button(['KeyK', 'Pad.South'], { label: 'K' }),
  grab: button(['KeyJ+KeyK', 'Pad.West+Pad.South'], { label: 'J and K together' }),
  combo: button(['KeyK', 'Pad.South'], { label: 'Tap L, then K', sequence: ['dodge'] }),
  dodge: button(['KeyL', 'Pad.East'], { label: 'Tap L', tap: 200 }),
  charge: button(['KeyL', 'Pad.East'], { label: 'Hold L', hold: 700 }),
  roll: button(['KeyI', 'Pad.North'], { label: 'Tap I twice', taps: 2 }),
  guard: button(['Shift+KeyJ', 'Pad.LB'], { label: 'Shift+J toggles', toggle: true }),
});

export default class Triggers extends Phaser.Scene {
  create(): void {
    say(this, 'Press I, J, K or L');
    const { actions } = this.inputSystem.use(moves);

    Object.entries(actions).forEach(([name, action], row) => {
      const show = meter(this, row, `${name}: ${action.definition.label}`);
      this.events.on('update', () => show(action.down ? 1 : action.progress));
      action.on('press', () => say(this, `${name}!`));
    });

    this.add.touchButton({ feeds: 'Pad.North', label: 'I', x: 0.17, y: -100 });
    this.add.touchButton({ feeds: 'Pad.West', label: 'J', x: 0.39, y: -100 });
    this.add.touchButton({ feeds: 'Pad.South', label: 'K', x: 0.61, y: -100 });
    this.add.touchButton({ feeds: 'Pad.East', label: 'L', x: 0.83, y: -100 });
  }
}
