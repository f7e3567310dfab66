import { BUTTON_BITS } from '../../core/devices/control-names';
import { remove } from '../../util/list';
import { patch } from './patch';
import type { InputManager, Pointer } from '../input-manager';
import { locator } from '../locator';
import { isWithin, type GameObject } from '../objects';
import { mute, rouse } from '../scene-inputs';
import type { Stage } from '../stage';
import { Withholder } from './withholding';

/** How much of a press Phaser's handlers get: all, none, the top screen's, or one object's. */
export type Exposure = 'all' | 'none' | 'screen' | GameObject;

/** A press that Phaser has seen begin. */
interface Press {
  pointer: Pointer;
  button: number;
  exposure: Exposure;
  /** What it began on. */
  hits: GameObject[];
  /** The scenes that were running then. */
  scenes: Phaser.Scene[];
  /** Whether a menu covered the game when it began. */
  covered: boolean;
  /** That has changed since, so all that it has left to give is its release. */
  crossed: boolean;
}

/** Phaser's `MOUSE_DOWN`, `TOUCH_START`; and `MOUSE_UP`, `TOUCH_END`, `TOUCH_CANCEL`. */
const DOWN_TYPES = [0, 3];
const UP_TYPES = [2, 5, 7];
const TOUCH_MOVE = 4;

const isOpen = (press: Press): boolean => press.exposure === 'all' && !press.covered;
const isPlain = (press: Press): boolean => isOpen(press) && !press.crossed;

/** Limits which of Phaser's handlers hear a press, and lets those that heard it begin hear it end. */
export class PhaserGate {
  readonly withholder: Withholder;
  /** By `Touch.identifier`, or `undefined` for the mouse, for the DOM event under way. */
  private readonly expected = new Map<number | undefined, Exposure>();
  private readonly presses: Press[] = [];
  /** The press that Phaser is dispatching an event of, and which event. */
  private current: Press | undefined;
  private phase: 'down' | 'move' | 'up' = 'move';

  constructor(private readonly stage: Stage) {
    const manager = stage.game.input as unknown as InputManager;
    this.withholder = new Withholder(manager);
    patch(manager, 'updateInputPlugins', (next) => (type, pointers) => {
      if (type === TOUCH_MOVE && this.isClear()) return next(type, pointers);
      for (let i = 0; i < pointers.length; i++) this.dispatch(type, pointers[i], next);
    });
    patch(
      manager,
      'hitTest',
      (next) => (pointer, objects, camera, out) =>
        this.filter(pointer, next(pointer, objects, camera, out)),
    );
  }

  /** Says what is to become of the press that Phaser will see next. */
  expect(exposure: Exposure, button: number, touchIdentifier?: number): void {
    this.withholder.set(exposure === 'none', button, touchIdentifier);
    if (exposure === 'none' || exposure === 'all') this.expected.delete(touchIdentifier);
    else this.expected.set(touchIdentifier, exposure);
  }

  /** Notices menus that have opened or closed, and hides from polling what the game may not see. */
  review(): void {
    const { presses } = this;
    for (let i = 0; i < presses.length; i++) {
      const press = presses[i];
      press.crossed ||= press.covered !== this.covered;
      if (!isPlain(press)) this.setButtons(press.pointer, false);
    }
  }

  /** Whether all the presses that Phaser has are simply the game's, so none needs watching. */
  private isClear(): boolean {
    return !this.covered && this.presses.every(isPlain);
  }

  private get covered(): boolean {
    const { pipeline } = this.stage;
    return !pipeline.halted && !pipeline.pointersReachGame;
  }

  private dispatch(type: number, pointer: Pointer, next: InputManager['updateInputPlugins']): void {
    const phase = DOWN_TYPES.includes(type) ? 'down' : UP_TYPES.includes(type) ? 'up' : 'move';
    const press = this.follow(pointer, phase);
    this.review();
    if (press?.crossed && phase === 'move') return;
    const open = press ? isOpen(press) : !this.covered;
    if (press && !open) this.setButtons(pointer, true);
    // Phaser tells a paused scene nothing, so a menu that paused it would leave this press stuck.
    const restore = open
      ? press?.crossed && rouse(press.scenes)
      : mute(this.stage.game.scene.scenes);
    this.current = press;
    this.phase = phase;
    try {
      next(type, [pointer]);
    } finally {
      this.current = undefined;
      if (restore) restore();
      this.review();
    }
  }

  /** Brings the list of presses up to date, and returns the one that this event belongs to. */
  private follow(pointer: Pointer, phase: PhaserGate['phase']): Press | undefined {
    const { presses, expected } = this;
    const { button } = pointer;
    let latest: Press | undefined;
    for (let i = presses.length - 1; i >= 0; i--) {
      const press = presses[i];
      if (press.pointer !== pointer) continue;
      // A context menu or another frame can swallow a release.
      const event = pointer.event as MouseEvent;
      const over =
        phase === 'move' ? event.isTrusted && event.buttons === 0 : press.button === button;
      if (over) remove(presses, press);
      if (over === (phase === 'up')) latest ??= press;
    }
    if (phase !== 'down') return latest;
    const key = pointer.id ? pointer.identifier : undefined;
    const exposure = expected.get(key) ?? 'all';
    expected.delete(key);
    const scenes = this.stage.game.scene.getScenes(true);
    const { covered } = this;
    presses.push({ pointer, button, exposure, hits: [], scenes, covered, crossed: false });
    return presses.at(-1);
  }

  /** Makes a pointer show all its presses, or only those that are the game's. */
  private setButtons(pointer: Pointer, all: boolean): void {
    let buttons = 0;
    for (let i = 0; i < this.presses.length; i++) {
      const press = this.presses[i];
      if (press.pointer === pointer && (all || isPlain(press)))
        buttons |= BUTTON_BITS[press.button];
    }
    pointer.buttons = buttons;
    pointer.isDown = buttons > 0;
    pointer.primaryDown = (buttons & 1) > 0;
  }

  private filter(pointer: Pointer, hits: GameObject[]): GameObject[] {
    if (!hits.length) return hits;
    const { stage, current: press, phase } = this;
    const exposure = press?.exposure;
    // A press stays on its side of a menu, and in a menu, completes only what it began on.
    const closed = press && (press.covered !== this.covered || (phase === 'up' && !isPlain(press)));
    locator.at(pointer);
    const allowed = hits.filter(
      (object) =>
        press?.hits.includes(object) ||
        (!closed &&
          (stage.pipeline.halted || stage.reaches(object)) &&
          (typeof exposure !== 'object' || isWithin(object, exposure)) &&
          !(object.parentContainer && locator.isClipped(object))),
    );
    if (phase === 'down') press?.hits.push(...allowed);
    return allowed;
  }
}
