import Phaser from 'phaser';
import type { TouchButton } from 'phaser-input-system';
import { createKit } from 'phaser-input-system/kit';
import { general } from '../input/actions';
import type { Run } from '../run';
import { Hud } from '../ui/hud';
import { Inventory } from '../ui/inventory';
import { addGameOver, addPauseMenu, addTitle } from '../ui/menus';
import { kitOptions } from '../ui/style';
import type { ArenaScene } from './arena-scene';

/** Everything over the arena: on-screen controls, the HUD and the menus. */
export class HudScene extends Phaser.Scene {
  inventory: Inventory | undefined;
  hud: Hud | undefined;

  constructor() {
    super('hud');
  }

  create(run: Run): void {
    const kit = createKit(this, kitOptions);
    const tankButton = this.addTouchControls();
    if (!run.seed) return addTitle(kit);

    const arena = this.scene.get<ArenaScene>('arena');
    const { actions } = this.inputSystem.use(general);
    const hud = (this.hud = new Hud(kit, arena, actions));
    const inventory = (this.inventory = new Inventory(kit, arena.world.loadout, actions.inventory));
    addPauseMenu(kit, actions.pause, inventory.menu);
    addGameOver(kit, arena.world);

    this.inputSystem.on('step', () => {
      const { pilot } = arena.crew[0];
      // Under a menu it counts as shown, so that the touch layout editor offers it.
      tankButton.setVisible(pilot.canBoard || !!pilot.tank || !!this.inputSystem.ui.top);
      hud.update();
    });
  }

  /** They stand in for a pad's controls, so they work on foot and in the tank alike. */
  private addTouchControls(): TouchButton {
    this.add.joystick({ label: 'Left stick', base: 'move-base', thumb: 'move-thumb' });
    this.add.joystick({ label: 'Right stick', base: 'aim-base', thumb: 'aim-thumb' });
    const button = (feeds: 'Pad.South' | 'Pad.West', label: string): TouchButton =>
      this.add.touchButton({ feeds, label, face: `${label}-button`, inactiveOpacity: 0.85 });
    button('Pad.South', 'Dash');
    return button('Pad.West', 'Tank');
  }
}
