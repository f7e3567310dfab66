import { demand } from '../../util/checks';
import type { ActionMap, Definitions } from '../actions/action-map';
import { Action } from './action';
import type { ActionHost, Collector, HandleHearing } from './collector';
import type { Refusal } from './compiled-binding';
import type { ControlState } from './device';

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

/** What the handles of one game share. */
export interface HandleHost extends ActionHost {
  readonly all: Set<InputHandle>;
  /** The handles that have a `collect` rule. */
  readonly collecting: Set<InputHandle>;
}

/** A live action map: one input mode of one player in one scene. */
export class InputHandle<M extends ActionMap = ActionMap> {
  readonly actions: ActionsOf<M>;
  readonly player: number | undefined;
  /** Handles of higher priority are offered a press first. */
  priority: number;
  /** @internal */
  readonly consumes: boolean;
  /** @internal */
  readonly immediate: boolean;
  /** @internal */
  destroyed = false;
  /** @internal */
  readonly collectors: Collector[];
  private isEnabled: boolean;
  /** Why it can hear nothing at all, as of the last `refresh`. */
  private lastRefusal: Refusal | undefined = 'disabled';
  private rule: ((actions: never) => void) | undefined;

  /** @internal */
  constructor(
    private readonly host: HandleHost,
    readonly map: M,
    options: HandleOptions<M> & { immediate?: boolean },
    /** @internal */
    readonly hearing: HandleHearing,
    private readonly onDestroy?: () => void,
  ) {
    const entries = Object.entries(map.actions as Definitions).map(
      ([name, definition]) => [name, new Action(definition, this, host)] as const,
    );
    this.actions = Object.fromEntries(entries) as ActionsOf<M>;
    this.collectors = entries.map(([, action]) => action.collector);
    this.player = options.player;
    this.priority = options.priority ?? 0;
    this.consumes = options.consume ?? false;
    this.immediate = options.immediate ?? false;
    this.isEnabled = options.enabled ?? true;
    this.collect = options.collect;
    host.all.add(this as InputHandle);
    for (const collector of this.collectors) collector.updateSettings();
    // No flush: what it picks up is announced later, once the caller has added its listeners.
    this.refresh();
  }

  /** Disabling cancels all of its actions. */
  get enabled(): boolean {
    return this.isEnabled;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.isEnabled) return;
    this.isEnabled = enabled;
    this.refresh();
    this.host.dispatcher.flush();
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
    this.host.collecting[rule && !this.destroyed ? 'add' : 'delete'](this as InputHandle);
  }

  /** Disables this handle and enables `next`, as one change. */
  switchTo(next: { enabled: boolean }): void {
    demand(next?.enabled !== undefined, 'next', 'a handle from use()', next);
    this.host.dispatcher.batch(() => {
      this.enabled = false;
      next.enabled = true;
    });
  }

  /** Cancels its actions, which then ignore every press that has begun so far. */
  reset(): void {
    for (const collector of this.collectors) collector.restart();
    this.host.dispatcher.flush();
  }

  /** Why it cannot hear just now, or `undefined` if it can. */
  refusal(state?: ControlState): Refusal | undefined {
    return this.lastRefusal ?? (state && this.hearing.refusal(true, state));
  }

  /** Cancels its actions and ends it. Its scene does this when it stops. */
  destroy(): void {
    if (this.destroyed) return;
    this.destroyed = true;
    this.collect = undefined;
    this.onDestroy?.();
    this.refresh();
    // Newest first, which is the end of the matcher's lists.
    for (const { bindings } of [...this.collectors].reverse()) bindings.destroy();
    this.host.all.delete(this as InputHandle);
    this.host.dispatcher.flush();
  }

  /** For a feature: call this when the answer of its `refusal` option has changed for this handle alone. */
  refresh(): void {
    const refusal = this.hearing.refusal(this.isEnabled && !this.destroyed);
    const changed = !refusal !== !this.lastRefusal;
    this.lastRefusal = refusal;
    if (changed || this.destroyed) for (const collector of this.collectors) collector.restart();
    this.host.processor.invalidate();
  }
}
