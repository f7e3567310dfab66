import Phaser from 'phaser';
import { actionMap, axis, button } from 'phaser-input-system';
import { colors, drawGem, drawHero, label, say, walk } from '../art';

const fighter = actionMap('fighter', {
  // With both keys down, the one pressed last wins.
  walk: axis([{ negative: 'KeyA', positive: 'KeyD' }, 'Pad.Dpad.X', 'Pad.LeftStick.X'], {
    opposite: 'last',
  }),
  down: button(['KeyS', 'Pad.Down', 'Pad.LeftStick.Down']),
  forward: button(['KeyD', 'Pad.Right', 'Pad.LeftStick.Right']),
  punch: button(['KeyJ', 'Pad.West']),
  fireball: button([], { endsWith: 'punch', sequence: ['down', 'down+forward', 'forward'] }),
  uppercut: button([], { endsWith: 'punch', sequence: ['forward', 'down', 'down+forward'] }),
});

export default class SpecialMoves extends Phaser.Scene {
  create(): void {
    const { actions } = this.inputSystem.use(fighter);
    const hero = drawHero(this, 140, 400);
    const strike = (name: string, color: string, x: number, y: number): void => {
      const gem = drawGem(this, color, hero.x + 40, hero.y);
      const onComplete = (): void => gem.destroy();
      this.tweens.add({
        targets: gem,
        x: gem.x + x,
        y: gem.y + y,
        alpha: 0,
        duration: 500,
        onComplete,
      });
      say(this, name);
    };

    actions.punch.on('press', () => strike('Punch', colors.muted, 40, 0));
    actions.fireball.on('press', () => strike('Fireball!', colors.red, 500, 0));
    actions.uppercut.on('press', () => strike('Uppercut!', colors.yellow, 40, -260));
    this.events.on('update', (_: number, delta: number) => {
      if (!actions.down.down) walk(hero, { x: actions.walk.value, y: 0 }, 0.2 * delta);
    });

    say(this, 'Roll the directions, then punch');
    label(this, 360, 140, 'Fireball:  ↓ ↘ →  J\nUppercut:  → ↓ ↘  J').setColor(colors.muted);
    this.add.dpad({ directions: 8 });
    this.add.touchButton({ feeds: 'Pad.West', label: 'J' });
  }
}
