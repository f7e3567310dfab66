import { SLOP } from '../../util/feel';
import { remove } from '../../util/list';
import { length } from '../../util/math';
import type { DeviceEvent } from '../devices/device-queue';
import type { Clock } from '../pipeline/clock';
import type { EventSpan } from '../pipeline/dispatcher';
import type { MouseState, PointerEvents } from '../pipeline/events';
import type { SceneEvents, SceneList } from '../pipeline/scene-events';
import type { Pointers } from './pointers';
import type { TouchRecord } from './touch';

const DOUBLE_CLICK_TIME = 400;

/** A press that a scene has been told of, and that has not ended. */
interface OpenPress {
  scene: SceneEvents;
  span: EventSpan;
  /** A touch, or a mouse button's number. */
  pressed: TouchRecord | number;
  mouse?: MouseState;
}

function mouseStateOf({ x, y, dx, dy, button }: DeviceEvent): MouseState {
  return { x, y, dx, dy, button, cancelled: false };
}

/** Posts `touchbegin`, `mousedown` and the rest, for the pointers that the game owns. */
export class PointerEventPoster {
  private readonly open: OpenPress[] = [];
  private moved: MouseState | undefined;
  private lastClick: (MouseState & { time: number }) | undefined;

  constructor(
    private readonly scenes: SceneList,
    private readonly clock: Clock,
    private readonly pointers: Pointers,
  ) {}

  touchBegin(touch: TouchRecord): void {
    for (const scene of this.hearingScenes()) this.begin(scene, touch);
  }

  touchMove(touch: TouchRecord): void {
    for (let i = 0; i < this.open.length; i++) {
      const { scene, span, pressed } = this.open[i];
      if (pressed === touch && scene.listenerCount('touchmove'))
        span.post('during', 'touchmove', touch);
    }
  }

  mouseDown(event: DeviceEvent): void {
    const { lastClick: last } = this;
    const time = this.clock.eventTime;
    for (const scene of this.hearingScenes()) this.begin(scene, event.button, mouseStateOf(event));
    const isDouble =
      last?.button === event.button &&
      time - last.time < DOUBLE_CLICK_TIME &&
      length(event.x - last.x, event.y - last.y) < SLOP * this.pointers.pixelSize;
    if (isDouble) this.postToAll('doubleclick', event);
    this.lastClick = isDouble ? undefined : { ...mouseStateOf(event), time };
  }

  /** The state that it posts is reused, so deliver it before the next move. */
  mouseMove(event: DeviceEvent): void {
    const { all } = this.scenes;
    for (let i = 0; i < all.length; i++) {
      if (!all[i].listenerCount('mousemove')) continue;
      const moved = (this.moved ??= mouseStateOf(event));
      moved.x = event.x;
      moved.y = event.y;
      moved.dx = event.dx;
      moved.dy = event.dy;
      all[i].post('mousemove', moved);
    }
  }

  postToAll(name: keyof PointerEvents, event: DeviceEvent): void {
    for (const scene of this.hearingScenes()) scene.post(name, mouseStateOf(event));
  }

  /** Cancelling the mouse's touch cancels its buttons too. */
  end(pressed: TouchRecord | number, cancelled: boolean): void {
    const allButtons = cancelled && (pressed as TouchRecord).isMouse;
    for (const press of [...this.open]) {
      if (press.pressed === pressed || (allButtons && press.mouse)) this.close(press, cancelled);
    }
  }

  /** Notes when each scene starts to hear, and cancels the presses of those that have stopped. */
  refresh(): void {
    for (const scene of this.scenes.all)
      scene.since = scene.shouldDeliver()
        ? Math.min(scene.since, this.clock.lastEventId)
        : Infinity;
    for (let i = this.open.length - 1; i >= 0; i--) {
      if (!this.open[i].scene.shouldDeliver()) this.close(this.open[i], true);
    }
  }

  reset(): void {
    while (this.open.length) this.close(this.open[0], true);
    this.lastClick = undefined;
  }

  private begin(scene: SceneEvents, pressed: TouchRecord | number, mouse?: MouseState): void {
    const span = scene.newSpan();
    this.open.push({ scene, span, pressed, mouse });
    span.post('begin', mouse ? 'mousedown' : 'touchbegin', mouse ?? pressed);
  }

  private close(press: OpenPress, cancelled: boolean): void {
    const { span, pressed, mouse } = press;
    const { x, y } = this.pointers.position;
    remove(this.open, press);
    if (mouse) span.post('end', 'mouseup', Object.assign(mouse, { x, y, cancelled }));
    else span.post('end', cancelled ? 'touchcancel' : 'touchend', pressed);
  }

  private hearingScenes(): SceneEvents[] {
    return this.scenes.all.filter(({ since }) => this.clock.eventId > since);
  }
}
