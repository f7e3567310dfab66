import { actionIn, button, causeOf, deviceOf, isRunning, vector } from '../../feature';
import type { Action, ActionDefinition, BindingList, GameInput, InputHandle } from '../../feature';
import { demand } from '../../util/checks';
import { clamp } from '../../util/math';
import { isInputPrivate } from '../../util/private-input';
import type { Cursor, CursorOptions } from './cursor';

/** The share of its top speed that a cursor starts at. */
const START_SPEED = 1 / 3;
/** A frame that took more milliseconds than this does not throw the cursor further. */
const MAX_FRAME = 100;

/** An action of the cursor's own. With another action's id, it follows that action's rebinding. */
function define(
  name: string,
  target: NonNullable<CursorOptions['move']>,
  make: (bindings: BindingList) => ActionDefinition,
): ActionDefinition {
  const followed = actionIn(target);
  const own = make(followed?.defaults ?? (target as BindingList));
  demand(!followed || followed.shape === own.shape, name, `a ${own.shape}`, followed?.id);
  return { ...own, id: followed?.id ?? '' };
}

/** Moves one cursor by its actions, and knows when it is in use. */
export class CursorDriver {
  readonly handle: InputHandle;
  readonly click: Action;
  inUse = false;
  /** The player has taken to working a menu with the d-pad. */
  isPutAway = false;
  private readonly move: Action;
  private readonly isOnPad: boolean;
  private movingFor = 0;

  constructor(
    private readonly input: GameInput,
    readonly cursor: Cursor,
  ) {
    const { hearing, features } = input;
    const { scene } = cursor;
    const { move = 'Pad.LeftStick', click = 'Pad.South', player } = cursor.options;
    const actions = {
      // The curve gives fine control near the stick's centre.
      move: define('move', move, (bindings) => vector(bindings, { curve: 2 })),
      click: define('click', click, button),
    };
    features.checkPlayer(player);
    for (const action of Object.values(actions)) features.checkControls(action);
    this.isOnPad = actions.move.defaults.some((binding) => deviceOf(binding) === 'gamepad');
    this.handle = input.createHandle(
      { name: 'cursor', actions },
      {
        player,
        priority: Infinity,
        consume: true,
        aboveBlockers: true,
        scene,
        refusal(state) {
          // It goes on working in a menu that has paused its scene.
          if (!isRunning(scene) && !(scene.sys.isPaused() && hearing.isCovered)) return 'paused';
          // Someone with an on-screen stick has a finger to point with.
          return state?.device.virtual ? 'disabled' : undefined;
        },
      },
    );
    ({ move: this.move, click: this.click } = this.handle.actions);
    this.click.enabled = false;
  }

  /**
   * Turns it off while the game hides it, and for HTML menus and text entry, which it cannot point at
   * and which need its stick and button. Called before input is routed.
   */
  prepare(): void {
    const { cursor, handle } = this;
    handle.enabled =
      cursor.visible &&
      cursor.active &&
      cursor.scene.sys.settings.visible &&
      !isInputPrivate(this.input.game);
  }

  update(): void {
    const { input, cursor, move, handle } = this;
    const { activity, clock } = input;
    const { width, height } = input.view.viewport;
    const { player, speed = Math.max(width, height), accelerationTime = 500 } = cursor.options;
    const mover = causeOf(move)?.device;
    const elapsed = Math.min(clock.now - clock.previous, MAX_FRAME);
    // The speed in the middle of the frame makes the distance the same at any frame rate.
    const ramp = Math.min(1, (this.movingFor + elapsed / 2) / (accelerationTime || 1e-9));
    const distance = (speed * (START_SPEED + (1 - START_SPEED) * ramp) * elapsed) / 1000;
    // Writing a fraction to a GameObject allocates, so a cursor at rest is left alone.
    if (
      move.down ||
      cursor.x < 0 ||
      cursor.y < 0 ||
      cursor.x > width - 1 ||
      cursor.y > height - 1
    ) {
      cursor.x = clamp(cursor.x + move.x * distance, 0, width - 1);
      cursor.y = clamp(cursor.y + move.y * distance, 0, height - 1);
    }
    this.movingFor = move.down ? this.movingFor + elapsed : 0;
    if (move.justPressed && mover) activity.use(mover);
    if (move.down) this.isPutAway = false;

    const used = player === undefined ? activity.lastUsed : activity.lastUsedBy(player);
    const isUsed = !!used && (used === mover || (this.isOnPad && used.kind === 'gamepad'));
    this.inUse = isUsed && !this.isPutAway && !handle.refusal();
    this.click.enabled = this.inUse;
  }
}
