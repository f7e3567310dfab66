import { MOUSE_ID, type DeviceEvent } from '../devices/device-queue';
import { patch } from '../util/patch';
import { locator } from './locator';
import { isWithin, type Camera, type GameObject } from './objects';
import type { Stage } from './stage';

/** How much of a press Phaser's handlers get: all, none, the top screen's, or one object's. */
export type Exposure = 'all' | 'none' | 'screen' | GameObject;

type Pointer = Phaser.Input.Pointer;

/** The methods that Phaser's DOM listeners call. */
interface InputManager {
  pointers: Pointer[];
  pointersTotal: number;
  addPointer(count: number): unknown[];
  onTouchStart(event: TouchEvent): void;
  onMouseDown(event: MouseEvent): void;
  onMouseMove(event: MouseEvent): void;
  onMouseUp(event: MouseEvent): void;
  onMouseWheel(event: WheelEvent): void;
  updateInputPlugins(type: number, pointers: Pointer[]): void;
  hitTest(
    pointer: Pointer,
    objects: GameObject[],
    camera: Camera,
    out?: GameObject[],
  ): GameObject[];
}

/** Phaser's `MOUSE_DOWN`, `TOUCH_START`; and `MOUSE_UP`, `TOUCH_END`, `TOUCH_CANCEL`. */
const DOWN_TYPES = [0, 3];
const UP_TYPES = [2, 5, 7];
const SCENE_POINTER_EVENTS = /^(pointer|wheel)/;

/** Withholds owned and blocked presses from Phaser, and lets those it saw finish. */
export class PhaserGate {
  wheelTaken = false;
  /** By `Touch.identifier`, or `mouse`, for the DOM event under way. */
  private readonly expected = new Map<number | 'mouse', Exposure>();
  private readonly presses = new Map<Pointer, { exposure: Exposure; hits: GameObject[] }>();
  private readonly withheldButtons = new Set<number>();
  private pressing = false;

  constructor(private readonly stage: Stage) {
    const manager = stage.game.input as unknown as InputManager;
    const { withheldButtons } = this;
    patch(manager, 'onTouchStart', (next) => (event) => this.touchStart(manager, event, next));
    patch(manager, 'onMouseDown', (next) => (event) => {
      if (!withheldButtons.has(event.button)) next(event);
    });
    patch(manager, 'onMouseMove', (next) => (event) => {
      if (!event.buttons && event.isTrusted) withheldButtons.clear();
      if (!withheldButtons.size || manager.pointers[0].isDown) next(event);
    });
    patch(manager, 'onMouseUp', (next) => (event) => {
      if (!withheldButtons.delete(event.button)) next(event);
    });
    patch(manager, 'onMouseWheel', (next) => (event) => {
      if (!this.wheelTaken) next(event);
      this.wheelTaken = false;
    });
    patch(manager, 'updateInputPlugins', (next) => (type, pointers) => {
      for (const pointer of pointers) this.update(type, pointer, () => next(type, [pointer]));
    });
    patch(
      manager,
      'hitTest',
      (next) => (pointer, objects, camera, out) =>
        this.filter(pointer, next(pointer, objects, camera, out)),
    );
  }

  /** Says what is to become of the press that Phaser will see next. */
  expect(press: DeviceEvent, exposure: Exposure, touchIdentifier?: number): void {
    // Without Phaser's touch listeners, nothing would ever take these out.
    if (this.expected.size > 20) this.expected.clear();
    this.expected.set(touchIdentifier ?? 'mouse', exposure);
    if (press.id !== MOUSE_ID) return;
    if (exposure === 'none') this.withheldButtons.add(press.button);
    else this.withheldButtons.delete(press.button);
  }

  /** A finger that Phaser never saw begin has no pointer, so it ignores the rest of it too. */
  private touchStart(
    manager: InputManager,
    event: TouchEvent,
    next: (event: TouchEvent) => void,
  ): void {
    const all = event.changedTouches;
    const shown = Array.from(all).filter(
      ({ identifier }) => this.expected.get(identifier) !== 'none',
    );
    // Phaser 3.60 never uses its last pointer.
    const free = manager.pointers.slice(1, manager.pointersTotal).filter((it) => !it.active);
    if (free.length < shown.length) manager.addPointer(shown.length - free.length);
    const show = (value: unknown): unknown =>
      Object.defineProperty(event, 'changedTouches', { value, configurable: true });
    show(shown);
    try {
      next(event);
    } finally {
      show(all);
      this.expected.clear();
    }
  }

  private update(type: number, pointer: Pointer, next: () => void): void {
    const { presses, stage } = this;
    this.pressing = DOWN_TYPES.includes(type);
    if (this.pressing) {
      const key = pointer.id ? pointer.identifier : 'mouse';
      presses.set(pointer, { exposure: this.expected.get(key) ?? 'all', hits: [] });
      this.expected.delete(key);
    }
    const press = presses.get(pointer);
    const covered = !stage.pipeline.halted && !stage.pipeline.pointersReachGame;
    const owedRelease = press?.exposure === 'all' && UP_TYPES.includes(type);
    const quiet = (press && press.exposure !== 'all') || (covered && !owedRelease);
    const restores = !quiet
      ? []
      : stage.game.scene.scenes.map(
          ({ input }) =>
            input &&
            patch(
              input,
              'emit',
              (emit) =>
                (event, ...args) =>
                  !SCENE_POINTER_EVENTS.test(event as string) && emit(event, ...args),
            ),
        );
    try {
      next();
    } finally {
      for (const restore of restores) restore?.();
      this.pressing = false;
      if (!pointer.isDown) presses.delete(pointer);
    }
  }

  private filter(pointer: Pointer, hits: GameObject[]): GameObject[] {
    if (!hits.length) return hits;
    const { stage } = this;
    const press = this.presses.get(pointer);
    const exposure = press?.exposure;
    const covered = !stage.pipeline.pointersReachGame;
    // A press stays on its side of a menu, even if the menu opens or closes before it ends.
    const crossed =
      !this.pressing && (exposure === 'all' ? covered : exposure === 'screen' && !covered);
    locator.at(pointer);
    const allowed = hits.filter(
      (object) =>
        press?.hits.includes(object) ||
        (!crossed &&
          (stage.pipeline.halted || stage.reaches(object)) &&
          (typeof exposure !== 'object' || isWithin(object, exposure)) &&
          !(object.parentContainer && locator.isClipped(object))),
    );
    if (this.pressing) press?.hits.push(...allowed);
    return allowed;
  }
}
