import type { DeviceQueue } from '../devices/device-queue';

/** Time in milliseconds, and the order of input events. */
export class Clock {
  /** The latest step's time. */
  now = 0;
  /** The time of the step before. */
  previous = 0;
  /** Counts steps. */
  frame = 0;
  /** The time of the event being processed, or else of the step. */
  eventTime = 0;
  /** Events are numbered as they are processed. This is the latest number. @internal */
  eventId = 0;
  /** The queue is being processed. @internal */
  draining = false;
  /** The scenes have had this frame's update, and the next frame has not begun. @internal */
  betweenFrames = false;

  /** @internal */
  constructor(private readonly queue: DeviceQueue) {}

  /**
   * The number of the last event that happened before this moment, even if it is still queued. Keep
   * it when you start listening, and pass it to `ControlState.pressedAfter`.
   */
  get lastEventId(): number {
    return this.eventId + (this.draining ? 0 : this.queue.count);
  }
}
