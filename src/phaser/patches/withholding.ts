import { BUTTON_BITS } from '../../core/devices/control-names';
import { patch } from './patch';
import type { InputManager } from '../input-manager';

/** Runs Phaser's handler on an event, with one field changed for it alone. */
function disguise<E extends Event>(
  event: E,
  field: keyof E,
  value: unknown,
  handler: (event: E) => void,
): void {
  const real = event[field];
  Object.defineProperty(event, field, { value, configurable: true });
  try {
    handler(event);
  } finally {
    Object.defineProperty(event, field, { value: real });
  }
}

/** Keeps whole presses from Phaser, so that neither its events nor its pointers show them. */
export class Withholder {
  /** Whether the wheel turn under way is taken. */
  wheel = false;
  /** By `Touch.identifier`, for the DOM event under way. */
  private readonly fingers = new Set<number>();
  /** As `MouseEvent.buttons`. */
  private buttons = 0;

  constructor(private readonly manager: InputManager) {
    patch(manager, 'onTouchStart', (next) => (event) => this.touchStart(event, next));
    this.guard('onMouseWheel', () => !this.wheel);
    this.guard('onMouseDown', (event) => !(this.buttons & BUTTON_BITS[event.button]));
    this.guard('onMouseMove', (event) => {
      // A context menu or another frame can swallow a release.
      if (event.isTrusted) this.buttons &= event.buttons;
      return !this.buttons || manager.pointers[0].isDown;
    });
    this.guard('onMouseUp', (event) => {
      const before = this.buttons;
      this.buttons &= ~BUTTON_BITS[event.button];
      return this.buttons === before;
    });
  }

  /** Says whether the press that Phaser will see next is to be kept from it. */
  set(withheld: boolean, button: number, touchIdentifier?: number): void {
    if (touchIdentifier !== undefined) this.fingers[withheld ? 'add' : 'delete'](touchIdentifier);
    else if (withheld) this.buttons |= BUTTON_BITS[button];
    else this.buttons &= ~BUTTON_BITS[button];
  }

  private guard(
    name: Extract<keyof InputManager, `onMouse${string}`>,
    passes: (event: MouseEvent) => boolean,
  ): void {
    patch(this.manager, name, (next) => (event: MouseEvent) => {
      if (!passes(event)) return;
      // Phaser takes `isDown` from `buttons`, so a withheld one would leave it stuck.
      if (this.buttons) disguise(event, 'buttons', event.buttons & ~this.buttons, next);
      else next(event);
    });
  }

  /** A finger that Phaser never saw begin has no pointer, so it ignores the rest of it too. */
  private touchStart(event: TouchEvent, next: (event: TouchEvent) => void): void {
    const { manager, fingers } = this;
    const shown = Array.from(event.changedTouches).filter((it) => !fingers.has(it.identifier));
    fingers.clear();
    // Phaser 3.60 never uses its last pointer.
    const free = manager.pointers.slice(1, manager.pointersTotal).filter((it) => !it.active);
    if (free.length < shown.length) manager.addPointer(shown.length - free.length);
    disguise(event, 'changedTouches', shown, next);
  }
}
