import type { Emitter } from '../../util/callbacks';
import type { Clock } from './clock';
import type { Dispatcher } from './dispatcher';
import type { Sink } from './trigger-stage';

/** Idle, press, holding, release: pairs each press with one release or cancel, and posts them. */
export class ActionState implements Sink {
  down = false;
  /** Presses on this frame. */
  presses = 0;
  justReleased = false;
  justCancelled = false;
  /** Let go on the frame of its press. It stays down until the next, so that polling sees it. */
  releaseOwed = false;
  pressedAt = 0;
  /** Listeners have had a press, and not yet its end. */
  private heardDown = false;
  /** It changed after the scenes had updated. */
  private unpolled = false;
  /** Its scene was paused, and so could not poll the cancel. */
  private heldOver = false;
  /** The step times of presses that `consume` has not taken. */
  private readonly unconsumed: number[] = [];

  constructor(
    private readonly emitter: Emitter,
    private readonly clock: Clock,
    private readonly dispatcher: Dispatcher,
    private readonly buffer: number,
  ) {}

  /** An edge stays until an `update` has had the chance to poll it. */
  beginFrame(paused: boolean): void {
    const { unpolled } = this;
    this.unpolled = this.justReleased = false;
    this.heldOver = this.justCancelled && paused;
    if (unpolled) return;
    this.presses = 0;
    this.justCancelled = this.heldOver;
    if (this.releaseOwed) this.release();
  }

  feed(down: boolean, time: number): void {
    if (down && this.releaseOwed) this.release();
    if (down === this.down) return;
    if (down) {
      this.down = true;
      this.presses++;
      this.unpolled = this.clock.betweenSteps;
      this.pressedAt = time;
      this.expire();
      this.unconsumed.push(this.clock.now);
      this.post('press');
    } else if (this.presses) this.releaseOwed = true;
    else this.release();
  }

  cancel(): void {
    this.unconsumed.length = this.presses = 0;
    this.unpolled ||= this.clock.betweenSteps && (this.heardDown || this.heldOver);
    this.down = this.releaseOwed = false;
    // What nobody has heard yet never happened, and needs no cancel.
    this.dispatcher.withdraw(this.hear);
    if (!this.heardDown) return;
    this.heardDown = this.justReleased = false;
    this.justCancelled = true;
    this.dispatcher.post(this.emitter, 'cancel', this.emitter);
  }

  consume(): boolean {
    if (!this.unconsumed.length) return false;
    this.expire();
    return this.unconsumed.shift() !== undefined;
  }

  post(event: string): void {
    const isEdge = event !== 'change' && event !== 'progress';
    this.dispatcher.post(this.emitter, event, this.emitter, isEdge ? this.hear : undefined);
  }

  private readonly hear = (event: string): boolean => {
    this.heardDown = event !== 'release';
    return true;
  };

  private release(): void {
    this.down = this.releaseOwed = false;
    this.justReleased = true;
    this.post('release');
  }

  private expire(): void {
    const { unconsumed } = this;
    while (unconsumed.length && this.clock.now - unconsumed[0] > this.buffer) unconsumed.shift();
  }
}
