import { reportUncaught } from '../../util/callbacks';
import { MAX_CATCH_UP } from '../../util/feel';

/** Sums of frame times fall just short of round numbers, so a task may run this much early. */
const TOLERANCE = 1e-6;

export interface TaskTime {
  /** Game time, in milliseconds. */
  readonly now: number;
  /** Counts the game's steps. */
  readonly frame: number;
}

/** Something that runs on game time. */
export abstract class Task {
  /** The scheduler's time at which it next wants to run. */
  due = 0;
  stopped = false;

  /** It holds `name` in `names` until it stops. */
  constructor(
    private readonly names: Map<string, Task>,
    private readonly name: string,
  ) {
    names.set(name, this);
  }

  /** The time comes in an object, since passing a fraction to a function would allocate. */
  abstract run(time: TaskTime): void;

  stop(): void {
    if (this.stopped) return;
    this.stopped = true;
    this.names.delete(this.name);
  }
}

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
    const limit = time.now + TOLERANCE;
    if (limit - this.due >= MAX_CATCH_UP * interval) {
      this.due += (Math.floor((limit - this.due) / interval) + 1 - MAX_CATCH_UP) * interval;
    }
    for (let i = 0; i < MAX_CATCH_UP && this.due <= limit && !this.stopped; i++) {
      this.due += interval;
      callback();
    }
  }
}

/** One scene's tasks, on that scene's Clock, so that its pause and `timeScale` apply. */
export class Scheduler implements TaskTime {
  now = 0;
  private readonly tasks: Task[] = [];
  /** No task is due before this, so most frames look at none. */
  private earliest = Infinity;
  /** With more tasks than this, the next frame clears out the stopped ones. */
  private compactAt = 64;

  constructor(
    private readonly clock: Phaser.Time.Clock,
    private readonly steps: { readonly frame: number },
  ) {}

  get frame(): number {
    return this.steps.frame;
  }

  add(task: Task, delay: number): void {
    task.due = this.now + delay;
    this.earliest = Math.min(this.earliest, task.due);
    // Tasks that are stopped long before they are due must not pile up.
    if (this.tasks.push(task) > this.compactAt) {
      this.earliest = -Infinity;
      this.compactAt = 2 * this.tasks.length;
    }
  }

  update(_time: number, delta: number): void {
    const { clock, tasks } = this;
    if (clock.paused) return;
    const limit = (this.now += delta * clock.timeScale) + TOLERANCE;
    if (limit < this.earliest) return;
    // Tasks that callbacks start are added past this count, and wait for the next frame.
    const count = tasks.length;
    let kept = 0;
    let earliest = Infinity;
    for (let i = 0; i < tasks.length; i++) {
      const task = tasks[i];
      try {
        if (task.due <= limit && i < count && !task.stopped) task.run(this);
      } catch (error) {
        reportUncaught(error);
      }
      if (task.stopped) continue;
      tasks[kept++] = task;
      if (task.due < earliest) earliest = task.due;
    }
    if (kept < tasks.length) {
      tasks.length = kept;
      this.compactAt = 64 + 2 * kept;
    }
    this.earliest = earliest;
  }
}
