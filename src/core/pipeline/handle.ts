import type { ActionMap, Definitions } from '../actions/action-map';
import type { ActionDefinition } from '../actions/definition';
import { remove } from '../../util/list';
import { Action } from './action';
import type { Collector } from './collector';
import type { Refusal } from './compiled-binding';
import type { Pipeline } from './pipeline';
import type { Signal } from './device';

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
    for (const { wiring } of this.collectors) wiring.connect();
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
    // Newest first, which is the end of the matcher's lists.
    for (const { wiring } of [...this.collectors].reverse()) wiring.disconnect();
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
    if (changed || this.destroyed) for (const collector of this.collectors) collector.restart();
  }
}
