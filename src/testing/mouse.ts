import { BUTTON_BITS, MOUSE_BUTTONS } from '../core/devices/control-names';
import { NOTCH_PIXELS } from '../util/feel';
import { BUBBLING, Place, type Page } from './send';

const BUTTONS = MOUSE_BUTTONS.map((name) => name.toLowerCase());

export type MouseButton = 'left' | 'middle' | 'right' | 'back' | 'forward';

function numberOf(name: MouseButton): number {
  if (BUTTONS.includes(name)) return BUTTONS.indexOf(name);
  throw new Error(`A mouse has the buttons ${BUTTONS.join(', ')}; not "${name}".`);
}

/** A mouse. Positions are game pixels, and may be outside the canvas. */
export class TestMouse {
  private x = 0;
  private y = 0;
  private buttons = 0;

  /** @internal */
  constructor(private readonly page: Page) {}

  move(x: number, y: number): void {
    const from = new Place(this.page, this.x, this.y).element;
    const crosses = new Place(this.page, x, y).element !== from;
    if (crosses) this.send(new MouseEvent('mouseout', this.init()));
    this.x = x;
    this.y = y;
    if (crosses) this.send(new MouseEvent('mouseover', this.init()));
    this.send(new MouseEvent('mousemove', this.init()));
  }

  down(name: MouseButton = 'left'): void {
    const button = numberOf(name);
    this.buttons |= BUTTON_BITS[button];
    this.send(new MouseEvent('mousedown', { ...this.init(), button }));
  }

  up(name: MouseButton = 'left'): void {
    const button = numberOf(name);
    this.buttons &= ~BUTTON_BITS[button];
    this.send(new MouseEvent('mouseup', { ...this.init(), button }));
  }

  /** Moves there, then presses and releases, within one frame. */
  click(x: number, y: number, name?: MouseButton): void {
    this.move(x, y);
    this.down(name);
    this.up(name);
  }

  /** Turns the wheel by notches: down and right are positive. */
  wheel(y: number, x = 0): void {
    this.send(
      new WheelEvent('wheel', {
        ...this.init(),
        deltaY: y * NOTCH_PIXELS,
        deltaX: x * NOTCH_PIXELS,
      }),
    );
  }

  /** Pinches a trackpad a little: above 1 is apart. One event changes the scale by 28% at most. */
  pinch(scale: number): void {
    this.send(
      new WheelEvent('wheel', {
        ...this.init(),
        ctrlKey: true,
        deltaY: -NOTCH_PIXELS * Math.log(scale),
      }),
    );
  }

  private init(): MouseEventInit {
    return { ...BUBBLING, ...this.page.modifiers(), buttons: this.buttons };
  }

  private send(event: MouseEvent): void {
    const place = new Place(this.page, this.x, this.y);
    place.send(place.element, event, place.fields);
  }
}
