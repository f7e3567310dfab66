import { EventEmitter } from 'eventemitter3';
import { reportUncaught } from '../../util/callbacks';
import { FUNCTION, check } from '../../util/checks';
import { knownName } from '../../util/names';

type Callback = (this: unknown, payload: unknown) => void;

/** One wrapper for each listener, so that `off` finds what `on` added. */
const wrappers = new WeakMap<object, Callback>();
const originals = new WeakMap<object, Callback>();

function guarded<L>(listener: L): L {
  check('listener', listener, FUNCTION);
  const original = listener as Callback;
  if (!wrappers.has(original)) {
    const wrapper: Callback = function (payload) {
      try {
        original.call(this, payload);
      } catch (error) {
        reportUncaught(error);
      }
    };
    wrappers.set(original, wrapper);
    originals.set(wrapper, original);
  }
  return wrappers.get(original) as L;
}

type Name<Events extends object> = EventEmitter.EventNames<Events>;
type Handler<Events extends object, E extends Name<Events>> = EventEmitter.EventListener<Events, E>;

/**
 * An emitter that refuses a misspelt event. A listener that throws is reported as uncaught, and the
 * other listeners still get the event. Each event has at most one argument.
 */
export class SafeEmitter<Events extends object> extends EventEmitter<Events> {
  constructor(
    private readonly knownEvents: readonly string[],
    /** What an error calls an event. */
    private readonly noun = 'event',
  ) {
    super();
  }

  override on<E extends Name<Events>>(
    event: E,
    listener: Handler<Events, E>,
    context?: unknown,
  ): this {
    knownName(this.noun, event as string, this.knownEvents);
    return super.on(event, guarded(listener), context);
  }

  override once<E extends Name<Events>>(
    event: E,
    listener: Handler<Events, E>,
    context?: unknown,
  ): this {
    knownName(this.noun, event as string, this.knownEvents);
    return super.once(event, guarded(listener), context);
  }

  override addListener<E extends Name<Events>>(
    event: E,
    listener: Handler<Events, E>,
    context?: unknown,
  ): this {
    return this.on(event, listener, context);
  }

  override off<E extends Name<Events>>(
    event: E,
    listener?: Handler<Events, E>,
    context?: unknown,
    once?: boolean,
  ): this {
    return this.removeListener(event, listener, context, once);
  }

  override removeListener<E extends Name<Events>>(
    event: E,
    listener?: Handler<Events, E>,
    context?: unknown,
    once?: boolean,
  ): this {
    const wrapper = listener && (wrappers.get(listener) as typeof listener | undefined);
    return super.removeListener(event, wrapper ?? listener, context, once);
  }

  override listeners<E extends Name<Events>>(event: E): Handler<Events, E>[] {
    return super.listeners(event).map((it) => originals.get(it) as typeof it);
  }
}
