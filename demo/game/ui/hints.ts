import type Phaser from 'phaser';
import type { PromptTarget, Screen } from 'phaser-input-system';
import type { Kit, Prompt } from 'phaser-input-system/kit';
import { palette } from '../art/palette';
import { inTank, onFoot } from '../input/actions';
import type { Pilot } from '../rules/pilot';
import { settings } from '../settings';
import { addText } from './style';

const ROW_HEIGHT = 28;

interface Hint {
  prompt: Prompt;
  label: Phaser.GameObjects.Text;
  applies: (pilot: Pilot, isAlone: boolean) => boolean;
}

/** Says what player one can press just now. The prompts follow their device and their bindings. */
export class Hints {
  readonly rows: Hint[] = [];

  constructor(
    private readonly kit: Kit,
    private readonly screen: Screen,
  ) {
    const { move, aim, fire, dash, board } = onFoot.actions;
    const { drive, turret, cannon, boost, leave } = inTank.actions;
    const walking = (pilot: Pilot): boolean => !pilot.tank;
    const driving = (pilot: Pilot): boolean => !!pilot.tank;
    this.add(move, 'Move', walking);
    this.add(aim, 'Aim and fire', walking);
    this.add(fire, 'Fire', walking);
    this.add(dash, 'Dash', walking);
    this.add(board, 'Hold to board', (pilot) => pilot.canBoard).label.setColor(palette.gold);
    this.add(drive, 'Drive', driving);
    this.add(turret, 'Aim and fire', driving);
    this.add(cannon, 'Cannon', driving);
    this.add(boost, 'Boost', driving);
    this.add(leave, 'Get out', driving);

    const { inputSystem } = kit;
    const canJoin: Hint['applies'] = (pilot, isAlone) =>
      isAlone && !!(pilot.x || pilot.y) && inputSystem.device !== 'touch';
    this.add('Pad.South', 'Player 2: join on a spare pad', canJoin).label.setColor(palette.lime);
  }

  update(pilot: Pilot, isAlone: boolean): void {
    const { unit, inputSystem } = this.kit;
    const { height, insets } = inputSystem.view.viewport;
    const x = insets.left + 16 * unit;
    // On touch, the bottom corners belong to the sticks.
    let y =
      inputSystem.device === 'touch'
        ? insets.top + 102 * unit
        : height - insets.bottom - 166 * unit;
    for (const { prompt, label, applies } of this.rows) {
      prompt.visible = label.visible =
        settings.hints && !!prompt.info.label && applies(pilot, isAlone);
      if (!prompt.visible) continue;
      prompt.setPosition(x + prompt.width / 2, y);
      label.setScale(unit).setPosition(x + prompt.width + 8 * unit, y);
      y += ROW_HEIGHT * unit;
    }
  }

  private add(target: PromptTarget, text: string, applies: Hint['applies']): Hint {
    const prompt = this.kit.prompt(0, 0, target, { size: 22, player: 0 });
    const hint = { prompt, label: addText(this.kit.scene, text, 13, palette.muted), applies };
    this.screen.add([prompt, hint.label]);
    this.rows.push(hint);
    return hint;
  }
}
