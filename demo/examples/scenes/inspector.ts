import Phaser from 'phaser';
import { actionMap, button } from 'phaser-input-system';
import { inspect } from 'phaser-input-system/devtools';
import { drawHero, ripple, tile } from '../art';

const onFoot = actionMap('hero', {
  jump: button(['Space', 'Touch.Press', 'Pad.South']),
  duck: button('KeyS'),
  save: button('Shift+KeyS'),
  fly: button('KeyF'),
  pause: button(['Escape', 'Pad.Start']),
});

export default class Inspector extends Phaser.Scene {
  create(): void {
    inspect(this, { sections: ['actions', 'presses'] }); // F2 hides and shows it

    const hero = drawHero(this, 120, 630);
    const { jump, fly, pause } = this.inputSystem.use(onFoot).actions;
    jump.on('press', () => ripple(this, hero));
    fly.enabled = false;

    const menu = this.add.screen({ title: 'Pause' });
    menu.item(tile(this, 480, 630, 'Resume'), () => menu.close());
    pause.on('press', () => this.inputSystem.ui.push(menu));
  }
}
