import Phaser from 'phaser';
import { ScrollView } from 'phaser-input-system/kit';
import { panel, say, tile } from '../art';

export default class Levels extends Phaser.Scene {
  create(): void {
    const list = new ScrollView(this, 360, 390, 480, 540, { padding: 12 });
    const menu = this.add.screen({ isActivated: true });
    menu.add([panel(this, 360, 390, 500, 560), list]);

    for (let level = 1; level <= 100; level++) {
      const row = tile(this, 240, 96 * level - 42, `Level ${level}`, 440);
      list.content.add(row);
      menu.item(row, () => say(this, `You chose level ${level}`));
    }
    say(this, 'Choose a level');
  }
}
