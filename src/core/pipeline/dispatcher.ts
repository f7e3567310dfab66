import { attempt, emitSafely, type Emitter } from '../../util/callbacks';
import type { Admission } from './admission';

interface Entry {
  admits: Admission | undefined;
  target: Emitter | (() => void) | undefined;
  event: string;
  payload: unknown;
}

/**
 * Holds events back until the state behind them is whole, then delivers them one at a time, in
 * order. That is what lets a callback do anything.
 */
export class Dispatcher {
  /** While set, `flush` leaves delivery to whoever set it. */
  busy = false;
  private readonly entries: Entry[] = [];
  private count = 0;
  private next = 0;

  get pending(): boolean {
    return this.next < this.count;
  }

  /** Queues an event for an emitter, or a function to call. */
  post(target: Emitter | (() => void), event = '', payload?: unknown, admits?: Admission): void {
    const entry = (this.entries[this.count++] ??= { admits, target, event, payload });
    entry.admits = admits;
    entry.target = target;
    entry.event = event;
    entry.payload = payload;
  }

  /** Takes back the undelivered events that were posted with this admission. */
  withdraw(admits: Admission): void {
    for (let i = this.next; i < this.count; i++) {
      if (this.entries[i].admits === admits) this.entries[i].target = undefined;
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

  deliver(): void {
    while (this.next < this.count) {
      const entry = this.entries[this.next++];
      const { admits, target, event, payload } = entry;
      entry.admits = entry.target = entry.payload = undefined;
      if (typeof target === 'function') attempt(target);
      else if (target && admits?.(event, payload) !== false) emitSafely(target, event, payload);
    }
    this.next = this.count = 0;
  }
}
