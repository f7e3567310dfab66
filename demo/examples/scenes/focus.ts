import Phaser from 'phaser';
import { say, tile } from '../art';

const places = [
  { name: 'Castle', x: 380, y: 180 },
  { name: 'Forest', x: 125, y: 340 },
  { name: 'Mines', x: 595, y: 350 },
  { name: 'Village', x: 360, y: 380, default: true },
  { name: 'Locked', x: 170, y: 570, enabled: false },
  { name: 'Harbour', x: 470, y: 590 },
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
