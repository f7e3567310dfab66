import { Action } from '../../feature';
import { attempt } from '../../util/callbacks';
import { DURATION, INDEX } from '../../util/checks';
import { quote } from '../../util/names';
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
  /** `outcome` means the press of an action, or the result of a promise. */
  private awaits: 'time' | 'frames' | 'outcome' | (() => unknown) = 'time';
  private outcome: { value?: unknown; error?: unknown } | undefined;
  private framesLeft = 0;
  /** The frame on which it began to count frames. */
  private frame = 0;
  /** Looked up once. Each `function*` has its own prototype, so finding `next` on every frame is slow. */
  private readonly next: ReturnType<Routine>['next'];
  private running = false;
  private stopListening: (() => void) | undefined;

  constructor(
    names: Map<string, Task>,
    name: string,
    private readonly generator: ReturnType<Routine>,
  ) {
    super(names, name);
    this.next = generator.next;
  }

  run(time: TaskTime): void {
    const { generator } = this;
    this.running = true;
    try {
      if (!this.isReady(time) || this.stopped) return;
      // A timed wait counts from when the last one was due, so that a loop does not drift.
      if (this.awaits !== 'time') this.due = time.now;
      const { outcome } = this;
      this.outcome = undefined;
      const { done, value } =
        outcome && 'error' in outcome
          ? generator.throw(outcome.error)
          : this.next.call(generator, outcome?.value);
      if (done) this.stop();
      else if (!this.stopped) this.waitFor(value ?? NEXT_FRAME, time);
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
    this.stopListening?.();
    attempt(() => this.generator.return(undefined));
  }

  private isReady(time: TaskTime): unknown {
    const { awaits } = this;
    if (typeof awaits === 'function') return awaits();
    // A coroutine started by an input callback must not count the update of that same frame.
    if (awaits === 'frames') return time.frame > this.frame && --this.framesLeft <= 0;
    return awaits === 'time' || this.outcome;
  }

  private waitFor(wait: NonNullable<Wait>, time: TaskTime): void {
    if (typeof wait === 'number' && DURATION[0](wait)) {
      this.awaits = 'time';
      this.due = Math.max(this.due + wait, time.now - wait);
    } else if (typeof wait === 'function') this.awaits = wait;
    else if (typeof wait === 'object' && (wait instanceof Action || 'then' in wait))
      this.listenTo(wait);
    else if (typeof wait === 'object' && INDEX[0](wait.frames)) {
      this.awaits = 'frames';
      this.framesLeft = wait.frames;
      this.frame = time.frame;
    } else {
      throw new Error(
        `A coroutine can yield milliseconds, { frames }, a function, an action or a promise, not ${quote(wait)}.`,
      );
    }
  }

  /** Not part of `waitFor`, where its closures would make every kind of wait allocate. */
  private listenTo(source: Action | PromiseLike<unknown>): void {
    const resolve = (value: unknown): void => void (this.outcome = { value });
    this.awaits = 'outcome';
    if (source instanceof Action) {
      source.once('press', resolve);
      this.stopListening = (): void => void source.off('press', resolve);
    } else source.then(resolve, (error) => (this.outcome = { error }));
  }
}
