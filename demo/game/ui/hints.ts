import type Phaser from 'phaser';
import type { InputDevice, PromptTarget, Screen } from 'phaser-input-system';
import type { Kit, Prompt } from 'phaser-input-system/kit';
import { palette } from '../art/palette';
import { cameraControls, inTank, onFoot } from '../input/actions';
import { isInviting } from '../input/crew';
import type { Pilot } from '../rules/pilot';
import { settings } from '../settings';
import { addText } from './style';

const ROW_HEIGHT = 28;

interface Hint {
  prompt: Prompt;
  label: Phaser.GameObjects.Text;
  applies: (pilot: Pilot) => boolean;
}

/** Says what player one can press just now. The prompts follow their device and their bindings. */
export class Hints {
  readonly rows: Hint[] = [];

  constructor(
    private readonly kit: Kit,
    private readonly screen: Screen,
  ) {
    const { move, aim, fire, dash, board } = onFoot.actions;
    const walking = (pilot: Pilot): boolean => !pilot.tank;
    this.add(move, 'Move', walking);
    this.add(aim, 'Aim and fire', walking);
    this.add(fire, 'Fire', walking);
    this.add(dash, 'Dash attack', walking);

    const { drive, turret, cannon, boost, leave } = inTank.actions;
    const driving = (pilot: Pilot): boolean => !!pilot.tank;
    this.add(drive, 'Drive', driving);
    this.add(turret, 'Aim and fire', driving);
    this.add(cannon, 'Cannon', driving);
    this.add(boost, 'Boost', driving);
    this.add(leave, 'Get out', driving);

    const { wheel, dpad } = cameraControls.actions;
    for (const target of [wheel, dpad, 'Gesture.Pinch'] as const)
      this.add(target, 'Camera', () => true);

    const canJoin = (pilot: Pilot): boolean =>
      kit.inputSystem.device !== 'touch' && isInviting(pilot.scene);
    this.add('Pad.South', 'Player 2: join on a spare pad', canJoin, palette.lime, 'gamepad');
    this.add(board, 'Hold to board', (pilot) => pilot.canBoard, palette.gold);
  }

  /** `top` is the free part of the view's top edge, between the score and the buttons. */
  update(pilot: Pilot, top: { left: number; right: number }): void {
    const { unit, inputSystem } = this.kit;
    const { width, height, insets } = inputSystem.view.viewport;
    // On touch, the bottom corners belong to the sticks, and in a wide view, so do the sides.
    const isTouch = inputSystem.device === 'touch';
    const inLines = isTouch && width > height;
    let x = inLines ? top.left : insets.left + 16 * unit;
    let y = isTouch ? insets.top + (inLines ? 28 : 100) * unit : height - insets.bottom - 28 * unit;
    for (const { prompt, label, applies } of this.rows) {
      prompt.visible = label.visible = settings.hints && !!prompt.info.label && applies(pilot);
      if (!prompt.visible) continue;
      const labelX = prompt.width + 8 * unit;
      const length = labelX + label.width * unit;
      if (inLines && x > top.left && x + length > top.right) {
        x = top.left;
        y += ROW_HEIGHT * unit;
      }
      prompt.setPosition(x + prompt.width / 2, y);
      label.setScale(unit).setPosition(x + labelX, y);
      if (inLines) x += length + 16 * unit;
      else y += (isTouch ? ROW_HEIGHT : -ROW_HEIGHT) * unit;
    }
  }

  private add(
    target: PromptTarget,
    text: string,
    applies: Hint['applies'],
    color = palette.muted,
    device?: InputDevice,
  ): void {
    const prompt = this.kit.prompt(0, 0, target, { size: 22, player: 0, device });
    const label = addText(this.kit.scene, text, 13, color);
    this.screen.add([prompt, label]);
    this.rows.push({ prompt, label, applies });
  }
}
