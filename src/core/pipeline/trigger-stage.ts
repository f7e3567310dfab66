import { attempt } from '../../util/callbacks';
import type { Trigger, TriggerInput } from '../actions/triggers';

/** Takes "down or up, as of this time": the next stage, or the action's state. */
export interface Sink {
  feed(down: boolean, time: number): void;
}

/** Runs one trigger on exact times, so that it acts the same at any frame rate. */
export class TriggerStage implements TriggerInput, Sink {
  down = false;
  justDown = false;
  justUp = false;
  heldFor = 0;
  idleFor = Infinity;
  value = 0;
  active = false;
  progress = 0;
  count = 0;
  private time = 0;
  private changedAt = -Infinity;

  constructor(
    private readonly trigger: Trigger,
    private readonly next: Sink,
  ) {}

  feed(down: boolean, time: number): void {
    // First the time up to the change: a hold may have completed within this frame.
    this.time = time;
    // An event's timestamp can be a little later than the time of the step that follows it.
    const elapsed = Math.max(0, time - this.changedAt);
    if (this.down) this.heldFor = elapsed;
    else this.idleFor = elapsed;
    this.run();
    if (down === this.down) return;
    this.changedAt = time;
    this.down = this.justDown = down;
    this.justUp = !down;
    if (down) this.heldFor = 0;
    else this.idleFor = 0;
    this.run();
    this.justDown = this.justUp = false;
  }

  press(ago = 0): void {
    this.next.feed(false, this.time - ago);
    this.next.feed(true, this.time - ago);
  }

  reset(): void {
    this.down = this.active = false;
    this.heldFor = this.progress = this.count = 0;
    this.changedAt = -Infinity;
  }

  private run(): void {
    this.active = !!attempt(this.trigger, this);
    this.next.feed(this.active, this.time);
  }
}
