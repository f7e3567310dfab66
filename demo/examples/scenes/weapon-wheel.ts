import Phaser from 'phaser';
import { actionMap, button, vector } from 'phaser-input-system';
import { drawHero, label, say, tile, walk } from '../art';

const play = actionMap('play', {
  move: vector(['WASD', 'Arrows', 'Pad.LeftStick']),
  wheel: button(['KeyQ', 'Pad.LB']),
});
const weapons = ['Sword', 'Bow', 'Axe', 'Wand', 'Bomb', 'Sling', 'Spear', 'Whip'];
const SLICE = (2 * Math.PI) / weapons.length;

export default class WeaponWheel extends Phaser.Scene {
  create(): void {
    const { ui } = this.inputSystem;
    const hero = drawHero(this);
    const inGame = this.inputSystem.use(play).actions;
    this.events.on('update', (_: number, delta: number) => walk(hero, inGame.move, delta * 0.3));
    say(this, 'Holding: Sword');

    const wheel = this.add.screen({ tapOutside: 'back', remember: true, transition: 'fade' });
    const equip = (name = ui.focused!.name): void => {
      // The Wand can have the focus, but is not found yet.
      if (name !== 'Wand') say(this, `Holding: ${name}`);
      wheel.close();
    };
    wheel.add(this.add.circle(360, 360, 280, 0x1a2140, 0.92));
    const items = weapons.map((name, index) => {
      const [x, y] = [Math.cos(index * SLICE), Math.sin(index * SLICE)];
      const enabled = name !== 'Wand';
      const slot = tile(this, 360 + 195 * x, 360 + 195 * y, name, 124).setAlpha(enabled ? 1 : 0.4);
      return wheel.item(slot, () => equip(name), { enabled, focusable: true });
    });

    // The same map again. These actions hear only while the wheel is open.
    const inWheel = wheel.use(play).actions;
    inWheel.move.on('change', ({ x, y, value }) => {
      if (value > 0.5) items.at(Math.round(Math.atan2(y, x) / SLICE))!.focus();
    });
    inGame.wheel.on('press', () => ui.push(wheel));
    inWheel.wheel.on('release', () => equip());

    const hud = this.add.screen({ mode: 'game', isActivated: true });
    hud.item(tile(this, 610, 668, 'Weapons', 180, 72), () => ui.push(wheel));

    // A game would play a sound for each type.
    const sound = label(this, 110, 668, '');
    ui.on('feedback', ({ type }) => sound.setText(`♪ ${type}`));
  }
}
