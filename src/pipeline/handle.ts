import type { ActionMap, Definitions } from '../actions/action-map';
import { combinationsOf } from '../actions/combinations';
import { DEFAULT_WITHIN, type ActionDefinition } from '../actions/definition';
import type { Binding } from '../actions/binding';
import { properBinding } from '../actions/grammar';
import { Control } from '../devices/controls';
import { remove, toArray } from '../util/list';
import { Action } from './action';
import type { Collector } from './collector';
import { Link, type Refusal } from './link';
import type { Pipeline } from './pipeline';
import type { Signal } from './signal';

/** The live actions of a map, by name: `ActionsOf<typeof onFoot>`. */
export type ActionsOf<M extends ActionMap> = { readonly [K in keyof M['actions']]: Action };

/** Options for `inputSystem.use`. */
export interface HandleOptions<M extends ActionMap = ActionMap> {
  /** Hears only this player's devices. @defaultValue every device */
  player?: number;
  /** Matters only together with `consume`. @defaultValue 0 */
  priority?: number;
  /** Keeps the presses that it takes from handles of lower priority. @defaultValue false */
  consume?: boolean;
  /** @defaultValue true */
  enabled?: boolean;
  /** See {@link InputHandle.collect}. */
  collect?(actions: ActionsOf<M>): void;
}

/** Says why a handle is deaf just now: to one signal, or without one, to all. */
export type Gate = (signal?: Signal) => Refusal | undefined;

/** A live action map: one input mode of one player in one scene. */
export class InputHandle<M extends ActionMap = ActionMap> {
  readonly actions: ActionsOf<M>;
  readonly player: number | undefined;
  /** @internal */
  rank: number;
  /** @internal */
  readonly consumes: boolean;
  /** @internal */
  destroyed = false;
  /** @internal */
  readonly collectors: Collector[];
  /** @internal */
  onDestroy: (() => void) | undefined;
  private wanted: boolean;
  private refusal: Refusal | undefined = 'disabled';
  private readonly links = new Map<Collector, Link[]>();
  private readonly ports = new Map<Collector, Link>();
  private rule: ((actions: never) => void) | undefined;

  /** @internal */
  constructor(
    private readonly pipeline: Pipeline,
    readonly map: M,
    options: HandleOptions<M>,
    private readonly gate: Gate,
  ) {
    const self = this as InputHandle;
    const entries = Object.entries(map.actions as Definitions).map(
      ([name, definition]) => [name, new Action(definition, self, pipeline)] as const,
    );
    this.actions = Object.fromEntries(entries) as ActionsOf<M>;
    this.collectors = entries.map(([, action]) => action.collector);
    this.player = options.player;
    this.rank = options.priority ?? 0;
    this.consumes = options.consume ?? false;
    this.wanted = options.enabled ?? true;
    this.collect = options.collect;
    pipeline.handles.add(self);
    this.link();
    this.sync();
    // No flush: what it picks up is announced later, once the caller has added its listeners.
    pipeline.processor.reconcile();
  }

  /** Disabling cancels all of its actions. */
  get enabled(): boolean {
    return this.wanted;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.wanted) return;
    this.wanted = enabled;
    this.pipeline.refresh();
  }

  /**
   * The game's own rules. It runs at least once a frame, after input has reached the actions and
   * before their events go out, so a press that it cancels is never heard:
   * `handle.collect = ({ aim, sprint }) => aim.down && sprint.cancel()`.
   */
  get collect(): HandleOptions<M>['collect'] {
    return this.rule as HandleOptions<M>['collect'];
  }

  set collect(rule: HandleOptions<M>['collect']) {
    this.rule = rule;
    remove(this.pipeline.collecting, this as InputHandle);
    if (rule && !this.destroyed) this.pipeline.collecting.push(this as InputHandle);
  }

  /** Disables this handle and enables `next`, as one change. */
  switchTo(next: { enabled: boolean }): void {
    this.pipeline.dispatcher.batch(() => {
      this.enabled = false;
      next.enabled = true;
    });
  }

  /** Cancels its actions and ends it. Its scene does this when it stops. */
  destroy(): void {
    if (this.destroyed) return;
    const { pipeline } = this;
    this.destroyed = true;
    this.collect = undefined;
    this.onDestroy?.();
    this.sync();
    for (const link of [...this.links.values(), ...this.ports.values()].flat().reverse())
      pipeline.matcher.delete(link);
    pipeline.handles.delete(this as InputHandle);
    pipeline.processor.reconcile();
    pipeline.dispatcher.flush();
  }

  /** @internal */
  nameOf(definition: ActionDefinition): string {
    return definition.id || `${this.map.name}: ${definition.label || definition.defaults[0]}`;
  }

  /** @internal */
  refuses(signal?: Signal): Refusal | undefined {
    if (this.refusal || !signal) return this.refusal;
    const foreign = this.player !== undefined && this.player !== signal.source.player;
    return foreign ? 'player' : this.gate(signal);
  }

  /** Notices that it has started or stopped hearing. @internal */
  sync(): void {
    const refusal = this.wanted && !this.destroyed ? this.gate() : 'disabled';
    const changed = !refusal !== !this.refusal;
    this.refusal = refusal;
    if (changed || this.destroyed) for (const collector of this.collectors) this.restart(collector);
  }

  /** Ends an action's press, and keeps from it every press that has begun so far. @internal */
  restart(collector: Collector): void {
    collector.cancel();
    collector.since = this.pipeline.clock.horizon;
    if (this.destroyed) collector.nextInjection = undefined;
    else if (collector.definition.options.trigger) collector.wake();
  }

  /** A control that reaches one action directly, for on-screen controls to feed. @internal */
  port(collector: Collector): Control {
    let link = this.ports.get(collector);
    if (!link) {
      const control = new Control(collector.name, 'touch', collector.analog ? 'vector' : 'button');
      link = new Link(collector, { held: [control], absent: [], direction: undefined }, true);
      this.ports.set(collector, link);
      if (!this.destroyed) this.pipeline.matcher.add(link);
    }
    return link.carrier;
  }

  /** Connects the actions whose bindings have changed to their current ones. @internal */
  link(): void {
    const { matcher, bindings } = this.pipeline;
    for (const collector of this.collectors) {
      const { definition } = collector;
      const { sequence, within = DEFAULT_WITHIN } = definition.options;
      const steps = sequence?.map((step) => toArray(step).flatMap((name) => this.stepOf(name)));
      collector.sequence = steps && { steps, within };
      const current = bindings.current(definition);
      const old = collector.linked;
      collector.linked = current;
      if (current === old || JSON.stringify(current) === JSON.stringify(old)) continue;
      if (this.links.has(collector)) this.restart(collector);
      const links = this.bindingsOf(definition).flatMap(([list, virtual]) =>
        list
          .flatMap((binding) => combinationsOf(binding, definition.shape))
          .map((combination) => new Link(collector, combination, virtual)),
      );
      for (const link of this.links.get(collector) ?? []) matcher.delete(link);
      for (const link of links) matcher.add(link);
      this.links.set(collector, links);
    }
  }

  /** On-screen controls go by the default pad bindings, so that rebinding cannot break touch. */
  private bindingsOf(definition: ActionDefinition): [readonly Binding[], virtual: boolean][] {
    const onPad = definition.defaults.filter((it) => JSON.stringify(it).includes('Pad.'));
    return [
      [this.pipeline.bindings.current(definition), false],
      [onPad, true],
    ];
  }

  private stepOf(name: string): Control[] {
    const actions = this.map.actions as Definitions;
    const bindings = Object.hasOwn(actions, name)
      ? this.bindingsOf(actions[name]).flatMap(([list]) => list)
      : [properBinding(name)];
    return bindings.flatMap((it) => combinationsOf(it, 'button')).map(({ held }) => held.at(-1)!);
  }
}
