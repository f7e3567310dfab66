import type { BindingList } from '../../core/actions/binding';
import { combinationsOf } from '../../core/actions/combinations';
import { properBinding } from '../../core/actions/grammar';
import { controls, type Control } from '../../core/devices/controls';
import type { Pads } from '../../core/devices/pads';
import { ANY, DURATION, INDEX, SHARE, check, checkOptions } from '../../util/checks';
import { toArray } from '../../util/list';
import { NO_PLAYER, type Source } from '../../core/pipeline/device';
import { restoreSeating, seatingOf, type Seating } from './snapshot';
import { Seats } from './assignments';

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

/** Who holds which device. Player 0 always has the keyboard, the mouse and touch. */
export class Players extends Seats {
  /** @internal */
  hardware: Pads | undefined;
  private secondKeys: Control[] = [];

  /** Between `startJoining` and `stopJoining`. */
  get isJoining(): boolean {
    return !!this.joining;
  }

  /** Every seat as plain data, for a replay. Setting it tells the game of no joining or leaving. */
  get seating(): Seating {
    return seatingOf(this);
  }

  set seating(seating: Seating) {
    this.change(() => restoreSeating(this, seating), true);
  }

  /**
   * From now on a pad, or the keyboard's second half, has no player until it presses to join.
   * That press does nothing else. The pad in use stays with its player.
   */
  startJoining(options: JoinOptions = {}): void {
    const { bindings, max = 4 } = checkOptions(options, { bindings: ANY, max: INDEX });
    const { lastUsed } = this.pipeline.activity;
    this.change(() => {
      this.joining = { controls: bindings ? controlsOf(bindings) : undefined, max };
      this.everJoining = true;
      if (lastUsed?.kind === 'gamepad' && lastUsed.player >= 0) this.decided.add(lastUsed);
      for (const source of this.movable) if (!this.decided.has(source)) source.player = NO_PLAYER;
    });
  }

  /** Lets nobody else join. From now on a spare pad goes to a player who has none. */
  stopJoining(): void {
    this.change(() => (this.joining = undefined));
  }

  /** Takes a player's pad or half of the keyboard away, and cancels what it held. */
  leave(player: number): void {
    check('player', player, INDEX);
    this.change(() => {
      for (const source of this.movable.filter((it) => it.player === player)) {
        source.player = NO_PLAYER;
        this.decided.add(source);
      }
    });
  }

  /**
   * Gives some keys to a second player: by default the right half, with the arrows and Enter.
   * They go to the next free player, or wait to join if joining is open. `false` undoes it.
   */
  splitKeyboard(keys: BindingList | boolean = true): void {
    const { keyboard, secondHalf } = this;
    const rightHalf = [...controls.values()].filter((key) => RIGHT_HALF.test(key.name));
    const secondKeys = keys === true ? rightHalf : keys ? controlsOf(keys) : [];
    this.change(() => {
      for (const half of [keyboard, secondHalf]) this.pipeline.processor.cancelSource(half);
      this.secondKeys = secondKeys;
      if (keys && (secondHalf.player > 0 || this.joining)) return;
      this.decided.delete(secondHalf);
      secondHalf.player = keys ? this.freePlayer : NO_PLAYER;
    });
  }

  /** Shakes a player's pad. False if there is no pad, or it cannot. */
  rumble(player = 0, options: RumbleOptions = {}): boolean {
    check('player', player, INDEX);
    checkOptions(options, { duration: DURATION, strong: SHARE, weak: SHARE });
    const { duration = 200, strong = 1, weak = strong } = options;
    const actuator = this.hardware?.list()[this.padOf(player)?.slot ?? -1]?.vibrationActuator;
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

  /** @internal */
  keyboardFor(key: Control): Source {
    return this.secondKeys.includes(key) ? this.secondHalf : this.keyboard;
  }
}
