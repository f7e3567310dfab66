import { EventEmitter } from 'eventemitter3';
import type { ActionDefinition } from '../actions/definition';
import { NUMBER, check } from '../../util/checks';
import type { Point } from '../../util/math';
import { Collector } from './collector';
import type { InputHandle } from './handle';
import type { Pipeline } from './pipeline';

/**
 * Each `press` is followed by exactly one `release` or `cancel`. `holding` comes on each frame in
 * between, `change` when the value changes, and `progress` when a hold's progress does.
 */
export type ActionEvent = 'press' | 'release' | 'cancel' | 'holding' | 'change' | 'progress';

/** A live action. Its state holds from one step to the next. Listeners get the action. */
export class Action extends EventEmitter<Record<ActionEvent, [action: Action]>> {
  /** @internal */
  readonly collector: Collector;

  /** @internal */
  constructor(
    readonly definition: ActionDefinition,
    handle: InputHandle,
    private readonly pipeline: Pipeline,
  ) {
    super();
    this.collector = new Collector(this, definition, handle, pipeline);
  }

  get state(): 'idle' | 'press' | 'holding' | 'release' {
    const { presses, down, justReleased } = this.collector.state;
    return presses ? 'press' : down ? 'holding' : justReleased ? 'release' : 'idle';
  }

  get down(): boolean {
    return this.collector.state.down;
  }

  get justPressed(): boolean {
    return this.collector.state.presses > 0;
  }

  get justReleased(): boolean {
    return this.collector.state.justReleased;
  }

  get justCancelled(): boolean {
    return this.collector.state.justCancelled;
  }

  /** How many presses this frame had. A slow frame can have several. */
  get presses(): number {
    return this.collector.state.presses;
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
    return this.down ? this.pipeline.clock.now - this.collector.state.pressedAt : 0;
  }

  /** Disabling cancels. */
  get enabled(): boolean {
    return this.collector.enabled;
  }

  set enabled(enabled: boolean) {
    const { collector, pipeline } = this;
    if (enabled === collector.enabled) return;
    collector.enabled = enabled;
    collector.restart();
    pipeline.refresh();
  }

  /** True once for each press, if asked within the action's `buffer`. */
  consume(): boolean {
    return this.collector.state.consume();
  }

  /**
   * Drives the action for the next frame, as a binding would. Call it on each frame to hold.
   * `force` gets past a disabled or covered action.
   */
  inject(value: number | boolean | Point = 1, { force = false } = {}): void {
    const { x, y } = typeof value === 'object' ? value : { x: Number(value), y: 0 };
    check('value', x + y, NUMBER);
    if (this.collector.handle.destroyed) return;
    this.collector.nextInjection = { x, y, force };
    this.collector.wake();
  }

  /**
   * Cancels the current press. A button then waits for a fresh one, while whatever picks up held
   * controls does so on the next frame.
   */
  cancel(): void {
    const { collector, pipeline } = this;
    if (collector.picksUp) {
      for (const { carrier } of collector.grips) pipeline.processor.arbiter.offerAgain(carrier);
    }
    collector.cancel();
    this.pipeline.dispatcher.flush();
  }

  /** Releases the current press as if the player had, or turns a toggle off. */
  release(): void {
    this.collector.release();
    this.pipeline.dispatcher.flush();
  }
}
