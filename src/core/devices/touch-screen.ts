import { length, type Point } from '../../util/math';
import { enqueue, isOnGame, listen, watch, type DeviceHost } from './device-host';
import type { DeviceEventType } from './device-queue';

/** How long after a lift, and how near it in CSS pixels, the browser may replay it as a click. */
const EMULATION_TIME = 500;
const EMULATION_DISTANCE = 25;
/** More events than this means that the game is not stepping, so moves need not be kept apart. */
const BACKLOG = 200;

interface Finger extends Point {
  id: number;
  taken: boolean;
}

/** Chooses the touch events that count. */
export type TouchFilter = (event: TouchEvent, isStart: boolean) => boolean;

type TouchListener = (event: TouchEvent) => boolean;

const TYPES: Record<string, DeviceEventType> = {
  touchstart: 'down',
  touchend: 'up',
  touchcancel: 'abort',
};

/** Uses Touch Events, as Phaser does, so that both mean the same finger. */
export class TouchScreen {
  private readonly fingers = new Map<number, Finger>();
  /** Anywhere on the page, since the mouse is followed there too. */
  private lastLift: TouchEvent | undefined;
  private readonly onMove: TouchListener;

  constructor(
    private readonly host: DeviceHost,
    private readonly target: EventTarget,
  ) {
    this.onMove = this.listenTo(target, (event, isStart) => !isStart || isOnGame(host, event));
    watch(host, window, 'touchstart', (event) => {
      if (!event.composedPath().includes(host.canvas)) enqueue(host, event, 'touched');
    });
    watch(host, window, 'touchend', (event: TouchEvent) => (this.lastLift = event));
  }

  /** Returns its listener for moves. */
  listenTo(target: EventTarget, accepts: TouchFilter): TouchListener {
    const listenerFor =
      (type: DeviceEventType): TouchListener =>
      (event) =>
        accepts(event, type === 'down') && this.handle(event, type);
    const onMove = listenerFor('move');
    for (const [name, type] of Object.entries(TYPES))
      listen(this.host, target, name, listenerFor(type));
    // Preventing a touch's start already keeps its moves from scrolling.
    watch(this.host, target, 'touchmove', onMove);
    return onMove;
  }

  /** Returns the function that must be given the canvas's `touchmove` events from now on. */
  stopListeningForMoves(): TouchListener {
    this.target.removeEventListener('touchmove', this.onMove as never, true);
    return this.onMove;
  }

  reset(): void {
    this.fingers.clear();
  }

  /** Whether the browser made this mouse event up from a tap. */
  emulates(event: MouseEvent): boolean {
    const lift = this.lastLift;
    if (!lift || lift.defaultPrevented || event.timeStamp - lift.timeStamp >= EMULATION_TIME)
      return false;
    return Array.from(lift.changedTouches).some(
      ({ clientX, clientY }) =>
        length(event.clientX - clientX, event.clientY - clientY) < EMULATION_DISTANCE,
    );
  }

  private handle(cause: TouchEvent, type: DeviceEventType): boolean {
    const { host, fingers } = this;
    const { changedTouches: touches, timeStamp } = cause;
    let taken = false;
    // Each read of a Touch is a call into the browser, so the page's offset is read once.
    const first = touches[0];
    const left = first && first.pageX - first.clientX;
    const top = first && first.pageY - first.clientY;
    for (let i = 0, count = touches.length; i < count; i++) {
      const { identifier, clientX, clientY, force } = touches[i];
      if (type === 'down') {
        // The list has every finger that has just landed, on whatever element.
        if ((touches[i].target ?? cause.target) !== cause.target) continue;
        this.begin(cause, identifier, clientX, clientY);
      }
      const finger = fingers.get(identifier);
      if (!finger) continue;
      const event = host.queue.add(type, '', finger.id);
      event.time = timeStamp;
      event.x = clientX + left;
      event.y = clientY + top;
      // Measured in client coordinates, so that a resize or a scroll under the finger is not movement.
      event.dx = clientX - finger.x;
      event.dy = clientY - finger.y;
      host.toView(event);
      event.force = force || 0;
      finger.x = clientX;
      finger.y = clientY;
      if (type === 'down') finger.taken = host.assignPointer(event, identifier);
      else if (type === 'move') {
        if (host.queue.count > BACKLOG) host.queue.mergeMove();
      } else fingers.delete(identifier);
      taken ||= finger.taken;
    }
    return taken;
  }

  private begin(cause: TouchEvent, identifier: number, x: number, y: number): void {
    // A dialog or a system gesture can swallow a finger's end.
    for (const [known, { id }] of this.fingers) {
      const gone =
        cause.isTrusted && !Array.from(cause.touches).some((it) => it.identifier === known);
      if (!gone && known !== identifier) continue;
      this.fingers.delete(known);
      enqueue(this.host, cause, 'abort', '', id);
    }
    // Safari's identifiers are huge and can be negative, so fingers get the lowest free number.
    const used = [...this.fingers.values()].map((finger) => finger.id);
    let id = 0;
    while (used.includes(id)) id++;
    this.fingers.set(identifier, { id, x, y, taken: false });
  }
}
