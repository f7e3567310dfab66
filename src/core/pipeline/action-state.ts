import type { Clock } from './clock';
import { EventSpan, type Dispatcher, type EventSink } from './dispatcher';
import type { Sink } from './trigger-stage';

/** Idle, press, holding, release: an action's state for polling, and the events that go with it. */
export class ActionState implements Sink {
  down = false;
  /** Presses on this frame. */
  presses = 0;
  justReleased = false;
  justCancelled = false;
  /** It was let go on the frame of its press. It stays down until the next, so that polling sees it. */
  releasePending = false;
  pressedAt = 0;
  /** It changed after the scenes had updated, so no `update` has seen the change. */
  private unpolled = false;
  /** It was cancelled while its scene was paused, so `justCancelled` waits for the scene to resume. */
  private cancelKept = false;
  /** The step times of presses that `consume` has not taken. `Infinity` until that step comes. */
  private readonly unconsumed: number[] = [];
  private readonly span: EventSpan;

  constructor(
    private readonly action: EventSink,
    private readonly clock: Clock,
    dispatcher: Dispatcher,
    private readonly buffer: number,
  ) {
    this.span = new EventSpan(dispatcher, action);
  }

  /** Clears the last frame's edges, once an `update` has had the chance to poll them. */
  beginFrame(paused: boolean): void {
    const { unpolled } = this;
    this.unpolled = this.justReleased = false;
    this.cancelKept = this.justCancelled && paused;
    if (unpolled) return;
    this.presses = 0;
    this.justCancelled = this.cancelKept;
    if (this.releasePending) this.release();
  }

  endFrame(wantsHolding: boolean): void {
    const { unconsumed } = this;
    for (let i = unconsumed.length - 1; i >= 0 && unconsumed[i] === Infinity; i--)
      unconsumed[i] = this.clock.now;
    if (wantsHolding && this.down && !this.presses)
      this.span.post('during', 'holding', this.action);
  }

  feed(down: boolean, time: number): void {
    if (down && this.releasePending) this.release();
    if (down === this.down) return;
    if (down) this.press(time);
    else if (this.presses) this.releasePending = true;
    else this.release();
  }

  cancel(): void {
    this.unconsumed.length = this.presses = 0;
    this.unpolled ||= this.clock.betweenFrames && (this.span.isOpen || this.cancelKept);
    this.down = this.releasePending = false;
    if (!this.span.abort('cancel', this.action)) return;
    this.justReleased = false;
    this.justCancelled = true;
  }

  consume(): boolean {
    if (!this.unconsumed.length) return false;
    this.dropExpired();
    return this.unconsumed.shift() !== undefined;
  }

  private press(time: number): void {
    this.down = true;
    this.presses++;
    this.unpolled = this.clock.betweenFrames;
    this.pressedAt = time;
    this.dropExpired();
    this.unconsumed.push(Infinity);
    this.span.post('begin', 'press', this.action);
  }

  private release(): void {
    this.down = this.releasePending = false;
    this.justReleased = true;
    this.span.post('end', 'release', this.action);
  }

  private dropExpired(): void {
    const { unconsumed } = this;
    while (unconsumed.length && this.clock.now - unconsumed[0] > this.buffer) {
      // `shift` frees the array's storage, which each press would then allocate again.
      unconsumed.copyWithin(0, 1).pop();
    }
  }
}
