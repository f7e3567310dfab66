import Phaser from 'phaser';
import type { DragOperation } from 'phaser-input-system';
import { colors, drawGem, label, panel, say } from '../art';

export default class DragAndDrop extends Phaser.Scene {
  create(): void {
    const bag = this.add.dragArea(360, 520, 560, 260).add(panel(this, 0, 0, 560, 260));
    const slots = (['red', 'green', 'any'] as const).map((wanted, i) => {
      const slot = this.add.dragArea<string>(180 + 180 * i, 220, 130, 130, {
        slot: true,
        accepts: ({ payload }) => wanted === 'any' || payload === wanted,
      });
      const well = panel(this, 0, 0, 130, 130, colors.tile);
      slot.on('itementer', () => well.setScale(1.12)).on('itemleave', () => well.setScale(1));
      return slot.add([well, label(this, 0, 96, wanted)]);
    });

    (['red', 'green', 'blue', 'yellow'] as const).forEach((name, i) => {
      const gem = drawGem(this, colors[name]);
      const item = this.add.dragItem(130 * i - 195, 0, gem, { payload: name });
      item.on('dropped', ({ payload }: DragOperation) => say(this, `Dropped the ${payload} gem`));
      item.on('dragcancelled', () => say(this, 'It went back'));
      bag.add(item);
    });

    // A large area keeps an item where it is let go. This one lines its gems up, so that none is hidden.
    bag.on('change', () => {
      const gems = bag.items.sort((a, b) => a.x - b.x);
      gems.forEach((gem, i) => gem.setPosition(130 * (i - (gems.length - 1) / 2), 0));
    });

    // Inside a screen, the keyboard and a pad can carry the items too.
    this.add.screen({ isActivated: true }).add([bag, ...slots]);
    say(this, 'Each slot takes the colour that it names');
  }
}
