import type { CaptureListener } from '../actions/rebinding/capture';
import type { Pipeline } from './pipeline';
import type { Signal } from './signal';

/** Lends every press to a rebinding capture, so that none of them does anything else. */
export class PressCapture {
  private listener: CaptureListener | undefined;
  private held: Signal[] = [];
  private since = 0;
  private startedAt: number | undefined;

  constructor(private readonly pipeline: Pipeline) {
    pipeline.processor.interceptors.push((signal) => this.intercept(signal));
  }

  get active(): boolean {
    return !!this.listener;
  }

  /** Returns the function that ends it. Only one capture runs at a time. */
  start(listener: CaptureListener): (then: () => void) => void {
    const { pipeline } = this;
    this.cancel();
    this.listener = listener;
    this.held = [];
    this.since = pipeline.clock.horizon;
    this.startedAt = undefined;
    pipeline.refresh();
    return (then) => {
      pipeline.dispatcher.post(() => {
        if (this.listener === listener) this.listener = undefined;
        pipeline.refresh();
        then();
      });
      pipeline.dispatcher.flush();
    };
  }

  cancel(): void {
    this.listener?.cancel();
  }

  tick(): void {
    if (!this.listener) return;
    const { now } = this.pipeline.clock;
    this.noticeReleases();
    this.listener.wait(now - (this.startedAt ??= now));
  }

  private intercept(signal: Signal): string | undefined {
    if (!this.listener) return;
    if (signal.pressedAt > this.since && !signal.source.virtual) {
      this.noticeReleases();
      this.held.push(signal);
      this.listener.press(signal.control, signal.source.player);
    }
    return 'capture';
  }

  private noticeReleases(): void {
    for (const signal of this.held) if (!signal.down) this.listener?.release(signal.control);
    this.held = this.held.filter((signal) => signal.down);
  }
}
