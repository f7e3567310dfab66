import { SLACK, Task, type TaskTime } from './scheduler';

/** The most repeats that one long frame makes up for. The rest are skipped. */
const MAX_CATCH_UP = 10;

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
    const missed = Math.floor((time.now + SLACK - this.due) / interval) + 1;
    if (missed > MAX_CATCH_UP) this.due += (missed - MAX_CATCH_UP) * interval;
    for (let i = Math.min(missed, MAX_CATCH_UP); i > 0 && !this.stopped; i--) {
      this.due += interval;
      callback();
    }
  }
}
