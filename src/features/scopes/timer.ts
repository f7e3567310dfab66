import { MAX_CATCH_UP } from '../../util/feel';
import { SLACK, Task, type TaskTime } from './scheduler';

/** Calls back once, or with an interval, again and again without drifting. */
export class Timer extends Task {
  constructor(
    names: Map<string, Task>,
    name: string,
    private readonly callback: () => void,
    private readonly interval: number,
  ) {
    super(names, name);
  }

  run(time: TaskTime): void {
    const { interval, callback } = this;
    if (!interval) {
      this.stop();
      return callback();
    }
    const limit = time.now + SLACK;
    if (limit - this.due >= MAX_CATCH_UP * interval) {
      this.due += (Math.floor((limit - this.due) / interval) + 1 - MAX_CATCH_UP) * interval;
    }
    for (let i = 0; i < MAX_CATCH_UP && this.due <= limit && !this.stopped; i++) {
      this.due += interval;
      callback();
    }
  }
}
