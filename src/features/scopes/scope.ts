import { DURATION, FUNCTION, POSITIVE, check, demand, typed } from '../../util/checks';
import { Coroutine, type Routine } from './coroutine';
import { InputScope } from './input-scope';
import type { Task } from './scheduler';
import { Timer } from './timer';

const NAME = typed('string', 'a name such as "reload"');

/**
 * Bindings and tasks that end when their owner is destroyed or its scene stops. Callbacks get the
 * owner as `this`.
 */
export class Scope extends InputScope {
  private readonly tasks = new Map<string, Task>();

  /** Calls back once, after `ms` of game time. False if that name is already running. */
  delay(name: string, ms: number, callback: () => void): boolean {
    return this.startTimer(name, ms, 0, callback);
  }

  /** Calls back after `delayMs`, then every `intervalMs`. False if that name is already running. */
  repeat(name: string, delayMs: number, intervalMs: number, callback: () => void): boolean {
    check('interval', intervalMs, POSITIVE);
    return this.startTimer(name, delayMs, intervalMs, callback);
  }

  /** Runs a generator function, at once up to its first `yield`. False if that name is running. */
  run(name: string, routine: Routine): boolean {
    if (!this.canStart(name, routine)) return false;
    const generator = routine.call(this.owner);
    const isGenerator = !!generator?.throw && Symbol.iterator in generator;
    demand(isGenerator, 'routine', 'a generator: function* () { … }', generator);
    const task = new Coroutine(this.tasks, name, generator);
    const scheduler = this.host.scheduler();
    scheduler.add(task, 0);
    task.run(scheduler);
    return true;
  }

  isRunning(name: string): boolean {
    return this.tasks.has(name);
  }

  /** Stops a task and frees its name at once. False if it was not running. */
  stop(name: string): boolean {
    const task = this.tasks.get(name);
    task?.stop();
    return !!task;
  }

  stopAll(): void {
    for (const task of [...this.tasks.values()]) task.stop();
  }

  /** After this, nothing can be bound or started. @internal */
  end(): void {
    this.ended = true;
    this.unbind();
    this.stopAll();
  }

  private canStart(name: string, callback: unknown): boolean {
    check('name', name, NAME);
    check('callback', callback, FUNCTION);
    return !this.ended && !this.tasks.has(name);
  }

  private startTimer(name: string, delay: number, interval: number, callback: () => void): boolean {
    if (!this.canStart(name, callback)) return false;
    check('delay', delay, DURATION);
    const timer = new Timer(this.tasks, name, callback.bind(this.owner), interval);
    this.host.scheduler().add(timer, delay);
    return true;
  }
}
