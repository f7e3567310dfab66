import { reportUncaught } from '../../util/callbacks';

/** Sums of frame times fall a hair short of round numbers. */
export const SLACK = 1e-6;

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

/** One scene's tasks, on that scene's Clock, so that its pause and `timeScale` apply. */
export class Scheduler implements TaskTime {
  now = 0;
  private readonly tasks: Task[] = [];
  /** No task is due before this, so most frames look at none. */
  private earliest = Infinity;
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
    const limit = (this.now += delta * clock.timeScale) + SLACK;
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
      if (kept++ < i) tasks[kept - 1] = task;
      if (task.due < earliest) earliest = task.due;
    }
    if (kept < tasks.length) this.compactAt = 64 + 2 * (tasks.length = kept);
    this.earliest = earliest;
  }
}
