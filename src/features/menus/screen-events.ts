import type { Dispatcher } from '../../core/pipeline/dispatcher';
import { emitSafely, type Emitter } from '../../util/callbacks';

/** Turns the changes in a screen's state into `open`, `activate`, `deactivate` and `close`. */
export class ScreenNews {
  /** As of the last `follow`. */
  active = false;
  /** What the next `close` carries. */
  result: unknown;
  private open = false;
  /** Events that are waiting for their turn in the dispatcher. */
  private readonly waiting: [event: string, payload: unknown][] = [];

  constructor(
    private readonly screen: Emitter,
    private readonly dispatcher: Dispatcher,
  ) {}

  follow(open: boolean, active: boolean): void {
    if (open && !this.open) this.post('open', this.screen);
    if (active !== this.active) this.post(active ? 'activate' : 'deactivate', this.screen);
    if (!open && this.open) this.post('close', this.result);
    this.open = open;
    this.active = active;
    this.result = undefined;
  }

  /** Delivers what is waiting, ahead of its turn. */
  tellAll(): void {
    while (this.waiting.length) this.tellNext();
  }

  private post(event: string, payload: unknown): void {
    this.waiting.push([event, payload]);
    this.dispatcher.post(() => this.tellNext());
  }

  private tellNext(): void {
    if (this.waiting.length) emitSafely(this.screen, ...this.waiting.shift()!);
  }
}
