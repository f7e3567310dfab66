import { MOUSE_BUTTONS, directionOf } from './control-names';
import { enqueue, heldModifiers, listen, type DeviceHost } from './device-host';
import { MOUSE_ID, type DeviceEvent, type DeviceEventType } from './device-queue';
import type { Keyboard } from './keyboard';
import type { TouchScreen } from './touch-screen';

/** One notch in each `WheelEvent.deltaMode`: pixels, lines, pages. */
const NOTCH = [100, 3, 1];
/** The bit in `MouseEvent.buttons` for each `MouseEvent.button`. */
const BUTTON_BITS = [1, 4, 2, 8, 16];

/** Presses start on the canvas, and are followed anywhere until they end. */
export class Mouse {
  private held = 0;
  private clientX = NaN;
  private clientY = NaN;

  constructor(
    private readonly host: DeviceHost,
    private readonly keyboard: Keyboard,
    private readonly touchScreen: TouchScreen,
  ) {
    const { canvas } = host;
    listen(host, canvas, 'mousedown', (event: MouseEvent) => this.down(event));
    listen(host, window, 'mousemove', (event: MouseEvent) => this.move(event));
    listen(host, window, 'mouseup', (event: MouseEvent) => this.up(event, event.button));
    listen(host, canvas, 'wheel', (event: WheelEvent) => this.wheel(event));
    listen(host, canvas, 'contextmenu', (event: MouseEvent) => this.wouldTake(event, 'Right'));
  }

  forget(): void {
    this.held = 0;
  }

  private down(event: MouseEvent): boolean {
    const { button } = event;
    if (!BUTTON_BITS[button] || this.touchScreen.emulates(event)) return false;
    this.keyboard.syncModifiers(event);
    this.up(event, button);
    this.held |= BUTTON_BITS[button];
    const press = this.add(event, 'down');
    press.button = button;
    return this.host.inspect(press) || this.wouldTake(event, MOUSE_BUTTONS[button]);
  }

  private up(event: MouseEvent, button: number): boolean {
    if (!(this.held & BUTTON_BITS[button])) return false;
    this.held &= ~BUTTON_BITS[button];
    this.add(event, 'up').button = button;
    // The side buttons navigate on release.
    return button > 2 && this.wouldTake(event, MOUSE_BUTTONS[button]);
  }

  private move(event: MouseEvent): void {
    if (this.touchScreen.emulates(event)) return;
    // A context menu or another frame can swallow a release.
    if (this.held && !event.buttons && event.isTrusted) {
      BUTTON_BITS.forEach((_, button) => this.up(event, button));
    }
    const { queue } = this.host;
    const last = queue.events[queue.count - 1];
    // Merged, so that a fast mouse or a sleeping game loop cannot grow the queue.
    const merge = queue.count > 0 && last.type === 'move' && last.id === MOUSE_ID;
    const dx = merge ? last.dx : 0;
    const dy = merge ? last.dy : 0;
    if (merge) queue.count--;
    const locked = !!document.pointerLockElement;
    const movedX = (locked ? event.movementX : event.clientX - this.clientX) || 0;
    const movedY = (locked ? event.movementY : event.clientY - this.clientY) || 0;
    const move = this.add(event, 'move');
    move.dx = dx + movedX * queue.pixelSize;
    move.dy = dy + movedY * queue.pixelSize;
  }

  private wheel(event: WheelEvent): boolean {
    const name = `Wheel.${directionOf(event.deltaX, event.deltaY)}`;
    const bound = this.wouldTake(event, name);
    // A trackpad pinch arrives as Ctrl and the wheel. With the real key, bindings come first.
    const meantForWheel =
      this.keyboard.holds('Control') && (bound || this.host.wouldTake(`Mouse.${name}`, []));
    const pinch = event.ctrlKey && !meantForWheel;
    if (!pinch) this.keyboard.syncModifiers(event);
    const turn = this.add(event, pinch ? 'zoom' : 'wheel');
    const notch = NOTCH[event.deltaMode];
    turn.dx = event.deltaX / notch;
    turn.dy = event.deltaY / notch;
    return this.host.inspect(turn) || (bound && !pinch);
  }

  private wouldTake(event: MouseEvent, name: string): boolean {
    return this.host.wouldTake(`Mouse.${name}`, heldModifiers(event));
  }

  private add(cause: MouseEvent, type: DeviceEventType): DeviceEvent {
    const event = enqueue(this.host, cause, type, '', MOUSE_ID);
    event.x = cause.pageX;
    event.y = cause.pageY;
    this.host.toView(event);
    this.clientX = cause.clientX;
    this.clientY = cause.clientY;
    return event;
  }
}
