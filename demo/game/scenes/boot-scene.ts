import Phaser from 'phaser';
import { paintFloor } from '../art/floor';
import { paintIcons } from '../art/icons';
import { hex, palette } from '../art/palette';
import { paintSprites } from '../art/sprites';
import { paintTouchControls } from '../art/touch-controls';

/** Does what is done once for the whole game. */
export class BootScene extends Phaser.Scene {
  create(): void {
    this.inputSystem.configure({
      storageKey: 'afterglow.bindings',
      browserBack: true,
      focusRing: { color: hex(palette.cyan), width: 2, padding: 3 },
    });
    // Without this role, a screen reader keeps the arrow keys for itself.
    Object.assign(this.game.canvas, { role: 'application', ariaLabel: 'Afterglow', tabIndex: 0 });

    paintFloor(this);
    paintSprites(this);
    paintIcons(this);
    paintTouchControls(this);
    this.scene.start('arena', {});
  }
}
