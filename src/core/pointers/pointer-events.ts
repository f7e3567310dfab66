import { MOUSE_ID } from '../devices/control-names';
import type { DeviceEvent } from '../devices/device-queue';
import { SLOP } from '../../util/feel';
import { remove } from '../../util/list';
import { length } from '../../util/math';
import type { Audience } from '../pipeline/scene-events';
import type { MouseState, PointerEvents } from '../pipeline/events';
import type { Pipeline } from '../pipeline/pipeline';
import type { TouchRecord } from './touch';

const DOUBLE_CLICK_TIME = 400;

/** A touch, or a mouse button's number. */
type Pressed = TouchRecord | number;

/** A scene that heard a press begin, and so is owed its end. */
interface Hearing {
  audience: Audience;
  pressed: Pressed;
  mouse?: MouseState;
}

function stateOf({ x, y, dx, dy, button }: DeviceEvent): MouseState {
  return { x, y, dx, dy, button, cancelled: false };
}

/** Tells the scenes about the pointers that nothing else owns. Each beginning gets one end. */
export class PointerReporter {
  private readonly hearings: Hearing[] = [];
  private moved: MouseState | undefined;
  private lastClick: (MouseState & { time: number }) | undefined;

  constructor(private readonly pipeline: Pipeline) {}

  touchBegin(touch: TouchRecord): void {
    for (const audience of this.hearers()) {
      this.hearings.push({ audience, pressed: touch });
      audience.tell('touchbegin', touch);
    }
  }

  touchMove(touch: TouchRecord): void {
    if (!this.pipeline.audiences.listenFor('touchmove')) return;
    for (let i = 0; i < this.hearings.length; i++) {
      const { audience, pressed } = this.hearings[i];
      if (pressed === touch) audience.tell('touchmove', touch);
    }
  }

  mouseDown(event: DeviceEvent): void {
    const { lastClick: last, pipeline } = this;
    const time = pipeline.clock.eventTime;
    for (const audience of this.hearers()) {
      const mouse = stateOf(event);
      this.hearings.push({ audience, pressed: event.button, mouse });
      audience.tell('mousedown', mouse);
    }
    const double =
      last?.button === event.button &&
      time - last.time < DOUBLE_CLICK_TIME &&
      length(event.x - last.x, event.y - last.y) < SLOP * pipeline.pointers.pixelSize;
    if (double) this.tellAll('doubleclick', event);
    this.lastClick = double ? undefined : { ...stateOf(event), time };
  }

  mouseMove(event: DeviceEvent): void {
    const { pipeline } = this;
    for (let i = 0; i < pipeline.audiences.all.length; i++) {
      const audience = pipeline.audiences.all[i];
      if (!audience.listenerCount('mousemove')) continue;
      const moved = (this.moved ??= stateOf(event));
      moved.x = event.x;
      moved.y = event.y;
      moved.dx = event.dx;
      moved.dy = event.dy;
      audience.tell('mousemove', moved);
    }
    // The state is reused, so it must go out before the next move overwrites it.
    pipeline.settle();
  }

  tellAll(name: keyof PointerEvents, event: DeviceEvent): void {
    for (const audience of this.hearers()) audience.tell(name, stateOf(event));
  }

  /** Cancelling the mouse's touch cancels its buttons too. */
  end(pressed: Pressed, cancelled: boolean): void {
    const allButtons = cancelled && (pressed as TouchRecord).id === MOUSE_ID;
    for (const hearing of [...this.hearings]) {
      if (hearing.pressed === pressed || (allButtons && hearing.mouse))
        this.close(hearing, cancelled);
    }
  }

  /** Cancels for the scenes that have stopped hearing. */
  review(): void {
    for (let i = this.hearings.length - 1; i >= 0; i--) {
      if (!this.hearings[i].audience.hearsPointers()) this.close(this.hearings[i], true);
    }
  }

  reset(): void {
    while (this.hearings.length) this.close(this.hearings[0], true);
    this.lastClick = undefined;
  }

  private close(hearing: Hearing, cancelled: boolean): void {
    const { audience, pressed, mouse } = hearing;
    const { pipeline } = this;
    remove(this.hearings, hearing);
    if (!mouse) return audience.tell(cancelled ? 'touchcancel' : 'touchend', pressed);
    const { x, y } = pipeline.intake.pointer;
    audience.tell('mouseup', Object.assign(mouse, { x, y, cancelled }));
  }

  private hearers(): Audience[] {
    return this.pipeline.audiences.all.filter((audience) => audience.hearsPointers());
  }
}
