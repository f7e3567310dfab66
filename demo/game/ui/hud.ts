import type Phaser from 'phaser';
import type { ActionsOf, Screen } from 'phaser-input-system';
import type { Kit, Prompt } from 'phaser-input-system/kit';
import { DETAIL } from '../art/paint';
import { hex, palette } from '../art/palette';
import type { general } from '../input/actions';
import { tape } from '../input/tape';
import type { ArenaScene } from '../scenes/arena-scene';
import { Hints } from './hints';
import { addText } from './style';

const MARGIN = 16;
const BAR_WIDTH = 150;
const TAPE_LABELS = { '': '', recording: '  ● REC', playing: '  ▶ REPLAY' };

/** The score, the hull, the hints, and buttons that open the menus by mouse or touch. */
export class Hud {
  readonly hints: Hints;
  readonly buttons: { icon: Phaser.GameObjects.Image; prompt: Prompt }[];
  private readonly screen: Screen;
  private readonly panel: Phaser.GameObjects.Container;
  private readonly score: Phaser.GameObjects.Text;
  private readonly status: Phaser.GameObjects.Text;
  private readonly hull: Phaser.GameObjects.Rectangle;

  constructor(
    private readonly kit: Kit,
    private readonly arena: ArenaScene,
    actions: ActionsOf<typeof general>,
  ) {
    const { scene } = kit;
    const bar = (color: string, alpha: number): Phaser.GameObjects.Rectangle =>
      scene.add.rectangle(0, 34, BAR_WIDTH, 5, hex(color), alpha).setOrigin(0);
    this.score = addText(scene, '', 28).setY(14);
    this.status = addText(scene, '', 12, palette.muted).setY(53);
    this.hull = bar(palette.cyan, 1);
    this.panel = scene.add.container(0, 0, [
      bar(palette.grid, 0.35),
      this.hull,
      this.score,
      this.status,
    ]);
    this.screen = scene.add
      .screen({ mode: 'game', isActivated: true, title: 'HUD' })
      .add(this.panel);
    this.hints = new Hints(kit, this.screen);

    this.buttons = (['pause', 'inventory'] as const).map((name) => {
      const icon = scene.add.image(0, 0, name);
      const prompt = kit.prompt(0, 0, actions[name], { size: 20, player: 0 });
      this.screen.add(prompt).item(icon, () => actions[name].inject(), { label: name });
      return { icon, prompt };
    });
  }

  update(): void {
    const { unit, inputSystem } = this.kit;
    const { width, insets } = inputSystem.view.viewport;
    const { world, crew } = this.arena;
    this.screen.setVisible(!inputSystem.ui.top);

    this.panel.setScale(unit).setPosition(insets.left + MARGIN * unit, insets.top + MARGIN * unit);
    this.score.setText(String(world.score).padStart(6, '0'));
    this.status.setText(`WAVE ${Math.max(1, world.wave)}${TAPE_LABELS[tape.status]}`);
    this.hull
      .setScale(world.hull, 1)
      .setFillStyle(hex(world.hull > 0.3 ? palette.cyan : palette.pink));

    this.buttons.forEach(({ icon, prompt }, index) => {
      icon.setScale(unit / DETAIL);
      icon.setPosition(width - insets.right - (38 + 58 * index) * unit, insets.top + 38 * unit);
      prompt.setPosition(icon.x, icon.y + 38 * unit);
    });
    this.hints.update(crew[0].pilot, {
      left: this.panel.x + (BAR_WIDTH + MARGIN) * unit,
      right: this.buttons.at(-1)!.icon.x - 2 * MARGIN * unit,
    });
  }
}
