import { EventSpan, type DeliveryCheck, type Dispatcher, type EventSink } from './dispatcher';
import { SafeEmitter } from './emitter';

/** The emitter behind one scene's `inputSystem.on`. */
export class SceneEvents
  extends SafeEmitter<Record<string, [payload: never]>>
  implements DeliveryCheck
{
  /** The number of the last event from before pointers reached it, or `Infinity` while they do not. @internal */
  since = Infinity;

  /** @internal */
  constructor(
    knownEvents: readonly string[],
    private readonly dispatcher: Dispatcher,
    /** Whether pointers reach the scene: false while it is paused or covered. */
    readonly shouldDeliver: () => boolean,
  ) {
    super(knownEvents);
  }

  /** Queues an event that goes out only if pointers still reach the scene by then. */
  post(event: string, payload: unknown, emitter: EventSink = this): void {
    this.dispatcher.post(emitter, event, payload, this);
  }

  /** The same for the events of something that lasts, such as a touch. */
  newSpan(emitter: EventSink = this): EventSpan {
    return new EventSpan(this.dispatcher, emitter, this);
  }
}

/** The emitters of all the scenes that have used the plugin since they started. */
export class SceneList {
  /** @internal */
  readonly all: SceneEvents[] = [];

  /** @internal */
  constructor(private readonly dispatcher: Dispatcher) {}

  hasListeners(event: string): boolean {
    for (let i = 0; i < this.all.length; i++) if (this.all[i].listenerCount(event)) return true;
    return false;
  }

  /** Queues an event for every scene, paused or not. */
  announce(event: string, payload?: unknown): void {
    for (let i = 0; i < this.all.length; i++) {
      if (this.all[i].listenerCount(event)) this.dispatcher.post(this.all[i], event, payload);
    }
  }
}
