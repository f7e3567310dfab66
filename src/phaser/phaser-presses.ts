import { BUTTON_BITS, MOUSE_ID } from '../core/devices/control-names';
import { remove } from '../util/list';
import type { GameObject } from './objects';

type Pointer = Phaser.Input.Pointer;

/** How much of a press Phaser's handlers get: all, none, the top screen's, or one object's. */
export type Exposure = 'all' | 'none' | 'screen' | GameObject;

/** A press, as far as Phaser is concerned. */
export interface PhaserPress {
  /** The plugin's id for the pointer. */
  readonly id: number;
  /** `Touch.identifier`, for a finger. */
  readonly identifier: number | undefined;
  readonly button: number;
  readonly exposure: Exposure;
  /** A stick or an item has it too, so it does not count against the game's pointers. */
  readonly owned: boolean;
  /** The interactive objects that it began on. */
  readonly hits: GameObject[];
  /** The scenes that were running when it began. */
  readonly scenes: Phaser.Scene[];
  /** Whether a menu covered the game when it began. */
  readonly covered: boolean;
  /** A menu has opened or closed since it began, so Phaser gets only its release. */
  menuChanged: boolean;
  /** Set once Phaser has seen it begin. */
  pointer: Pointer | undefined;
}

/** What Phaser may see of each press. The pointer router writes this, and the patches read it. */
export class PhaserPresses {
  readonly all: PhaserPress[] = [];
  /** About the wheel event under way. */
  wheelIsWithheld = false;

  /** The mouse buttons that Phaser must not see, as in `MouseEvent.buttons`. */
  get withheldButtons(): number {
    let buttons = 0;
    for (let i = 0; i < this.all.length; i++) {
      const { id, button, exposure } = this.all[i];
      if (id === MOUSE_ID && exposure === 'none') buttons |= BUTTON_BITS[button];
    }
    return buttons;
  }

  /** Adds a press, in place of the last one of that finger or button. */
  add(press: PhaserPress): void {
    const { id, identifier, button } = press;
    this.deleteWhere((old) =>
      id === MOUSE_ID
        ? old.id === id && old.button === button
        : old.id === id || old.identifier === identifier,
    );
    this.all.push(press);
  }

  delete(press: PhaserPress): void {
    remove(this.all, press);
  }

  ofFinger(identifier: number): PhaserPress | undefined {
    return this.all.find((press) => press.identifier === identifier);
  }

  ofButton(button: number): PhaserPress | undefined {
    return this.all.find((press) => press.id === MOUSE_ID && press.button === button);
  }

  everyShown(test: (press: PhaserPress) => boolean): boolean {
    const { all } = this;
    for (let i = 0; i < all.length; i++) if (all[i].pointer && !test(all[i])) return false;
    return true;
  }

  /** Forgets the mouse buttons that are not among these. */
  keepButtons(buttons: number): void {
    if (this.all.length)
      this.deleteWhere(({ id, button }) => id === MOUSE_ID && !(buttons & BUTTON_BITS[button]));
  }

  /** Catches up with the presses that began before the patches went in. */
  attachPointers(pointers: Pointer[]): void {
    for (const press of this.all) {
      press.pointer = pointers.find(
        (it) =>
          (it.id ? it.identifier === press.identifier : press.id === MOUSE_ID) &&
          it.buttons & BUTTON_BITS[press.button],
      );
    }
    this.deleteWhere((press) => !press.pointer);
  }

  /** The press that an event of one of Phaser's pointers belongs to. A release ends it. */
  follow(pointer: Pointer, phase: 'down' | 'move' | 'up'): PhaserPress | undefined {
    const { all } = this;
    if (phase === 'move') {
      for (let i = all.length - 1; i >= 0; i--) if (all[i].pointer === pointer) return all[i];
      return undefined;
    }
    const press = pointer.id ? this.ofFinger(pointer.identifier) : this.ofButton(pointer.button);
    if (press && phase === 'up') this.delete(press);
    else if (press) {
      // Phaser is about to hit-test this press, and the filter then notes what it really began on.
      press.hits.length = 0;
      press.pointer = pointer;
    }
    return press;
  }

  private deleteWhere(test: (press: PhaserPress) => boolean): void {
    for (let i = this.all.length - 1; i >= 0; i--) if (test(this.all[i])) this.all.splice(i, 1);
  }
}
