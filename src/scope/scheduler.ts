import { reportUncaught } from '../util/callbacks';

/** Something that runs on game time. */
export abstract class Task {
  /** The scheduler's time at which it next wants to run. */
  due = 0;
  stopped = false;

  constructor(
    /** Frees its name. */
    private readonly onStop: () => void,
  ) {}

  abstract run(now: number): void;

  stop(): void {
    if (this.stopped) return;
    this.stopped = true;
    this.onStop();
  }
}

/** One scene's tasks, on that scene's Clock, so that its pause and `timeScale` apply. */
export class Scheduler {
  now = 0;
  private readonly tasks: Task[] = [];
  private readonly due: Task[] = [];
  /** No task is due before this, so most frames look at none. */
  private earliest = Infinity;
  private compactAt = 64;

  constructor(private readonly clock: Phaser.Time.Clock) {}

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
    const { clock, tasks, due } = this;
    if (clock.paused) return;
    const now = (this.now += delta * clock.timeScale);
    // Sums of frame times fall a hair short of round numbers.
    const limit = now + 1e-6;
    if (limit < this.earliest) return;
    let kept = 0;
    let count = 0;
    let earliest = Infinity;
    for (let i = 0; i < tasks.length; i++) {
      const task = tasks[i];
      if (task.stopped) continue;
      tasks[kept++] = task;
      if (task.due <= limit) due[count++] = task;
      else if (task.due < earliest) earliest = task.due;
    }
    if (kept < tasks.length) this.compactAt = 64 + 2 * (tasks.length = kept);
    this.earliest = earliest;
    for (let i = 0; i < count; i++) {
      const task = due[i];
      try {
        if (!task.stopped) task.run(limit);
      } catch (error) {
        reportUncaught(error);
      }
      if (task.due < this.earliest) this.earliest = task.due;
    }
  }
}
