import type { ActionDefinition } from '../actions/definition';
import { length, newPoint, type Point } from '../../util/math';
import type { Action } from './action';
import { ActionState } from './action-state';
import type { InputHandle } from './handle';
import type { Grip, Receiver, Refusal } from './compiled-binding';
import { merge } from './merge';
import type { Pipeline } from './pipeline';
import type { Signal } from './device';
import { TriggerStage, type Sink } from './trigger-stage';
import { Wiring } from './action-bindings';

const DEFAULT_BUFFER = 100;

interface Injection extends Point {
  force: boolean;
}

const merged = newPoint();

/** Collects what reaches one action, and runs it through the triggers into the action's state. */
export class Collector implements Receiver {
  readonly state: ActionState;
  readonly wiring: Wiring;
  readonly grips: Grip[] = [];
  readonly analog: boolean;
  readonly picksUp: boolean;
  enabled = true;
  since = 0;
  sequence: Receiver['sequence'] = undefined;
  /** The last value that was not zero. The action shows it for as long as it is down. */
  x = 0;
  y = 0;
  progress = 0;
  /** What last worked the action. */
  signal: Signal | undefined = undefined;
  nextInjection: Injection | undefined = undefined;
  /** Has something to do on each frame. Idle actions are never visited. */
  awake = false;
  private injection: Injection | undefined = undefined;
  private actuated = false;
  private readonly stages: TriggerStage[] = [];
  private readonly input: Sink;
  private readonly announced = newPoint();
  private announcedProgress = 0;

  constructor(
    private readonly action: Action,
    readonly definition: ActionDefinition,
    readonly handle: InputHandle,
    private readonly pipeline: Pipeline,
  ) {
    const { buffer = DEFAULT_BUFFER, pickUp } = definition.options;
    this.wiring = new Wiring(this, pipeline);
    this.analog = definition.shape !== 'button';
    this.picksUp = this.analog || !!pickUp;
    this.input = this.state = new ActionState(action, pipeline.clock, pipeline.dispatcher, buffer);
    for (const trigger of [...definition.triggers].reverse()) {
      this.stages.push((this.input = new TriggerStage(trigger, this.input)));
    }
  }

  get name(): string {
    return this.handle.nameOf(this.definition);
  }

  get rank(): number {
    return this.handle.rank;
  }

  get consumes(): boolean {
    return this.handle.consumes;
  }

  get value(): number {
    return this.definition.shape === 'vector' ? length(this.x, this.y) : this.x;
  }

  refuses(signal?: Signal): Refusal | undefined {
    return this.enabled ? this.handle.refuses(signal) : 'disabled';
  }

  update(lost?: Grip, cancelled = false): void {
    const { grips } = this;
    merge(this.definition, grips, this.injection, merged);
    const actuated = merged.x !== 0 || merged.y !== 0;
    if (actuated || (lost?.carrier.control.relative && !lost.carrier.active && this.analog)) {
      this.x = merged.x;
      this.y = merged.y;
    }
    if (actuated === this.actuated) return;
    if (cancelled && !actuated) return this.cancel();
    if (grips.length) this.signal = grips[grips.length - 1].carrier;
    this.actuated = actuated;
    this.feed();
  }

  /** Lets go of every control, and ends the press without completing it. */
  cancel(): void {
    this.forget();
    this.state.cancel();
    if (this.state.justCancelled) this.wake();
  }

  /** Cancels, and keeps out every press that has begun so far. */
  restart(): void {
    this.cancel();
    this.since = this.pipeline.clock.horizon;
    if (this.handle.destroyed) this.nextInjection = undefined;
    else if (this.definition.options.trigger) this.wake();
  }

  /** Lets go of every control, as if the player had. */
  release(): void {
    this.forget();
    this.state.feed(false, 0);
  }

  wake(): void {
    if (!this.awake) this.pipeline.awake.push(this);
    this.awake = true;
  }

  beginFrame(): void {
    this.state.beginFrame(this.handle.refuses() === 'paused');
    const next = this.nextInjection;
    if (!next && !this.injection) return;
    this.injection = next && (next.force || !this.refuses()) ? next : undefined;
    this.nextInjection = undefined;
    this.update();
  }

  /** Lets time pass for the triggers, and posts the events that come once a frame. */
  endFrame(): void {
    const { state, action, announced, stages } = this;
    // Such a trigger may act on time alone, so it runs for as long as the action hears.
    const restless = !!this.definition.options.trigger && !this.refuses();
    if (stages.length && (restless || this.actuated || state.down)) this.feed();
    const x = state.down ? this.x : 0;
    const y = state.down ? this.y : 0;
    if ((x !== announced.x || y !== announced.y) && action.listenerCount('change')) {
      state.post('change');
    }
    if (this.progress !== this.announcedProgress) state.post('progress');
    if (state.down && !state.presses && action.listenerCount('holding')) state.post('holding');
    announced.x = x;
    announced.y = y;
    this.announcedProgress = this.progress;
    this.awake =
      restless ||
      this.actuated ||
      state.down ||
      state.justReleased ||
      state.justCancelled ||
      !!(this.injection ?? this.nextInjection);
  }

  private feed(): void {
    const { stages, actuated } = this;
    for (let i = 0; i < stages.length; i++) stages[i].value = actuated ? this.value : 0;
    this.input.feed(actuated, this.pipeline.clock.eventTime);
    this.progress = 0;
    for (let i = 0; i < stages.length; i++) this.progress ||= stages[i].progress;
    this.wake();
  }

  private forget(): void {
    if (this.actuated || this.state.down) this.wake();
    this.actuated = false;
    this.injection = undefined;
    this.progress = 0;
    for (const stage of this.stages) stage.reset();
    while (this.grips.length) this.pipeline.processor.arbiter.detach(this.grips[0]);
  }
}
