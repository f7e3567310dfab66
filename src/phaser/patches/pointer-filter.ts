import { BUTTON_BITS } from '../../core/devices/control-names';
import type { Hearing } from '../hearing';
import { locator } from '../locator';
import { objectRefusal } from '../object-hearing';
import { isWithin, type GameObject } from '../objects';
import type { PhaserPress, PhaserPresses } from '../phaser-presses';
import { patch } from './patch';

type Pointer = Phaser.Input.Pointer;
type Dispatch = (type: number, pointers: Pointer[]) => void;

/** Phaser's `MOUSE_DOWN`, `TOUCH_START`; and `MOUSE_UP`, `TOUCH_END`, `TOUCH_CANCEL`. */
const DOWN_TYPES = [0, 3];
const UP_TYPES = [2, 5, 7];
const TOUCH_MOVE = 4;
const SCENE_POINTER_EVENTS = /^(pointer|wheel)/;

/** It began as the game's own press, with no menu open. */
const beganInGame = (press: PhaserPress): boolean => press.exposure === 'all' && !press.covered;
const isGames = (press: PhaserPress): boolean => beganInGame(press) && !press.menuChanged;

/** Limits which of Phaser's handlers hear a press, and lets those that heard it begin hear it end. */
export class PointerFilter {
  /** The functions that undo its patches. */
  readonly undo: (() => void)[];
  private readonly patchedScenes = new WeakSet<Phaser.Scene>();
  /** The press that Phaser is dispatching an event of, and which event. */
  private current: PhaserPress | undefined;
  private phase: 'down' | 'move' | 'up' = 'move';
  /** During a dispatch: `scene.input.on('pointerdown')` and the like get nothing. */
  private suppressSceneEvents = false;
  /** During a dispatch: these scenes hear it even if they are paused. */
  private deliverToPaused: Phaser.Scene[] | undefined;

  constructor(
    private readonly game: Phaser.Game,
    private readonly presses: PhaserPresses,
    private readonly hearing: Hearing,
  ) {
    const manager = game.input;
    presses.attachPointers(manager.pointers);
    this.undo = [
      patch(manager, 'updateInputPlugins', (next) => (type, pointers) => {
        // Most events are moves of the game's own fingers, which Phaser takes together.
        if (type === TOUCH_MOVE && !hearing.isCovered && presses.everyShown(isGames))
          return next(type, pointers);
        for (let i = 0; i < pointers.length; i++) this.dispatch(type, pointers[i], next);
      }),
      patch(
        manager,
        'hitTest',
        (next) => (pointer, objects, camera, out) =>
          this.filter(pointer, next(pointer, objects, camera, out)),
      ),
    ];
  }

  /** Notices menus that have opened or closed, and hides from polling the presses that are not the game's. */
  refresh(): void {
    const { all } = this.presses;
    for (let i = 0; i < all.length; i++) {
      const press = all[i];
      press.menuChanged ||= press.covered !== this.hearing.isCovered;
      if (press.pointer && !isGames(press)) this.showButtons(press.pointer, false);
    }
  }

  private dispatch(type: number, pointer: Pointer, next: Dispatch): void {
    const phase = DOWN_TYPES.includes(type) ? 'down' : UP_TYPES.includes(type) ? 'up' : 'move';
    const press = this.presses.follow(pointer, phase);
    this.refresh();
    if (press?.menuChanged && phase === 'move') return;
    const inGame = press ? beganInGame(press) : !this.hearing.isCovered;
    if (press && !inGame) this.showButtons(pointer, true);
    this.current = press;
    this.phase = phase;
    this.suppressSceneEvents = !inGame;
    // Phaser tells a paused scene nothing, so a menu that paused it would leave this press stuck.
    this.deliverToPaused = inGame && press?.menuChanged ? press.scenes : undefined;
    if (!inGame || this.deliverToPaused)
      for (const scene of this.game.scene.scenes) this.patchScene(scene);
    try {
      next(type, [pointer]);
    } finally {
      this.current = this.deliverToPaused = undefined;
      this.suppressSceneEvents = false;
      this.refresh();
    }
  }

  private patchScene(scene: Phaser.Scene): void {
    const { input, sys } = scene;
    if (!input || this.patchedScenes.has(scene)) return;
    this.patchedScenes.add(scene);
    const isSuppressed = (event: unknown): boolean =>
      this.suppressSceneEvents && SCENE_POINTER_EVENTS.test(event as string);
    sys.events
      .once(
        'destroy',
        patch(
          input,
          'emit',
          (next) =>
            (event, ...args) =>
              !isSuppressed(event) && next(event, ...args),
        ),
      )
      .once(
        'destroy',
        patch(
          input,
          'isActive',
          (next) => () => next() || (sys.isPaused() && !!this.deliverToPaused?.includes(scene)),
        ),
      );
  }

  /** Makes a pointer show all its presses, or only those that are the game's. */
  private showButtons(pointer: Pointer, all: boolean): void {
    let buttons = 0;
    for (const press of this.presses.all) {
      if (press.pointer === pointer && (all || isGames(press)))
        buttons |= BUTTON_BITS[press.button];
    }
    pointer.buttons = buttons;
    pointer.isDown = buttons > 0;
    pointer.primaryDown = (buttons & 1) > 0;
  }

  private filter(pointer: Pointer, hits: GameObject[]): GameObject[] {
    if (!hits.length) return hits;
    const { hearing, current: press, phase } = this;
    const exposure = press?.exposure;
    // A press stays on its side of a menu, and in a menu, completes only what it began on.
    const takesNoMore =
      press && (press.covered !== hearing.isCovered || (phase === 'up' && !isGames(press)));
    locator.at(pointer);
    const allowed = hits.filter(
      (object) =>
        press?.hits.includes(object) ||
        (!takesNoMore &&
          objectRefusal(hearing, object) !== 'blocked' &&
          (typeof exposure !== 'object' || isWithin(object, exposure)) &&
          !(object.parentContainer && locator.isClipped(object))),
    );
    if (phase === 'down') press?.hits.push(...allowed);
    return allowed;
  }
}
