import { actionIn, type ActionRef } from '../../core/actions/action-ref';
import type { Binding, BindingList } from '../../core/actions/binding';
import { deviceOf, mainControlOf, type InputDevice } from '../../core/actions/combinations';
import type { ActionDefinition } from '../../core/actions/definition';
import { properBinding } from '../../core/actions/grammar';
import { controlLabel, familyOf, shownControls, type PadFamily } from './labels';
import { INDEX, checkOptions, oneOf } from '../../util/checks';
import { toArray } from '../../util/list';
import type { Pipeline } from '../../core/pipeline/pipeline';
import { deviceOfSource } from '../../core/pipeline/activity';
import { Pad } from '../players/assignments';

const PROMPT_RULES = {
  player: INDEX,
  device: oneOf('keyboard', 'gamepad', 'touch'),
  family: oneOf('xbox', 'playstation', 'switch'),
};

/** What to show a prompt for: an action, or bindings. A string is always a binding. */
export type PromptTarget = Exclude<ActionRef, string> | BindingList;

/** Options for `inputSystem.label` and `inputSystem.prompt`. */
export interface PromptOptions {
  /** Goes by this player's device. @defaultValue whoever gave the last input */
  player?: number;
  /** @defaultValue the device in use */
  device?: InputDevice;
  /** @defaultValue that of the pad in use */
  family?: PadFamily;
}

/** What to press for something, on one device. */
export interface PromptInfo {
  readonly device: InputDevice;
  readonly family: PadFamily;
  /** Such as `Ctrl+S`, `Cross` or `WASD`. Empty if the device has no way to do it. */
  readonly label: string;
  /** Each key or button in the label. `control` is empty for an on-screen control. */
  readonly parts: readonly { readonly control: string; readonly label: string }[];
  /** `+` between the parts of a chord, and `/` between directions. */
  readonly separator: string;
}

/** Labels that follow the device in use, the pad's family, the keyboard's layout and rebinding. */
export class Prompts {
  legends = new Map<string, string>();
  /** What the on-screen control that works this action is called. */
  onScreen: ((action: ActionDefinition) => string | undefined) | undefined;

  constructor(private readonly pipeline: Pipeline) {}

  deviceOf(player?: number): InputDevice {
    const { activity, players } = this.pipeline;
    if (player === undefined) return activity.device;
    const source = activity.sourceOf(player);
    if (source) return deviceOfSource(source);
    if (!player && activity.device !== 'gamepad') return activity.device;
    return players.padOf(player) ? 'gamepad' : 'keyboard';
  }

  describe(target: PromptTarget, options: PromptOptions = {}): PromptInfo {
    const { bindings } = this.pipeline;
    const { player } = checkOptions(options, PROMPT_RULES);
    const { device = this.deviceOf(player), family = this.familyOf(player) } = options;
    const action = actionIn(target);
    const all = action
      ? bindings.current(action)
      : toArray(target as BindingList).map((it) => properBinding(it));
    const onDevice = all.filter((it) => deviceOf(it) === device);
    const binding = onDevice.find((it) => this.belongsTo(it, player)) ?? onDevice[0];
    const onScreen = device === 'touch' && action && this.onScreen?.(action);

    const { names, separator } =
      binding && !onScreen ? shownControls(binding) : { names: [], separator: '+' };
    const parts = names.map((control) => ({
      control,
      label: shownControls(control)
        .names.map((name) => controlLabel(name, family, this.legends))
        .join('+'),
    }));
    if (onScreen) parts.push({ control: '', label: onScreen });
    const labels = parts.map((part) => part.label);
    const isWord =
      labels.length === 4 && separator === '/' && labels.every((it) => it.length === 1);
    return { device, family, parts, separator, label: labels.join(isWord ? '' : separator) };
  }

  /** That of the pad last used, even while another device is in use or the pad is unplugged. */
  private familyOf(player: number | undefined): PadFamily {
    const { activity, players } = this.pipeline;
    const pad = [...activity.recent, ...players.movable].find(
      (it) => it instanceof Pad && (player ?? it.player) === it.player,
    );
    return familyOf((pad as Pad | undefined)?.id);
  }

  /** On a shared keyboard, each player is shown the keys on their own half. */
  private belongsTo(binding: Binding, player: number | undefined): boolean {
    const key = mainControlOf(binding);
    return player === undefined || this.pipeline.players.keyboardFor(key).player === player;
  }
}
