import { control } from '../devices/controls';
import type { DeviceEvent } from '../devices/device-queue';
import { length } from '../util/math';
import type { MouseState, PointerEvents } from './events';
import type { Audience, Pipeline } from './pipeline';
import { SLOP, type Contender } from './pointers';
import { Source, type Signal } from './signal';
import type { TouchRecord } from './touch';

const DOUBLE_CLICK_TIME = 400;

const stateOf = ({ x, y, dx, dy, button }: DeviceEvent): MouseState => ({ x, y, dx, dy, button });

/** The game's share of pointers that nothing else owns: `Touch.Press`, and the pointer events. */
export class GamePointer implements Contender {
  readonly name = 'game';
  readonly shares = true;
  /** Has a touch on the bare part of a menu, where only the menu's bindings can hear it. */
  readonly backdrop: Contender = {
    name: 'screen',
    begin: (touch) => this.press(touch),
    end: (touch) => this.lift(touch, false),
    cancel: (touch) => this.lift(touch, true),
  };
  private readonly presses = new Map<TouchRecord, Signal>();
  /** Who heard each touch begin, and each mouse button go down, and so is owed its end. */
  private readonly hearers = new Map<TouchRecord | number, Audience[]>();
  private readonly moved: MouseState = { x: 0, y: 0, dx: 0, dy: 0, button: 0 };
  private lastClick: (MouseState & { time: number }) | undefined;

  constructor(private readonly pipeline: Pipeline) {}

  isLive(touch: TouchRecord): boolean {
    const hearers = this.hearers.get(touch);
    for (let i = (hearers?.length ?? 0) - 1; i >= 0; i--) {
      if (!this.hears(hearers![i])) this.post(hearers!.splice(i, 1), 'touchcancel', touch);
    }
    return this.pipeline.pointersReachGame;
  }

  begin(touch: TouchRecord): void {
    // While a stick is making up its mind, it is too early to call this a press.
    if (touch.contenders.every((contender) => contender.shares)) this.press(touch);
    this.hearers.set(touch, this.tell('touchbegin', touch));
  }

  tick(touch: TouchRecord): void {
    if (touch.dx || touch.dy) this.post(this.hearers.get(touch), 'touchmove', touch);
  }

  end(touch: TouchRecord): void {
    if (!this.presses.has(touch)) this.press(touch);
    this.lift(touch, false);
    this.finish(touch, 'touchend', touch);
  }

  cancel(touch: TouchRecord): void {
    this.lift(touch, true);
    this.finish(touch, 'touchcancel', touch);
    if (touch.isMouse) {
      const { intake, processor } = this.pipeline;
      for (const signal of processor.matcher.held) {
        if (signal.source === intake.mouse && !signal.control.analog) processor.abandon(signal);
      }
    }
  }

  mouseDown(event: DeviceEvent): void {
    const { lastClick: last, pipeline } = this;
    const click = { ...stateOf(event), time: pipeline.clock.eventTime };
    this.hearers.set(event.button, this.tell('mousedown', click));
    const double =
      last?.button === click.button &&
      click.time - last.time < DOUBLE_CLICK_TIME &&
      length(click.x - last.x, click.y - last.y) < SLOP * pipeline.pointers.pixelSize;
    if (double) this.tell('doubleclick', click);
    this.lastClick = double ? undefined : click;
  }

  mouseUp(event: DeviceEvent): void {
    this.finish(event.button, 'mouseup', stateOf(event));
  }

  mouseMove(event: DeviceEvent): void {
    const { moved, pipeline } = this;
    for (let i = 0; i < pipeline.audiences.length; i++) {
      const audience = pipeline.audiences[i];
      if (!audience.listenerCount('mousemove') || !this.hears(audience)) continue;
      moved.x = event.x;
      moved.y = event.y;
      moved.dx = event.dx;
      moved.dy = event.dy;
      pipeline.dispatcher.post(audience, 'mousemove', moved);
    }
    // The state is reused, so it must go out before the next move overwrites it.
    pipeline.settle();
  }

  wheel(event: DeviceEvent): void {
    this.tell('wheel', stateOf(event));
  }

  reset(): void {
    this.hearers.clear();
  }

  private hears(audience: Audience): boolean {
    return !this.pipeline.refusal(audience.isRunning(), 0);
  }

  private tell(event: keyof PointerEvents, payload: unknown): Audience[] {
    const hearers = this.pipeline.audiences.filter((audience) => this.hears(audience));
    this.post(hearers, event, payload);
    return hearers;
  }

  private post(to: Audience[] | undefined, event: keyof PointerEvents, payload: unknown): void {
    for (let i = 0; to && i < to.length; i++) {
      if (to[i].listenerCount(event)) this.pipeline.dispatcher.post(to[i], event, payload);
    }
  }

  private finish(key: TouchRecord | number, event: keyof PointerEvents, payload: unknown): void {
    this.post(this.hearers.get(key), event, payload);
    this.hearers.delete(key);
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
