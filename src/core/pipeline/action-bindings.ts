import { toArray } from '../../util/list';
import { partsOfStep, type ActionMap } from '../actions/action-map';
import type { Binding } from '../actions/binding';
import { combinationsOf } from '../actions/combinations';
import { DEFAULT_WITHIN, type ActionDefinition } from '../actions/definition';
import { properBinding } from '../actions/grammar';
import { Control } from '../devices/controls';
import { CompiledBinding, type Receiver } from './compiled-binding';
import type { Device } from './device';
import type { Matcher } from './matcher';

/** Compiles one action's bindings, and keeps them registered with the matcher. */
export class ActionBindings {
  sequence: Receiver['sequence'] = undefined;
  /** What `compiled` was made from, as JSON. */
  private source = '';
  private compiled: CompiledBinding[] = [];
  private direct: CompiledBinding | undefined;

  constructor(
    private readonly receiver: Receiver,
    private readonly definition: ActionDefinition,
    private readonly matcher: Matcher,
  ) {}

  /** Compiles the action's current settings, and returns them if they had changed. */
  update(map: ActionMap, settingsOf: SettingsSource): ActionSettings | undefined {
    const { definition, source: old } = this;
    const { sequence, endsWith, within = DEFAULT_WITHIN } = definition.options;
    const steps = sequence?.map((step) =>
      toArray(step).flatMap((it) => waysOf(it, map, settingsOf)),
    );
    const actions = endsWith ? [definition, map.actions[endsWith]] : [definition];
    const all = actions.map((it) => settingsOf(it));
    const [settings] = all;
    this.source = JSON.stringify([
      all.map((it) => [it.bindings, it.exceptions]),
      settings.definition?.options,
    ]);
    this.sequence = steps && { steps, within };
    if (this.source === old) return;
    this.replace([
      ...all.flatMap((own) =>
        casesOf(own).flatMap((it) =>
          this.compile(
            it.bindings,
            false,
            own.exceptions && ((device) => settingsFor(own, device) === it),
          ),
        ),
      ),
      ...this.compile(actions.flatMap(padDefaults), true),
    ]);
    return settings;
  }

  destroy(): void {
    this.replace([]);
    if (this.direct) this.matcher.delete(this.direct);
  }

  /** A control that reaches this action alone, for a virtual device to write to. */
  directControl(): Control {
    const { receiver } = this;
    if (!this.direct) {
      const held = [new Control(receiver.name, 'touch', receiver.analog ? 'vector' : 'button')];
      this.direct = new CompiledBinding(receiver, { held, absent: [], direction: undefined }, true);
      this.matcher.add(this.direct);
    }
    return this.direct.carrier;
  }

  private replace(compiled: CompiledBinding[]): void {
    for (const binding of this.compiled.reverse()) this.matcher.delete(binding);
    for (const binding of compiled) this.matcher.add(binding);
    this.compiled = compiled;
  }

  private compile(
    bindings: readonly Binding[],
    virtual: boolean,
    appliesTo?: (device: Device) => boolean,
  ): CompiledBinding[] {
    return bindings
      .flatMap((binding) => combinationsOf(binding, this.definition.shape))
      .map((combination) => new CompiledBinding(this.receiver, combination, virtual, appliesTo));
  }
}

/** What bindings can depend on: whose a device is, and for a pad, its `Gamepad.id`. */
export interface DeviceIdentity {
  readonly player: number;
  readonly id?: string;
}

/** What is in force for an action. */
export interface ActionSettings {
  readonly bindings: readonly Binding[];
  /** Other bindings for some devices. The first that applies is used. */
  readonly exceptions?: {
    readonly bindings: readonly Binding[];
    appliesTo(device: DeviceIdentity): boolean;
  }[];
  /** The same action with other options. */
  readonly definition?: ActionDefinition;
}

/** Gives an action's settings as they are now, for one player's handle or for one that hears everyone. */
export type SettingsSource = (action: ActionDefinition, player?: number) => ActionSettings;

export const settingsFor = (settings: ActionSettings, device: DeviceIdentity): ActionSettings =>
  settings.exceptions?.find((it) => it.appliesTo(device)) ?? settings;

const casesOf = (settings: ActionSettings): ActionSettings[] => [
  settings,
  ...(settings.exceptions ?? []),
];

/** Virtual devices use the default pad bindings, so that rebinding the pad cannot break touch. */
const padDefaults = ({ defaults }: ActionDefinition): Binding[] =>
  defaults.filter((binding) => JSON.stringify(binding).includes('Pad.'));

/** The ways to make a step of a sequence. Each of its parts is another action, or a control. */
function waysOf(step: string, { actions }: ActionMap, settingsOf: SettingsSource): Control[][] {
  let ways: Control[][] = [[]];
  for (const part of partsOfStep(step)) {
    const bindings = Object.hasOwn(actions, part)
      ? [
          ...casesOf(settingsOf(actions[part])).flatMap((it) => it.bindings),
          ...padDefaults(actions[part]),
        ]
      : [properBinding(part)];
    const options = bindings.flatMap((it) => combinationsOf(it, 'button'));
    ways = ways.flatMap((way) => options.map(({ held }) => [...way, held.at(-1)!]));
  }
  return ways;
}
