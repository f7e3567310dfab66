import type { BindingList } from '../../core/actions/binding';
import { axis, button, vector, type ActionDefinition } from '../../core/actions/definition';
import { properBinding, shapeOf } from '../../core/actions/grammar';
import type { ButtonOptions } from '../../core/actions/options';
import { Action, type ActionEvent } from '../../core/pipeline/action';
import type { Audience } from '../../core/pipeline/scene-events';
import type { InputHandle } from '../../core/pipeline/handle';
import type { TouchRecord } from '../../core/pointers/touch';
import { FUNCTION, INDEX, check, demand, oneOf } from '../../util/checks';
import { toArray } from '../../util/list';
import type { Scheduler } from './scheduler';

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

/** A scope's input. Each `on…` returns false, and does nothing, if that callback is already bound. */
export class InputScope {
  private bound: Bound[] = [];
  /** @internal */
  protected ended = false;

  /** @internal */
  constructor(
    /** @internal */ protected readonly host: ScopeHost,
    /** @internal */ protected readonly owner: object,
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
    const { audience } = this.host;
    const event = `touch${phase}` as const;
    return this.bind(audience, event, callback, (listener) => {
      audience.on(event, listener);
      return () => audience.off(event, listener);
    });
  }

  /** Ends the bindings of one callback, or without one, all of this owner's. */
  unbind(callback?: (argument: never) => void): void {
    const all = this.bound;
    this.bound = all.filter((it) => callback && it.callback !== callback);
    for (const it of all) if (!this.bound.includes(it)) it.unbind();
  }

  private bindNew(
    definition: ActionDefinition,
    player: number | undefined,
    event: ActionEvent,
    callback: (action: Action) => void,
  ): boolean {
    check('event', event, ACTION_EVENT);
    check('player', player ?? 0, INDEX);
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
    const isSame = (it: Bound): boolean =>
      it.what === what && it.event === event && it.callback === callback;
    if (this.ended || this.bound.some(isSame)) return false;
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
