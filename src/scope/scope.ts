import type { BindingList } from '../actions/binding';
import { axis, button, vector, type ActionDefinition } from '../actions/definition';
import { properBinding, shapeOf } from '../actions/grammar';
import type { ButtonOptions } from '../actions/options';
import { Action, type ActionEvent } from '../pipeline/action';
import type { InputHandle } from '../pipeline/handle';
import type { Audience } from '../pipeline/pipeline';
import type { TouchRecord } from '../pipeline/touch';
import { DURATION, FUNCTION, POSITIVE, check, oneOf } from '../util/errors';
import { toArray } from '../util/list';
import { Coroutine, type Routine } from './coroutine';
import type { Scheduler, Task } from './scheduler';
import { Timer } from './timer';

const ACTION_EVENT = oneOf('press', 'release', 'cancel', 'holding', 'change', 'progress');

/** What a scope needs from its scene. */
export interface ScopeHost {
  readonly audience: Audience;
  scheduler(): Scheduler;
  use(action: ActionDefinition, player: number | undefined): InputHandle;
}

/** Options for `scope.onKey`: a button's options, and these. */
export interface KeyOptions extends ButtonOptions {
  /** @defaultValue 'press' */
  event?: ActionEvent;
  /** Hears only this player's devices. */
  player?: number;
}

interface Bound {
  what: unknown;
  event: string;
  callback: unknown;
  unbind(): void;
}

/**
 * Bindings and tasks that end when their owner is destroyed or its scene stops. Callbacks get the
 * owner as `this`. Each `on…` returns false, and does nothing, if that callback is already bound.
 */
export class Scope {
  private bound: Bound[] = [];
  private readonly tasks = new Map<string, Task>();
  private ended = false;

  /** @internal */
  constructor(
    private readonly host: ScopeHost,
    private readonly owner: object,
  ) {}

  /** Calls back on a key, a chord or any other button binding. */
  onKey(
    bindings: BindingList,
    callback: (action: Action) => void,
    { event = 'press', player, ...options }: KeyOptions = {},
  ): boolean {
    return this.bindNew(button(bindings, options), player, event, callback);
  }

  /** Calls back when the value of an axis or a vector changes: an action's, or that of bindings. */
  onAxis(source: Action | BindingList, callback: (action: Action) => void): boolean {
    if (source instanceof Action) return this.onAction(source, callback, 'change');
    const isVector = toArray(source).every((it) => shapeOf(properBinding(it)) === 'vector');
    return this.bindNew((isVector ? vector : axis)(source), undefined, 'change', callback);
  }

  /** Calls back on one of an action's events. */
  onAction(
    action: Action,
    callback: (action: Action) => void,
    event: ActionEvent = 'press',
  ): boolean {
    check('action', action, [
      (it) => it instanceof Action,
      'a live action, from inputSystem.use(map).actions',
    ]);
    check('event', event, ACTION_EVENT);
    return this.bind(action, event, callback, (listener) => {
      action.on(event, listener);
      return () => action.off(event, listener);
    });
  }

  /** Calls back for touches that nothing else owns. */
  onTouch(
    phase: 'begin' | 'move' | 'end' | 'cancel',
    callback: (touch: TouchRecord) => void,
  ): boolean {
    check('phase', phase, oneOf('begin', 'move', 'end', 'cancel'));
    const { audience } = this.host;
    const event = `touch${phase}` as const;
    return this.bind(audience, event, callback, (listener) => {
      audience.on(event, listener);
      return () => audience.off(event, listener);
    });
  }

  /** Ends the bindings of one callback, or without one, all of this owner's. */
  unbind(callback?: (argument: never) => void): void {
    const ending = this.bound.filter((it) => !callback || it.callback === callback);
    this.bound = this.bound.filter((it) => !ending.includes(it));
    for (const { unbind } of ending) unbind();
  }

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
    check('routine', routine, FUNCTION);
    if (this.ended || this.tasks.has(name)) return false;
    const generator = routine.call(this.owner);
    check('routine', generator, [
      () => Symbol.iterator in Object(generator),
      'a generator: function* () { … }',
    ]);
    const task = new Coroutine(() => this.tasks.delete(name), generator);
    this.start(name, task, 0).run(task.due);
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

  private startTimer(name: string, delay: number, interval: number, callback: () => void): boolean {
    check('delay', delay, DURATION);
    check('callback', callback, FUNCTION);
    if (this.ended || this.tasks.has(name)) return false;
    this.start(
      name,
      new Timer(() => this.tasks.delete(name), callback.bind(this.owner), interval),
      delay,
    );
    return true;
  }

  private start(name: string, task: Task, delay: number): Task {
    this.tasks.set(name, task);
    this.host.scheduler().add(task, delay);
    return task;
  }

  private bindNew(
    definition: ActionDefinition,
    player: number | undefined,
    event: ActionEvent,
    callback: (action: Action) => void,
  ): boolean {
    check('event', event, ACTION_EVENT);
    return this.bind(JSON.stringify([definition.defaults, player]), event, callback, (listener) => {
      const handle = this.host.use(definition, player);
      handle.actions.action.on(event, listener);
      return () => handle.destroy();
    });
  }

  private bind<T>(
    what: unknown,
    event: string,
    callback: (argument: T) => void,
    listen: (listener: (argument: T) => void) => () => void,
  ): boolean {
    check('callback', callback, FUNCTION);
    if (
      this.ended ||
      this.bound.some((it) => it.what === what && it.event === event && it.callback === callback)
    )
      return false;
    let live = true;
    // An emitter finishes its round even for a listener that was removed during it.
    const stopListening = listen((argument) => live && callback.call(this.owner, argument));
    const unbind = (): void => {
      live = false;
      stopListening();
    };
    this.bound.push({ what, event, callback, unbind });
    return true;
  }
}
