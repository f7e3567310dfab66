import {
  Action,
  axis,
  button,
  properBinding,
  shapeOf,
  vector,
  type ActionDefinition,
  type ActionEvent,
  type BindingList,
  type ButtonOptions,
  type SceneInput,
  type TouchRecord,
} from '../../feature';
import {
  DURATION,
  FUNCTION,
  INDEX,
  POSITIVE,
  check,
  demand,
  oneOf,
  typed,
} from '../../util/checks';
import { toArray } from '../../util/list';
import { Coroutine, type Routine } from './coroutine';
import { Timer, type Scheduler, type Task } from './scheduler';

const ACTION_EVENT = oneOf('press', 'release', 'cancel', 'holding', 'change', 'progress');
const NAME = typed('string', 'a name such as "reload"');

/** Options for `scope.onKey`: a button's options, and these. */
export interface KeyOptions extends ButtonOptions {
  /** @defaultValue 'press' */
  event?: ActionEvent;
  /** Hears only this player's devices. */
  player?: number;
}

interface Subscription {
  source: unknown;
  event: string;
  callback: unknown;
  unbind(): void;
}

/**
 * Bindings and tasks that end when their owner is destroyed or its scene stops. Callbacks get the
 * owner as `this`. Each `on…` returns false, and does nothing, if that callback is already bound.
 */
export class Scope {
  private subscriptions: Subscription[] = [];
  private readonly tasks = new Map<string, Task>();
  private ended = false;

  /** @internal */
  constructor(
    private readonly scene: SceneInput,
    private readonly scheduler: () => Scheduler,
    private readonly owner: object,
  ) {}

  /** Calls back on a key, a chord or any other button binding. */
  onKey(
    bindings: BindingList,
    callback: (action: Action) => void,
    { event = 'press', player, ...options }: KeyOptions = {},
  ): boolean {
    return this.bindNewAction(button(bindings, options), player, event, callback);
  }

  /** Calls back when the value of an axis or a vector changes: an action's, or that of bindings. */
  onAxis(source: Action | BindingList, callback: (action: Action) => void): boolean {
    if (source instanceof Action) return this.onAction(source, callback, 'change');
    const isVector = toArray(source).every((it) => shapeOf(properBinding(it)) === 'vector');
    return this.bindNewAction((isVector ? vector : axis)(source), undefined, 'change', callback);
  }

  /** Calls back on one of an action's events. */
  onAction(
    action: Action,
    callback: (action: Action) => void,
    event: ActionEvent = 'press',
  ): boolean {
    demand(
      action instanceof Action,
      'action',
      'a live action, from inputSystem.use(map).actions',
      action,
    );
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
    const { events } = this.scene;
    const event = `touch${phase}` as const;
    return this.bind(events, event, callback, (listener) => {
      events.on(event, listener);
      return () => events.off(event, listener);
    });
  }

  /** Ends the bindings of one callback, or without one, all of this owner's. */
  unbind(callback?: (argument: never) => void): void {
    const all = this.subscriptions;
    this.subscriptions = all.filter((it) => callback && it.callback !== callback);
    for (const it of all) if (!this.subscriptions.includes(it)) it.unbind();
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
    if (!this.canStart(name, routine)) return false;
    const generator = routine.call(this.owner);
    const isGenerator = !!generator?.throw && Symbol.iterator in generator;
    demand(isGenerator, 'routine', 'a generator: function* () { … }', generator);
    const task = new Coroutine(this.tasks, name, generator);
    const scheduler = this.scheduler();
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
    this.scheduler().add(timer, delay);
    return true;
  }

  private bindNewAction(
    definition: ActionDefinition,
    player: number | undefined,
    event: ActionEvent,
    callback: (action: Action) => void,
  ): boolean {
    check('event', event, ACTION_EVENT);
    check('player', player ?? 0, INDEX);
    return this.bind(JSON.stringify([definition.defaults, player]), event, callback, (listener) => {
      const handle = this.scene.use({ name: 'scope', actions: { action: definition } }, { player });
      handle.actions.action.on(event, listener);
      return () => handle.destroy();
    });
  }

  private bind<T>(
    source: unknown,
    event: string,
    callback: (argument: T) => void,
    listen: (listener: (argument: T) => void) => () => void,
  ): boolean {
    check('callback', callback, FUNCTION);
    const isSame = (it: Subscription): boolean =>
      it.source === source && it.event === event && it.callback === callback;
    if (this.ended || this.subscriptions.some(isSame)) return false;
    let live = true;
    // An emitter still calls a listener that was removed while the same event was going out.
    const stopListening = listen((argument) => live && callback.call(this.owner, argument));
    const unbind = (): void => {
      live = false;
      stopListening();
    };
    this.subscriptions.push({ source, event, callback, unbind });
    return true;
  }
}
