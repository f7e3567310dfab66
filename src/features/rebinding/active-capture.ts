import { CANCELLED, type CaptureListener, type Heard } from './capture-listener';
import type { Pipeline } from '../../core/pipeline/pipeline';
import type { Signal } from '../../core/pipeline/device';

/** Whether this is the lesser half of a stick that is pushed at a slant. */
function isSlant({ control, source, x }: Signal): boolean {
  const stick = source.signal(control.root);
  return control.analog && x < Math.max(Math.abs(stick.x), Math.abs(stick.y));
}

/** Lends every press to a rebinding capture, so that none of them does anything else. */
export class PressCapture {
  /** Until the game has had the result, the input around the captured press is withheld too. */
  private lender: CaptureListener | undefined;
  private listener: CaptureListener | undefined;
  private owner: object | undefined;
  private held: Signal[] = [];
  private since = 0;
  private startedAt: number | undefined;

  constructor(private readonly pipeline: Pipeline) {
    pipeline.processor.interceptors.unshift((signal) => this.intercept(signal));
  }

  get active(): boolean {
    return !!this.lender;
  }

  /** Only one capture runs at a time, so this cancels the one before. */
  start(listener: CaptureListener, owner: object | undefined): void {
    const { pipeline } = this;
    const { signal } = listener.options;
    if (signal?.aborted) return listener.finish(CANCELLED);
    pipeline.dispatcher.batch(() => {
      this.cancel();
      signal?.addEventListener('abort', this.cancel);
      this.lender = this.listener = listener;
      this.owner = owner;
      this.held = [];
      this.since = pipeline.clock.horizon;
      this.startedAt = undefined;
      pipeline.refresh();
    });
  }

  readonly cancel = (): void => this.end(CANCELLED);

  /** Cancels a capture that is `owner`'s. One that is nobody's may be, and so is cancelled too. */
  cancelFor(owner: object): void {
    if ((this.owner ?? owner) === owner) this.cancel();
  }

  tick(): void {
    if (!this.listener) return;
    const { now } = this.pipeline.clock;
    this.noticeReleases();
    this.end(this.listener?.wait(now - (this.startedAt ??= now)));
  }

  private intercept(signal: Signal): string | undefined {
    if (!this.active) return;
    if (signal.pressedAt > this.since && !signal.source.virtual && !isSlant(signal)) {
      this.noticeReleases();
      this.held.push(signal);
      this.end(this.listener?.press(signal.control, signal.source.player));
    }
    return 'capture';
  }

  private noticeReleases(): void {
    for (const { down, control, pressedAt } of this.held) {
      if (!down) this.end(this.listener?.release(control, pressedAt < 0));
    }
    this.held = this.held.filter((signal) => signal.down);
  }

  private end(heard: Heard | undefined): void {
    const { listener, pipeline } = this;
    if (!heard || !listener) return;
    this.listener = undefined;
    listener.options.signal?.removeEventListener('abort', this.cancel);
    pipeline.dispatcher.post(() => {
      if (this.lender === listener) this.lender = undefined;
      listener.finish(heard);
      pipeline.refresh();
    });
    pipeline.dispatcher.flush();
  }
}
