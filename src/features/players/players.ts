import { NO_PLAYER, combinationsOf, control, controls, properBinding } from '../../feature';
import type { BindingList, Control, GameInput, PadInfo } from '../../feature';
import { ANY, DURATION, INDEX, SHARE, check, checkOptions } from '../../util/checks';
import { toArray } from '../../util/list';
import { Assignments, type PlayersSnapshot } from './assignments';

const RIGHT_HALF =
  /^(Arrow|Numpad|Key[YUIOPHJKLNM]|Digit[06-9]|Bracket|Page|Enter|Back(sp|sl)|Minus|Equal|Semi|Quote|Comma|Period|Slash|Insert|Delete|Home|End|Intl[RY])|Right$/;
/** Browsers refuse a longer effect. */
const MAX_RUMBLE = 5000;

/** Options for `players.startJoining`. */
export interface JoinOptions {
  /** What joins. @defaultValue any button or key */
  bindings?: BindingList;
  /** The most players, counting player 0. @defaultValue 4 */
  max?: number;
}

/** Options for `players.rumble`. */
export interface RumbleOptions {
  /** Cut off at 5000. @defaultValue 200 */
  duration?: number;
  /** The heavy motor, 0 to 1. @defaultValue 1 */
  strong?: number;
  /** The light motor, 0 to 1. @defaultValue the same as `strong` */
  weak?: number;
}

const controlsOf = (bindings: BindingList): Control[] =>
  toArray(bindings)
    .flatMap((it) => combinationsOf(properBinding(it), 'button'))
    .flatMap(({ held }) => held);

/** A replay can show pads on a page that has none, or that may not ask for them. */
function hardwareOf({ slot }: PadInfo): Gamepad | null {
  try {
    return navigator.getGamepads()[slot];
  } catch {
    return null;
  }
}

/** Who holds which device. Player 0 always has the keyboard, the mouse and touch. */
export class Players {
  readonly #input: GameInput;
  readonly #assignments: Assignments;

  /** @internal */
  constructor(input: GameInput) {
    this.#input = input;
    this.#assignments = new Assignments(input);
  }

  /** The players' numbers, in order. One whose pad is unplugged still counts. */
  get list(): number[] {
    return this.#assignments.list;
  }

  /** Between `startJoining` and `stopJoining`. */
  get isJoining(): boolean {
    return !!this.#assignments.joining;
  }

  /** Who holds which device, as plain data, for a replay. Setting it tells the game of no joining or leaving. */
  get seating(): PlayersSnapshot {
    return this.#assignments.snapshot();
  }

  set seating(snapshot: PlayersSnapshot) {
    this.#assignments.change(() => this.#assignments.restore(snapshot), true);
  }

  /** The pad that a player has, if one is connected. */
  padOf(player: number): PadInfo | undefined {
    return this.#assignments.padOf(player);
  }

  /**
   * From now on a pad, or the keyboard's second half, has no player until it presses to join.
   * That press does nothing else. The pad in use stays with its player.
   */
  startJoining(options: JoinOptions = {}): void {
    const { bindings, max = 4 } = checkOptions(options, { bindings: ANY, max: INDEX });
    const { lastUsed } = this.#input.activity;
    const assignments = this.#assignments;
    assignments.change(() => {
      assignments.joining = { controls: bindings ? controlsOf(bindings) : undefined, max };
      assignments.everJoining = true;
      if (lastUsed?.kind === 'gamepad' && lastUsed.player >= 0) assignments.decided.add(lastUsed);
      for (const device of assignments.movable)
        if (!assignments.decided.has(device)) device.player = NO_PLAYER;
    });
  }

  /** Lets nobody else join. From now on a spare pad goes to a player who has none. */
  stopJoining(): void {
    this.#assignments.change(() => (this.#assignments.joining = undefined));
  }

  /** Takes a player's pad or half of the keyboard away, and cancels what it held. */
  leave(player: number): void {
    check('player', player, INDEX);
    const assignments = this.#assignments;
    assignments.change(() => {
      for (const device of assignments.movable.filter((it) => it.player === player)) {
        device.player = NO_PLAYER;
        assignments.decided.add(device);
      }
    });
  }

  /**
   * Gives some keys to a second player: by default the right half, with the arrows and Enter.
   * They go to the next free player, or wait to join if joining is open. `false` undoes it.
   */
  splitKeyboard(keys: BindingList | boolean = true): void {
    const { devices, processor } = this.#input;
    const assignments = this.#assignments;
    const { secondHalf } = assignments;
    const rightHalf = [...controls.values()].filter((key) => RIGHT_HALF.test(key.name));
    const secondKeys = keys === true ? rightHalf : keys ? controlsOf(keys) : [];
    // Without a key for Back, the second player could not leave a menu.
    if (keys && !secondKeys.includes(control('Escape'))) secondKeys.push(control('Backspace'));
    assignments.change(() => {
      for (const half of [devices.keyboard, secondHalf]) processor.cancelDevice(half);
      devices.keyboardFor = (key) => (secondKeys.includes(key) ? secondHalf : devices.keyboard);
      if (keys && (secondHalf.player > 0 || assignments.joining)) return;
      assignments.decided.delete(secondHalf);
      secondHalf.player = keys ? assignments.freePlayer : NO_PLAYER;
    });
  }

  /** Shakes a player's pad, or the phone of one who is using touch. False if there is none that can. */
  rumble(player = 0, options: RumbleOptions = {}): boolean {
    check('player', player, INDEX);
    checkOptions(options, { duration: DURATION, strong: SHARE, weak: SHARE });
    const { duration = 200, strong = 1, weak = strong } = options;
    const { activity } = this.#input;
    if (!player && (activity.lastUsedBy(0)?.kind ?? activity.device) === 'touch') {
      // A phone has one motor with one strength, and iPhones have no `vibrate`.
      return !!navigator.vibrate?.(strong || weak ? Math.min(duration, MAX_RUMBLE) : 0);
    }
    const pad = this.padOf(player);
    const actuator = pad && hardwareOf(pad)?.vibrationActuator;
    actuator
      ?.playEffect('dual-rumble', {
        duration: Math.min(duration, MAX_RUMBLE),
        strongMagnitude: strong,
        weakMagnitude: weak,
      })
      // A hidden page may not rumble, which is no fault of the game's.
      .catch(() => {});
    return !!actuator;
  }
}
