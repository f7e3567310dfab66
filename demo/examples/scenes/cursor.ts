import Phaser from 'phaser';
import { colors, drawGem, label, panel, ripple, say, tile } from '../art';

export default class PadCursor extends Phaser.Scene {
  create(): void {
    this.add.cursor({ move: 'Pad.LeftStick', click: 'Pad.South' });
    // For readers with no pad, a second cursor on the keys.
    this.add.cursor({ move: 'Arrows', click: 'Enter', color: colors.yellow });

    // The rest is written for a mouse, and knows nothing of the cursors.
    const bell = tile(this, 360, 170, 'Ring the bell').setInteractive();
    bell.on('pointerover', () => bell.setScale(1.08)).on('pointerout', () => bell.setScale(1));
    bell.on('pointerup', (pointer: Phaser.Input.Pointer) => {
      ripple(this, pointer);
      say(this, 'Ding!');
    });

    const loose = drawGem(this, colors.green, 180, 400).setInteractive({ draggable: true });
    loose.on('drag', (_: unknown, x: number, y: number) => loose.setPosition(x, y));
    label(this, 180, 520, 'Phaser’s drag').setColor(colors.muted);

    const slots = [440, 590].map((x) =>
      this.add.dragArea(x, 400, 130, 130).add(panel(this, 0, 0, 130, 130, colors.tile)),
    );
    slots[0].add(this.add.dragItem(0, 0, drawGem(this, colors.red)));
    label(this, 515, 520, 'The plugin’s drag').setColor(colors.muted);
    say(this, 'Move a stick, or hold an arrow key');
  }
}
