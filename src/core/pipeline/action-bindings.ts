import type { Binding } from '../actions/binding';
import { combinationsOf } from '../actions/combinations';
import { DEFAULT_WITHIN, type ActionDefinition } from '../actions/definition';
import { properBinding } from '../actions/grammar';
import { Control } from '../devices/controls';
import { toArray } from '../../util/list';
import type { Collector } from './collector';
import { Link } from './compiled-binding';
import type { Pipeline } from './pipeline';

/** The links by which controls reach one action. */
export class Wiring {
  /** The bindings that the links were made from. */
  private bindings: readonly Binding[] | undefined;
  private links: Link[] = [];
  private direct: Link | undefined;

  constructor(
    private readonly collector: Collector,
    private readonly pipeline: Pipeline,
  ) {}

  /** Follows the action's current bindings. Returns whether they had changed. */
  connect(): boolean {
    const { collector, bindings: old } = this;
    const { definition } = collector;
    const { sequence, within = DEFAULT_WITHIN } = definition.options;
    const steps = sequence?.map((step) => toArray(step).flatMap((name) => this.controlsOf(name)));
    const bindings = (this.bindings = this.pipeline.bindings.current(definition));
    collector.sequence = steps && { steps, within };
    if (bindings === old || JSON.stringify(bindings) === JSON.stringify(old)) return false;
    this.replace([...this.linksOf(bindings, false), ...this.linksOf(onScreen(definition), true)]);
    return true;
  }

  disconnect(): void {
    this.replace([]);
    if (this.direct) this.pipeline.matcher.delete(this.direct);
  }

  /** A control that reaches this action alone, for on-screen controls to feed. */
  port(): Control {
    const { collector } = this;
    if (!this.direct) {
      const held = [new Control(collector.name, 'touch', collector.analog ? 'vector' : 'button')];
      this.direct = new Link(collector, { held, absent: [], direction: undefined }, true);
      if (!collector.handle.destroyed) this.pipeline.matcher.add(this.direct);
    }
    return this.direct.carrier;
  }

  private replace(links: Link[]): void {
    const { matcher } = this.pipeline;
    for (const link of this.links.reverse()) matcher.delete(link);
    for (const link of links) matcher.add(link);
    this.links = links;
  }

  private linksOf(bindings: readonly Binding[], virtual: boolean): Link[] {
    return bindings
      .flatMap((binding) => combinationsOf(binding, this.collector.definition.shape))
      .map((combination) => new Link(this.collector, combination, virtual));
  }

  /** What counts as a step of a sequence: another action's controls, or one control. */
  private controlsOf(step: string): Control[] {
    const { actions } = this.collector.handle.map;
    const bindings = Object.hasOwn(actions, step)
      ? [...this.pipeline.bindings.current(actions[step]), ...onScreen(actions[step])]
      : [properBinding(step)];
    return bindings.flatMap((it) => combinationsOf(it, 'button')).map(({ held }) => held.at(-1)!);
  }
}

/** On-screen controls go by the default pad bindings, so that rebinding cannot break touch. */
const onScreen = ({ defaults }: ActionDefinition): Binding[] =>
  defaults.filter((binding) => JSON.stringify(binding).includes('Pad.'));
