import { definitionOf, type ActionRef } from '../actions/action-map';
import type { Binding, BindingList } from '../actions/binding';
import { combinationsOf, deviceOf, type InputDevice } from '../actions/combinations';
import type { ActionDefinition } from '../actions/definition';
import { properBinding } from '../actions/grammar';
import { controlLabel, familyOf, shownControls, type PadFamily } from '../actions/labels';
import { toArray } from '../util/list';
import type { Pipeline } from './pipeline';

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
    const unused = player ? (players.padOf(player) ? 'gamepad' : 'keyboard') : activity.device;
    return activity.deviceOf(player) ?? unused;
  }

  describe(target: PromptTarget, options: PromptOptions = {}): PromptInfo {
    const { players, activity, bindings } = this.pipeline;
    const { player, device = this.deviceOf(player) } = options;
    const pad =
      players.pads.find((it) => it && it === activity.sourceOf(player)) ??
      players.padOf(player ?? 0);
    const { family = familyOf(pad?.id) } = options;
    const isAction = typeof target === 'object' && ('definition' in target || 'defaults' in target);
    const action = isAction ? definitionOf(target) : undefined;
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
      label: control
        .split('+')
        .map((name) => controlLabel(name, family, this.legends))
        .join('+'),
    }));
    if (onScreen) parts.push({ control: '', label: onScreen });
    const labels = parts.map((part) => part.label);
    const isWord =
      labels.length === 4 && separator === '/' && labels.every((it) => it.length === 1);
    return { device, family, parts, separator, label: labels.join(isWord ? '' : separator) };
  }

  /** On a shared keyboard, each player is shown the keys on their own half. */
  private belongsTo(binding: Binding, player: number | undefined): boolean {
    const key = combinationsOf(binding, 'button')[0].held.at(-1)!;
    return player === undefined || this.pipeline.players.keyboardFor(key).player === player;
  }
}
