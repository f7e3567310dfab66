import { attempt } from '../../util/callbacks';

/** Where events can be sent: one of the plugin's emitters. */
export interface EventSink {
  emit(event: never, ...payload: never[]): unknown;
}

/** An event's place in something that lasts, such as a press or a pinch. */
type SpanPart = 'begin' | 'during' | 'end';

/** Decides, at the moment of delivery, whether a queued event still goes out. */
export interface DeliveryCheck {
  shouldDeliver(part?: SpanPart): boolean;
}

interface Entry {
  target: EventSink | (() => void) | undefined;
  event: string;
  payload: unknown;
  check: DeliveryCheck | undefined;
  part: SpanPart | undefined;
}

/**
 * Queues events until the state behind them is complete, then delivers them one at a time, in
 * order. So a callback never runs in the middle of a change, and may do anything.
 */
export class Dispatcher {
  /** While this is set, `flush` does nothing, and whoever set it delivers. @internal */
  busy = false;
  /** Reused, so that posting makes no garbage. Only the first `count` are current. */
  private readonly entries: Entry[] = [];
  private count = 0;
  private next = 0;

  /** @internal */
  get pending(): boolean {
    return this.next < this.count;
  }

  /** Queues an event for an emitter, or a function to call. */
  post(
    target: EventSink | (() => void),
    event = '',
    payload?: unknown,
    check?: DeliveryCheck,
    part?: SpanPart,
  ): void {
    const entry = (this.entries[this.count++] ??= { target, event, payload, check, part });
    entry.target = target;
    entry.event = event;
    entry.payload = payload;
    entry.check = check;
    entry.part = part;
  }

  /** Drops the undelivered events that were posted with this check. @internal */
  withdraw(check: DeliveryCheck): void {
    for (let i = this.next; i < this.count; i++) {
      if (this.entries[i].check === check) this.entries[i].target = undefined;
    }
  }

  /** Delivers what is queued, unless that is already going on further up the stack. */
  flush(): void {
    if (this.busy) return;
    this.busy = true;
    this.deliver();
    this.busy = false;
  }

  /** Runs `change`, and only then delivers what it queued. */
  batch(change: () => void): void {
    const { busy } = this;
    this.busy = true;
    try {
      change();
    } finally {
      this.busy = busy;
    }
    this.flush();
  }

  /** @internal */
  deliver(): void {
    while (this.next < this.count) {
      const entry = this.entries[this.next++];
      const { target, event, payload, check, part } = entry;
      entry.target = entry.payload = entry.check = undefined;
      if (typeof target === 'function') attempt(target);
      else if (target && check?.shouldDeliver(part) !== false)
        target.emit(event as never, payload as never);
    }
    this.next = this.count = 0;
  }
}

/**
 * Posts the events of something that lasts, so that listeners get exactly one end for each
 * beginning. If they have stopped hearing by the time the beginning is due, they get none of it.
 */
export class EventSpan implements DeliveryCheck {
  /** Listeners have had the beginning, and not yet the end. */
  isOpen = false;

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly emitter: EventSink,
    private readonly hearing?: DeliveryCheck,
  ) {}

  post(part: SpanPart, event: string, payload: unknown): void {
    this.dispatcher.post(this.emitter, event, payload, this, part);
  }

  /** Drops its undelivered events. If listeners had the beginning, it posts this end and returns true. */
  abort(event: string, payload: unknown): boolean {
    const { isOpen } = this;
    this.dispatcher.withdraw(this);
    this.isOpen = false;
    if (isOpen) this.dispatcher.post(this.emitter, event, payload);
    return isOpen;
  }

  shouldDeliver(part?: SpanPart): boolean {
    const { isOpen } = this;
    if (part === 'end') {
      this.isOpen = false;
      return isOpen;
    }
    const hears = this.hearing?.shouldDeliver() !== false;
    return part === 'begin' ? (this.isOpen = hears) : isOpen && hears;
  }
}
