import { toArray } from '../../util/list';
import { partsOfStep, type ActionMap } from '../actions/action-map';
import type { Binding } from '../actions/binding';
import { combinationsOf } from '../actions/combinations';
import { DEFAULT_WITHIN, type ActionDefinition } from '../actions/definition';
import { properBinding } from '../actions/grammar';
import { Control } from '../devices/controls';
import { CompiledBinding, type Receiver } from './compiled-binding';
import type { Matcher } from './matcher';

/** Compiles one action's bindings, and keeps them registered with the matcher. */
export class ActionBindings {
  sequence: Receiver['sequence'] = undefined;
  /** What `compiled` was made from. */
  private source: readonly Binding[] | undefined;
  private compiled: CompiledBinding[] = [];
  private direct: CompiledBinding | undefined;

  constructor(
    private readonly receiver: Receiver,
    private readonly definition: ActionDefinition,
    private readonly matcher: Matcher,
  ) {}

  /** Compiles the action's current bindings. Returns whether they had changed. */
  update(map: ActionMap, bindingsOf: BindingsSource): boolean {
    const { definition, source: old } = this;
    const { sequence, endsWith, within = DEFAULT_WITHIN } = definition.options;
    const steps = sequence?.map((step) =>
      toArray(step).flatMap((it) => waysOf(it, map, bindingsOf)),
    );
    const actions = endsWith ? [definition, map.actions[endsWith]] : [definition];
    const bindings = (this.source = endsWith
      ? actions.flatMap((it) => bindingsOf(it))
      : bindingsOf(definition));
    this.sequence = steps && { steps, within };
    if (bindings === old || JSON.stringify(bindings) === JSON.stringify(old)) return false;
    this.replace([
      ...this.compile(bindings, false),
      ...this.compile(actions.flatMap(padDefaults), true),
    ]);
    return true;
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

  private compile(bindings: readonly Binding[], virtual: boolean): CompiledBinding[] {
    return bindings
      .flatMap((binding) => combinationsOf(binding, this.definition.shape))
      .map((combination) => new CompiledBinding(this.receiver, combination, virtual));
  }
}

/** Gives an action's bindings as they are now. */
export type BindingsSource = (action: ActionDefinition) => readonly Binding[];

/** Virtual devices use the default pad bindings, so that rebinding the pad cannot break touch. */
const padDefaults = ({ defaults }: ActionDefinition): Binding[] =>
  defaults.filter((binding) => JSON.stringify(binding).includes('Pad.'));

/** The ways to make a step of a sequence. Each of its parts is another action, or a control. */
function waysOf(step: string, { actions }: ActionMap, bindingsOf: BindingsSource): Control[][] {
  let ways: Control[][] = [[]];
  for (const part of partsOfStep(step)) {
    const bindings = Object.hasOwn(actions, part)
      ? [...bindingsOf(actions[part]), ...padDefaults(actions[part])]
      : [properBinding(part)];
    const options = bindings.flatMap((it) => combinationsOf(it, 'button'));
    ways = ways.flatMap((way) => options.map(({ held }) => [...way, held.at(-1)!]));
  }
  return ways;
}
