import Phaser from 'phaser';
import { say, tile } from '../art';

const places = [
  { name: 'Castle', x: 360, y: 160 },
  { name: 'Forest', x: 140, y: 290 },
  { name: 'Mines', x: 570, y: 310 },
  { name: 'Village', x: 350, y: 420, default: true },
  { name: 'Locked', x: 130, y: 530, enabled: false },
  { name: 'Harbour', x: 540, y: 600 },
];

export default class Focus extends Phaser.Scene {
  create(): void {
    const map = this.add.screen({ isActivated: true, wrap: true });

    // Any GameObject can take the focus. The arrows go by where things are.
    for (const { name, x, y, ...options } of places) {
      const place = tile(this, x, y, name, 190).setAlpha(options.enabled === false ? 0.35 : 1);
      place.on('focus', () => place.setScale(1.1)).on('blur', () => place.setScale(1));
      map.item(place, () => say(this, `Off to the ${name}`), options);
    }
    say(this, 'Where to?');
  }
}
