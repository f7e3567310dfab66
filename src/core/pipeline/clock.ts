import type { DeviceQueue } from '../devices/device-queue';

/** The pipeline's sense of time, and of what came before what. */
export class Clock {
  /** The current step's time. */
  now = 0;
  /** Counts steps. */
  frame = 0;
  /** The previous step's time. */
  previous = 0;
  /** The time of the event being processed, or else of the step. */
  eventTime = 0;
  /** Counts events as they are processed. */
  sequence = 0;
  draining = false;
  /** The scenes have had this frame's update. */
  betweenSteps = false;

  constructor(private readonly queue: DeviceQueue) {}

  /** The sequence number of the last event that happened before this moment. */
  get horizon(): number {
    return this.sequence + (this.draining ? 0 : this.queue.count);
  }
}
