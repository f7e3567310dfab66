import { control } from '../devices/controls';
import type { Pipeline } from '../pipeline/pipeline';
import { PointerReporter } from './pointer-events';
import type { Contender } from './pointers';
import { Source, type Signal } from '../pipeline/device';
import type { TouchRecord } from './touch';

/** The game's share of pointers that nothing else owns: `Touch.Press`, and the pointer events. */
export class GamePointer implements Contender {
  readonly name = 'game';
  readonly shares = true;
  readonly reporter: PointerReporter;
  /** Has a touch on the bare part of a menu, where only the menu's bindings can hear it. */
  readonly backdrop: Contender = {
    name: 'screen',
    begin: (touch) => this.press(touch),
    end: (touch) => this.lift(touch, false),
    cancel: (touch) => this.lift(touch, true),
  };
  private readonly presses = new Map<TouchRecord, Signal>();

  constructor(private readonly pipeline: Pipeline) {
    this.reporter = new PointerReporter(pipeline);
  }

  isLive(): boolean {
    return this.pipeline.pointersReachGame;
  }

  begin(touch: TouchRecord): void {
    // While a stick is making up its mind, it is too early to call this a press.
    if (touch.contenders.every((contender) => contender.shares)) this.press(touch);
    this.reporter.touchBegin(touch);
  }

  tick(touch: TouchRecord): void {
    if (touch.dx || touch.dy) this.reporter.touchMove(touch);
  }

  end(touch: TouchRecord): void {
    if (!this.presses.has(touch)) this.press(touch);
    this.lift(touch, false);
    this.reporter.end(touch, false);
  }

  cancel(touch: TouchRecord): void {
    this.lift(touch, true);
    this.reporter.end(touch, true);
    if (!touch.isMouse) return;
    const { intake, processor, matcher } = this.pipeline;
    for (const signal of matcher.held) {
      if (signal.source === intake.mouse && !signal.control.analog) processor.abandon(signal);
    }
  }

  private press(touch: TouchRecord): void {
    if (touch.isMouse) return;
    const signal = new Source('touch').signal(control('Touch.Press'));
    this.presses.set(touch, signal);
    this.pipeline.processor.set(signal, 1);
  }

  private lift(touch: TouchRecord, cancelled: boolean): void {
    const signal = this.presses.get(touch);
    this.presses.delete(touch);
    if (signal && cancelled) this.pipeline.processor.cancel(signal);
    else if (signal) this.pipeline.processor.set(signal, 0);
  }
}
