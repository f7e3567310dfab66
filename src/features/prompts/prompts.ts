import {
  lastPadOf,
  PRESETS,
  actionIn,
  deviceOf,
  inputDeviceOf,
  mainControlOf,
  properBinding,
} from '../../feature';
import type { ActionDefinition, Binding, BindingList, GameInput, InputDevice } from '../../feature';
import { INDEX, checkOptions, oneOf } from '../../util/checks';
import { toArray } from '../../util/list';
import type { PadFamily, PromptInfo, PromptOptions, PromptTarget, PromptsApi } from './api';
import { controlLabel, familyOf, watchLegends } from './labels';

const RULES = {
  player: INDEX,
  device: /* @__PURE__ */ oneOf('keyboard', 'gamepad', 'touch'),
  family: /* @__PURE__ */ oneOf('xbox', 'playstation', 'switch'),
};

/** The controls to show for a binding in its proper form, and what goes between them. */
function shownControls(binding: Binding): { names: string[]; separator: string } {
  const parts = binding === 'WASD' ? PRESETS.get(binding) : binding;
  if (typeof parts === 'object') return { names: Object.values(parts), separator: '/' };
  return { names: parts!.split('+').filter((name) => name[0] !== '!'), separator: '+' };
}

/** An action, and the button that it `endsWith`, whose bindings work it too. */
function withEnding(action: ActionDefinition): ActionDefinition[] {
  const { id, siblings, options } = action;
  const ending = options.endsWith && `${id.split('.')[0]}.${options.endsWith}`;
  return [action, ...siblings.filter((it) => it.id === ending)];
}

/** Labels that follow the device in use, the pad's family, the keyboard's layout and rebinding. */
export class Prompts implements PromptsApi {
  private readonly legends: Map<string, string>;
  private onScreenLabel: ((action: ActionDefinition) => string | undefined) | undefined;

  constructor(private readonly input: GameInput) {
    this.legends = watchLegends(input.signal, () => input.scenes.announce('bindingschange'));
  }

  supplyOnScreenLabels(labelOf: (action: ActionDefinition) => string | undefined): void {
    this.onScreenLabel = labelOf;
  }

  controlLabel(name: string, family: PadFamily = 'xbox'): string {
    return controlLabel(name, family, this.legends);
  }

  describe(target: PromptTarget, options: PromptOptions = {}): PromptInfo {
    const { player } = checkOptions(options, RULES);
    const { device = this.deviceOf(player), family = familyOf(lastPadOf(this.input, player)?.id) } =
      options;
    const action = actionIn(target);
    const actions = action ? withEnding(action) : [];
    const all = action
      ? actions.flatMap((it) => this.bindingsOf(it, options))
      : toArray(target as BindingList).map((it) => properBinding(it));
    const onDevice = all.filter((it) => deviceOf(it) === device);
    const binding = onDevice.find((it) => this.belongsTo(it, player)) ?? onDevice[0];
    const onScreen =
      device === 'touch' && actions.map((it) => this.onScreenLabel?.(it)).find(Boolean);

    const { names, separator } =
      binding && !onScreen ? shownControls(binding) : { names: [], separator: '+' };
    const parts = names.map((control) => ({
      control,
      label: shownControls(control)
        .names.map((name) => this.controlLabel(name, family))
        .join('+'),
    }));
    if (onScreen) parts.push({ control: '', label: onScreen });
    const labels = parts.map((part) => part.label);
    const isWord =
      labels.length === 4 && separator === '/' && labels.every((it) => it.length === 1);
    return { device, family, parts, separator, label: labels.join(isWord ? '' : separator) };
  }

  /** An action's bindings for the player and the pad that a prompt is for. */
  bindingsOf(action: ActionDefinition, { player, family }: PromptOptions): readonly Binding[] {
    const { input } = this;
    const id = family ?? lastPadOf(this.input, player)?.id;
    return input.bindingsOf(action, { player: player ?? input.activity.lastUsed?.player ?? 0, id });
  }

  readonly familyOf = familyOf;

  private deviceOf(player?: number): InputDevice {
    const { activity } = this.input;
    if (player === undefined) return activity.device;
    const used = activity.lastUsedBy(player);
    if (used) return inputDeviceOf(used);
    if (!player && activity.device !== 'gamepad') return activity.device;
    return lastPadOf(this.input, player) ? 'gamepad' : 'keyboard';
  }

  /** On a shared keyboard, each player is shown the keys on their own half. */
  private belongsTo(binding: Binding, player: number | undefined): boolean {
    return (
      player === undefined ||
      this.input.devices.keyboardFor(mainControlOf(binding)).player === player
    );
  }
}
