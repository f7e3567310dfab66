import { Action } from '../pipeline/action';
import { attempt } from '../util/callbacks';
import { DURATION, INDEX } from '../util/checks';
import { quote } from '../util/names';
import { Task, type TaskTime } from './scheduler';

/**
 * What a coroutine can wait for: milliseconds, the next frame (nothing), `{ frames }`, a
 * condition, an action's next press, or a promise, whose value the `yield` then gives.
 */
export type Wait =
  | number
  | undefined
  | void
  | null
  | { frames: number }
  | (() => unknown)
  | Action
  | PromiseLike<unknown>;

/** A generator function. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a `yield` gives whatever its promise does
export type Routine = () => Generator<Wait, unknown, any>;

const NEXT_FRAME = { frames: 1 };

/** Steps a generator, one `yield` at a time. */
export class Coroutine extends Task {
  private isReady: (() => unknown) | undefined;
  private outcome: { value?: unknown; error?: unknown } = {};
  private running = false;
  private unlisten: (() => void) | undefined;

  constructor(
    names: Map<string, Task>,
    name: string,
    private readonly generator: ReturnType<Routine>,
  ) {
    super(names, name);
  }

  run(time: TaskTime): void {
    const { generator } = this;
    this.running = true;
    try {
      if (this.isReady && (!this.isReady() || this.stopped)) return;
      // A timed wait counts from when the last one was due, so that a loop does not drift.
      const from = this.isReady ? time.now : this.due;
      const { outcome } = this;
      this.outcome = {};
      this.isReady = undefined;
      const { done, value } =
        'error' in outcome ? generator.throw(outcome.error) : generator.next(outcome.value);
      if (done) this.stop();
      else if (!this.stopped) this.waitFor(value ?? NEXT_FRAME, from, time);
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      this.running = false;
      if (this.stopped) this.close();
    }
  }

  override stop(): void {
    if (this.stopped) return;
    super.stop();
    if (!this.running) this.close();
  }

  /** Runs its `finally` blocks. */
  private close(): void {
    this.unlisten?.();
    attempt(() => this.generator.return(undefined));
  }

  private waitFor(wait: NonNullable<Wait>, from: number, time: TaskTime): void {
    let ready = false;
    const settle = (outcome: Coroutine['outcome']): void => {
      this.outcome = outcome;
      ready = true;
    };
    this.isReady = (): boolean => ready;
    if (DURATION[0](wait)) {
      this.isReady = undefined;
      this.due = Math.max(from + (wait as number), time.now - (wait as number));
    } else if (typeof wait === 'function') this.isReady = wait;
    else if (wait instanceof Action) {
      const onPress = (value: Action): void => settle({ value });
      wait.once('press', onPress);
      this.unlisten = (): void => void wait.off('press', onPress);
    } else if (typeof wait === 'object' && 'then' in wait) {
      wait.then(
        (value) => settle({ value }),
        (error) => settle({ error }),
      );
    } else if (typeof wait === 'object' && INDEX[0](wait.frames)) {
      let { frames } = wait;
      // Input callbacks come before the scene's update, and what is left of their frame is none.
      const { frame } = time;
      this.isReady = (): boolean => time.frame > frame && --frames <= 0;
    } else {
      throw new Error(
        `A coroutine can yield milliseconds, { frames }, a function, an action or a promise, not ${quote(wait)}.`,
      );
    }
  }
}
