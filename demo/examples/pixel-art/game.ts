import Phaser from 'phaser';
import { InputSystemPlugin, actionMap, button, vector } from 'phaser-input-system';
import { createKit } from 'phaser-input-system/kit';
import { addAtlas } from './atlas';
import { addFont } from './font';
import { pixelKit } from './skin';
import { addSounds } from './sounds';

const knight = actionMap('knight', {
  attack: button(['Mouse.Left', 'Pad.West']),
  jump: button(['Space', 'Pad.South']),
  block: button(['Shift', 'Pad.LT']),
  move: vector(['WASD', 'Pad.LeftStick']),
  menu: button(['Escape', 'Pad.Start'], { required: true }),
});

function create(this: Phaser.Scene): void {
  addAtlas(this, 'ui');
  addFont(this, 'pixel');
  addSounds(this);
  const { actions } = this.inputSystem.use(knight);
  const hero = this.add.image(24, 90, 'ui', 'hero').setName('hero');
  this.events.on('update', () => {
    hero.x = Phaser.Math.Wrap(hero.x + actions.move.x, 0, 320);
    hero.y = Phaser.Math.Wrap(hero.y + actions.move.y, 0, 180);
  });

  const kit = createKit(this, pixelKit);
  this.inputSystem.ui.on('feedback', ({ type }) => this.sound.play(type));

  const menu = kit.menu('Options');
  kit.controlsTab(menu, knight, { storageKey: 'examples.pixel-art' });
  const page = menu.tab('Game');
  page.textField('Name', 'Pip', (name) => this.registry.set('name', name), { maxLength: 12 });
  page.toggle('Sound', true, (on) => (this.sound.mute = !on));
  page.slider('Volume', 1, (volume) => (this.sound.volume = volume));
  page.picker('Size', [1, 2, 3], 1, (size) => hero.setScale(size));

  this.inputSystem.ui.bind(actions.menu, () => menu.open(), { label: 'Options', mode: 'game' });
  kit.actionBar();
  menu.open();
}

export default new Phaser.Game({
  parent: 'view',
  pixelArt: true,
  backgroundColor: '#3b6b4f',
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH, width: 320, height: 180 },
  scene: { create },
  plugins: { scene: [{ key: 'InputSystem', plugin: InputSystemPlugin, mapping: 'inputSystem' }] },
});
