import { length, newPoint, type Point } from '../../util/math';
import type { ActionMap } from '../actions/action-map';
import type { ActionDefinition } from '../actions/definition';
import { ActionBindings, type SettingsSource } from './action-bindings';
import { ActionState } from './action-state';
import type { Clock } from './clock';
import type { ActiveBinding, Receiver, ReceiverOwner, Refusal } from './compiled-binding';
import type { ControlState } from './device';
import type { Dispatcher, EventSink } from './dispatcher';
import { merge } from './merge';
import { isUnderOtherName } from './pad-layout';
import type { Processor } from './processor';
import { TriggerStage, type Sink } from './trigger-stage';

const DEFAULT_BUFFER = 100;

/** What the actions of one game share. */
export interface ActionHost {
  readonly clock: Clock;
  readonly dispatcher: Dispatcher;
  readonly processor: Processor;
  /** The collectors that have something to do on each frame. Idle ones are never visited. */
  readonly awake: Collector[];
  readonly settingsOf: SettingsSource;
}

/** Answers a handle's questions about what it may hear. */
export interface HandleHearing {
  refusal(enabled: boolean, state?: ControlState): Refusal | undefined;
  /** The number of the last event from before this control's device was unlocked. */
  unlockedAt(state: ControlState): number;
}

/** What a collector needs from its handle. */
export interface CollectorOwner extends ReceiverOwner {
  readonly destroyed: boolean;
  readonly map: ActionMap;
  readonly player: number | undefined;
  readonly hearing: HandleHearing;
  refusal(state?: ControlState): Refusal | undefined;
}

interface Injection extends Point {
  force: boolean;
}

const merged = newPoint();

/** Merges what reaches one action, and runs it through the triggers into the action's state. */
export class Collector implements Receiver {
  readonly state: ActionState;
  readonly bindings: ActionBindings;
  readonly active: ActiveBinding[] = [];
  readonly mapKey: unknown;
  readonly analog: boolean;
  readonly picksUp: boolean;
  enabled = true;
  /** The last value that was not zero. The action shows it for as long as it is down. */
  x = 0;
  y = 0;
  progress = 0;
  /** The control that last worked the action. */
  cause: ControlState | undefined = undefined;
  nextInjection: Injection | undefined = undefined;
  isAwake = false;
  private restartedAt = 0;
  private injection: Injection | undefined = undefined;
  /** The merged value is not zero. */
  private actuated = false;
  /** Its definition, with any options that the player has changed. */
  private adjusted: ActionDefinition;
  private stages: TriggerStage[] = [];
  private firstStage: Sink;
  /** What the last `change` and `progress` events said. */
  private readonly postedValue = newPoint();
  private postedProgress = 0;

  constructor(
    private readonly action: EventSink & { listenerCount(event: 'change' | 'holding'): number },
    readonly definition: ActionDefinition,
    readonly owner: CollectorOwner,
    readonly host: ActionHost,
  ) {
    const { buffer = DEFAULT_BUFFER, pickUp } = definition.options;
    this.bindings = new ActionBindings(this, definition, host.processor.matcher);
    this.mapKey = definition.id.split('.')[0] || owner;
    this.analog = definition.shape !== 'button';
    this.picksUp = this.analog || !!pickUp;
    this.firstStage = this.state = new ActionState(action, host.clock, host.dispatcher, buffer);
    this.adjusted = definition;
  }

  /** Takes up its current bindings and options. Returns whether they had changed. */
  updateSettings(): boolean {
    const { owner, host } = this;
    const settings = this.bindings.update(owner.map, (action) =>
      host.settingsOf(action, owner.player),
    );
    if (!settings) return false;
    this.adjusted = settings.definition ?? this.definition;
    this.firstStage = this.state;
    this.stages = [...this.adjusted.triggers]
      .reverse()
      .map((trigger) => (this.firstStage = new TriggerStage(trigger, this.firstStage)));
    return true;
  }

  get name(): string {
    const { id, label, defaults } = this.definition;
    return id || `${this.owner.map.name}: ${label || defaults[0]}`;
  }

  get sequence(): Receiver['sequence'] {
    return this.bindings.sequence;
  }

  get value(): number {
    return this.definition.shape === 'vector' ? length(this.x, this.y) : this.x;
  }

  since(state: ControlState): number {
    return Math.max(this.restartedAt, this.owner.hearing.unlockedAt(state));
  }

  refusal(state?: ControlState): Refusal | undefined {
    if (state?.device.layout && isUnderOtherName(state, this, this.host.processor.matcher))
      return 'renamed';
    return this.enabled ? this.owner.refusal(state) : 'disabled';
  }

  update(lost?: ActiveBinding, cancelled = false): void {
    const { active } = this;
    merge(this.adjusted, active, this.injection, merged);
    const actuated = merged.x !== 0 || merged.y !== 0;
    if (actuated || (lost?.carrier.control.relative && !lost.carrier.active && this.analog)) {
      this.x = merged.x;
      this.y = merged.y;
    }
    if (actuated === this.actuated) return;
    if (cancelled && !actuated) return this.cancel();
    if (active.length) this.cause = active[active.length - 1].carrier;
    this.actuated = actuated;
    this.feed();
  }

  /** Lets go of every control, and ends the press without completing it. */
  cancel(): void {
    this.clear();
    this.state.cancel();
    if (this.state.justCancelled) this.wake();
  }

  /** Cancels, and ignores every press that has begun so far. */
  restart(): void {
    this.cancel();
    this.restartedAt = this.host.clock.lastEventId;
    if (this.owner.destroyed) this.nextInjection = undefined;
    else if (this.definition.options.trigger) this.wake();
  }

  /** A toggle or a quick tap is down with no control held. It ends when its device can no longer be heard. */
  cancelIfUnheard(): void {
    const { cause } = this;
    if (this.state.down && !this.actuated && cause && this.owner.refusal(cause)) this.cancel();
  }

  /** Lets go of every control, as if the player had. */
  release(): void {
    this.clear();
    this.state.feed(false, 0);
  }

  wake(): void {
    if (!this.isAwake) this.host.awake.push(this);
    this.isAwake = true;
  }

  beginFrame(): void {
    this.state.beginFrame(this.owner.refusal() === 'paused');
    const next = this.nextInjection;
    if (!next && !this.injection) return;
    this.injection = next && (next.force || !this.refusal()) ? next : undefined;
    this.nextInjection = undefined;
    this.update();
  }

  /** Lets time pass for the triggers, and posts the events that come once a frame. */
  endFrame(): void {
    const { state, action, postedValue, stages } = this;
    const { dispatcher } = this.host;
    // A game's own trigger may act on time alone, so it runs for as long as the action hears.
    const runsWhileIdle = !!this.definition.options.trigger && !this.refusal();
    if (stages.length && (runsWhileIdle || this.actuated || state.down)) this.feed();

    const x = state.down ? this.x : 0;
    const y = state.down ? this.y : 0;
    if ((x !== postedValue.x || y !== postedValue.y) && action.listenerCount('change')) {
      dispatcher.post(action, 'change', action);
    }
    if (this.progress !== this.postedProgress) dispatcher.post(action, 'progress', action);
    state.endFrame(state.down && action.listenerCount('holding') > 0);
    postedValue.x = x;
    postedValue.y = y;
    this.postedProgress = this.progress;

    this.isAwake =
      runsWhileIdle ||
      this.actuated ||
      state.down ||
      state.justReleased ||
      state.justCancelled ||
      !!(this.injection ?? this.nextInjection);
  }

  private feed(): void {
    const { stages, actuated } = this;
    for (let i = 0; i < stages.length; i++) stages[i].value = actuated ? this.value : 0;
    this.firstStage.feed(actuated, this.host.clock.eventTime);
    this.progress = 0;
    for (let i = 0; i < stages.length; i++) this.progress ||= stages[i].progress;
    this.wake();
  }

  private clear(): void {
    if (this.actuated || this.state.down) this.wake();
    this.actuated = false;
    this.injection = undefined;
    this.progress = 0;
    for (const stage of this.stages) stage.reset();
    while (this.active.length) this.host.processor.arbiter.detach(this.active[0]);
  }
}
