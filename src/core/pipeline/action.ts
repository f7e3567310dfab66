import { NUMBER, check } from '../../util/checks';
import type { Point } from '../../util/math';
import type { ActionDefinition } from '../actions/definition';
import type { Control } from '../devices/controls';
import type { ActionState } from './action-state';
import { Collector, type ActionHost, type CollectorOwner } from './collector';
import type { ControlState } from './device';
import { SafeEmitter } from './emitter';

export const ACTION_EVENTS = [
  'press',
  'release',
  'cancel',
  'holding',
  'change',
  'progress',
] as const;

/**
 * Each `press` is followed by exactly one `release` or `cancel`. `holding` comes on each frame in
 * between, `change` when the value changes, and `progress` when a hold's progress does.
 */
export type ActionEvent = (typeof ACTION_EVENTS)[number];

/** A live action. Its state holds from one step to the next. Listeners get the action. */
export class Action extends SafeEmitter<Record<ActionEvent, [action: Action]>> {
  /** @internal */
  readonly collector: Collector;

  /** @internal */
  constructor(
    readonly definition: ActionDefinition,
    handle: CollectorOwner,
    private readonly host: ActionHost,
  ) {
    super(ACTION_EVENTS);
    this.collector = new Collector(this, definition, handle, host);
  }

  get state(): 'idle' | 'press' | 'holding' | 'release' {
    const { presses, down, justReleased } = this.current;
    return presses ? 'press' : down ? 'holding' : justReleased ? 'release' : 'idle';
  }

  get down(): boolean {
    return this.current.down;
  }

  get justPressed(): boolean {
    return this.current.presses > 0;
  }

  get justReleased(): boolean {
    return this.current.justReleased;
  }

  get justCancelled(): boolean {
    return this.current.justCancelled;
  }

  /** How many presses this frame had. A slow frame can have several. */
  get presses(): number {
    return this.current.presses;
  }

  /** 0 to 1 for a button, -1 to 1 for an axis, and the length of a vector. */
  get value(): number {
    return this.down ? this.collector.value : 0;
  }

  get x(): number {
    return this.down ? this.collector.x : 0;
  }

  get y(): number {
    return this.down ? this.collector.y : 0;
  }

  /** How far a `hold` has got, from 0 to 1. */
  get progress(): number {
    return this.collector.progress;
  }

  /** Milliseconds since the press, or 0 when not down. */
  get heldFor(): number {
    return this.down ? Math.max(0, this.host.clock.now - this.collector.state.pressedAt) : 0;
  }

  /** Disabling cancels. */
  get enabled(): boolean {
    return this.collector.enabled;
  }

  set enabled(enabled: boolean) {
    const { collector, host } = this;
    if (enabled === collector.enabled) return;
    collector.enabled = enabled;
    collector.restart();
    host.processor.invalidate();
    host.dispatcher.flush();
  }

  /** True once for each press, if asked within the action's `buffer`. */
  consume(): boolean {
    return this.current.consume();
  }

  /**
   * Drives the action for the next frame, as a binding would. Call it on each frame to hold.
   * `force` gets past a disabled or covered action.
   */
  inject(value: number | boolean | Point = 1, { force = false } = {}): void {
    const { x, y } = typeof value === 'object' ? value : { x: Number(value), y: 0 };
    check('value', x + y, NUMBER);
    if (this.collector.owner.destroyed) return;
    this.collector.nextInjection = { x, y, force };
    this.collector.wake();
  }

  /**
   * Cancels the current press. A button then waits for the next press. An axis, a vector or a
   * button with `pickUp` takes its held controls again on the next frame.
   */
  cancel(): void {
    const { collector, host } = this;
    host.processor.reroute();
    if (collector.picksUp)
      for (const { carrier } of collector.active) host.processor.arbiter.routeLater(carrier);
    collector.cancel();
    host.dispatcher.flush();
  }

  /** Releases the current press as if the player had, or turns a toggle off. */
  release(): void {
    this.host.processor.reroute();
    this.collector.release();
    this.host.dispatcher.flush();
  }

  /** Its state, once any handles that have come or gone are taken into account. */
  private get current(): ActionState {
    this.host.processor.reroute();
    return this.collector.state;
  }
}

/** The control that last worked an action. */
export const causeOf = (action: Action): ControlState | undefined => action.collector.cause;

/** A control that reaches one action whatever its bindings, for a virtual device to write to. */
export const directControlOf = (action: Action): Control =>
  action.collector.bindings.directControl();
