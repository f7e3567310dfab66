import { NOTCH_PIXELS } from '../../util/feel';
import { BUTTON_BITS, MOUSE_BUTTONS, MOUSE_ID, directionOf } from './control-names';
import { enqueue, heldModifiers, isOnGame, listen, watch, type DeviceHost } from './device-host';
import type { DeviceEvent, DeviceEventType } from './device-queue';
import type { Keyboard } from './keyboard';
import type { TouchScreen } from './touch-screen';

/** One notch in each `WheelEvent.deltaMode`: pixels, lines, pages. */
const NOTCH = [NOTCH_PIXELS, 3, 1];

/** Presses start on the canvas, and are followed anywhere until they end. */
export class Mouse {
  private held = 0;
  /**
   * By button, whether a binding took its last press. The side buttons navigate on release, and on
   * Windows the context menu opens then, by when that press may have closed the binding's screen.
   */
  private readonly bound: boolean[] = [];
  private lastButton = 0;
  private clientX = NaN;
  private clientY = NaN;

  constructor(
    private readonly host: DeviceHost,
    target: EventTarget,
    private readonly keyboard: Keyboard,
    private readonly touchScreen: TouchScreen,
  ) {
    listen(host, target, 'mousedown', (event: MouseEvent) => this.down(event));
    watch(host, window, 'mousemove', (event: MouseEvent) => this.move(event));
    listen(host, window, 'mouseup', (event: MouseEvent) => this.up(event, event.button));
    listen(host, target, 'wheel', (event: WheelEvent) => this.wheel(event));
    listen(host, target, 'contextmenu', (event: MouseEvent) => this.contextMenu(event));
    watch(host, window, 'mouseout', (event: MouseEvent) => {
      // Coming back into the page somewhere else is not movement.
      if (!event.relatedTarget && !this.held) this.clientX = this.clientY = NaN;
    });
  }

  reset(): void {
    this.held = 0;
  }

  private down(event: MouseEvent): boolean {
    const { button } = event;
    if (!BUTTON_BITS[button] || !isOnGame(this.host, event) || this.touchScreen.emulates(event))
      return false;
    this.keyboard.syncModifiers(event);
    this.up(event, button, 'abort');
    this.held |= BUTTON_BITS[button];
    this.lastButton = button;
    const press = this.add(event, 'down');
    press.button = button;
    const owned = this.host.assignPointer(press);
    return (this.bound[button] = this.wouldTake(event, MOUSE_BUTTONS[button])) || owned;
  }

  private up(event: MouseEvent, button: number, type: 'up' | 'abort' = 'up'): boolean {
    if (!(this.held & BUTTON_BITS[button])) return false;
    this.held &= ~BUTTON_BITS[button];
    this.add(event, type).button = button;
    return button > 2 && this.bound[button];
  }

  private contextMenu(event: MouseEvent): boolean {
    // On macOS, Ctrl and the left button open it too.
    const button = event.ctrlKey ? this.lastButton : 2;
    return isOnGame(this.host, event) && (this.bound[button] || this.wouldTake(event, 'Right'));
  }

  private move(event: MouseEvent): void {
    if (this.touchScreen.emulates(event)) return;
    // A context menu or another frame can swallow a release. Where it happened is then unknown.
    if (this.held && !event.buttons && event.isTrusted) {
      for (let button = 0; button < BUTTON_BITS.length; button++) this.up(event, button, 'abort');
    }
    this.add(event, 'move');
    this.host.queue.mergeMove();
  }

  private wheel(event: WheelEvent): boolean {
    // macOS turns Shift and the wheel into a sideways turn, and marks a trackpad's start with none.
    const dx = event.shiftKey && !event.deltaY ? 0 : event.deltaX;
    const dy = event.deltaY || event.deltaX - dx;
    if (!(dx || dy) || !isOnGame(this.host, event)) return false;
    const name = `Wheel.${directionOf(dx, dy)}`;
    const bound = this.wouldTake(event, name);
    // A trackpad pinch arrives as Ctrl and the wheel. With the real key, bindings come first.
    const meantForWheel =
      this.keyboard.holds('Control') && (bound || this.host.wouldTake(`Mouse.${name}`, []));
    const pinch = event.ctrlKey && !meantForWheel;
    if (!pinch) this.keyboard.syncModifiers(event);
    const turn = this.add(event, pinch ? 'zoom' : 'wheel');
    turn.dx = dx / NOTCH[event.deltaMode];
    turn.dy = dy / NOTCH[event.deltaMode];
    return this.host.assignPointer(turn) || (bound && !pinch);
  }

  private wouldTake(event: MouseEvent, name: string): boolean {
    return this.host.wouldTake(`Mouse.${name}`, heldModifiers(event));
  }

  private add(cause: MouseEvent, type: DeviceEventType): DeviceEvent {
    const event = enqueue(this.host, cause, type, '', MOUSE_ID);
    const { clientX, clientY } = cause;
    event.x = cause.pageX;
    event.y = cause.pageY;
    const { simulating } = this.host.queue;
    if (type === 'move') {
      const locked = simulating || !!document.pointerLockElement;
      event.dx = (locked ? cause.movementX : clientX - this.clientX) || 0;
      event.dy = (locked ? cause.movementY : clientY - this.clientY) || 0;
    }
    this.host.toView(event);
    // The real mouse's next move starts from where it really is.
    if (simulating) return event;
    this.clientX = clientX;
    this.clientY = clientY;
    return event;
  }
}
