import type { BindingList } from '../actions/binding';
import { combinationsOf } from '../actions/combinations';
import { properBindings } from '../actions/grammar';
import { controls, type Control } from '../devices/controls';
import type { Pads } from '../devices/pads';
import { ANY, INDEX, check, checkOptions } from '../util/errors';
import type { Pipeline } from './pipeline';
import { NO_PLAYER, Source, type Signal } from './signal';

const RIGHT_HALF =
  /^(Arrow|Numpad|Key[YUIOPHJKLNM]|Digit[06-9]|Bracket|Page|Enter|Back(sp|sl)|Minus|Equal|Semi|Quote|Comma|Period|Slash|Insert|Delete|Home|End)|Right$/;

/** A connected pad. */
export interface PadInfo {
  /** As `Gamepad.id`. */
  readonly id: string;
  /** Its index in `navigator.getGamepads()`. */
  readonly slot: number;
}

/** Options for `players.startJoining`. */
export interface JoinOptions {
  /** What joins. @defaultValue any button or key */
  bindings?: BindingList;
  /** The most players, counting player 0. @defaultValue 4 */
  max?: number;
}

/** Options for `players.rumble`. */
export interface RumbleOptions {
  /** @defaultValue 200 */
  duration?: number;
  /** The heavy motor, 0 to 1. @defaultValue 1 */
  strong?: number;
  /** The light motor, 0 to 1. @defaultValue the same as `strong` */
  weak?: number;
}

class Pad extends Source implements PadInfo {
  constructor(
    readonly id: string,
    readonly slot: number,
  ) {
    super('gamepad');
  }
}

const controlsOf = (bindings: BindingList): Control[] =>
  properBindings(bindings, 'button').flatMap((it) =>
    combinationsOf(it, 'button').flatMap((c) => c.held),
  );

/** Who holds which device. Player 0 always has the keyboard, the mouse and touch. */
export class Players {
  /** By slot. @internal */
  readonly pads: (Pad | undefined)[] = [];
  /** @internal */
  hardware: Pads | undefined;
  private readonly keyboard = new Source('keyboard');
  private readonly secondKeyboard = new Source('keyboard');
  private secondKeys: Control[] = [];
  /** Unplugged pads whose players are waiting for them. */
  private lost: Pad[] = [];
  /** Devices that were given to their player on purpose, and not just on connecting. */
  private readonly joined = new WeakSet<Source>();
  private joining: { controls: Control[] | undefined; max: number } | undefined;
  private everJoining = false;

  /** @internal */
  constructor(private readonly pipeline: Pipeline) {
    this.secondKeyboard.player = NO_PLAYER;
    pipeline.processor.interceptors.push((signal) => this.tryJoin(signal));
  }

  /** The players' numbers, in order. One whose pad is unplugged still counts. */
  get list(): number[] {
    const seated = [...this.seats(), ...this.lost].map((source) => source.player);
    return [...new Set([0, ...seated])].filter((player) => player >= 0).sort((a, b) => a - b);
  }

  /** The pad that a player has, if one is connected. */
  padOf(player: number): PadInfo | undefined {
    return this.pads.find((pad) => pad?.player === player);
  }

  /**
   * From now on a pad, or the keyboard's second half, has no player until it presses to join.
   * That press does nothing else. The pad in use stays with its player.
   */
  startJoining(options: JoinOptions = {}): void {
    const { bindings, max = 4 } = checkOptions(options, { bindings: ANY, max: INDEX });
    this.joining = { controls: bindings ? controlsOf(bindings) : undefined, max };
    this.everJoining = true;
    const { lastUsed } = this.pipeline.activity;
    if (lastUsed) this.joined.add(lastUsed);
    this.lost = this.lost.filter((pad) => this.joined.has(pad));
    for (const seat of this.seats()) if (!this.joined.has(seat)) this.unseat(seat);
  }

  /** Lets nobody else join. Those who have joined stay. */
  stopJoining(): void {
    this.joining = undefined;
  }

  /** Takes a player's pad or half of the keyboard away, and cancels what it held. */
  leave(player: number): void {
    check('player', player, INDEX);
    const present = this.list.includes(player);
    this.lost = this.lost.filter((pad) => pad.player !== player);
    this.pipeline.dispatcher.batch(() => {
      for (const seat of this.seats()) if (seat.player === player) this.unseat(seat);
      if (present && player) this.pipeline.announce('leave', player);
    });
  }

  /**
   * Gives some keys to a second player: by default the right half, with the arrows and Enter.
   * They go to the next free player, or wait to join if joining is open. `false` undoes it.
   */
  splitKeyboard(keys: BindingList | boolean = true): void {
    const { secondKeyboard, keyboard, pipeline } = this;
    const rightHalf = (key: Control): boolean =>
      key.device === 'keyboard' && RIGHT_HALF.test(key.name);
    this.secondKeys =
      keys === true ? [...controls.values()].filter(rightHalf) : keys ? controlsOf(keys) : [];
    pipeline.dispatcher.batch(() => {
      for (const half of [keyboard, secondKeyboard]) pipeline.processor.cancelSource(half);
      const seated = secondKeyboard.player !== NO_PLAYER;
      if (!keys && seated) this.leave(secondKeyboard.player);
      else if (keys && !seated && !this.joining) this.seat(secondKeyboard, this.freePlayer(), true);
    });
  }

  /** Shakes a player's pad. False if there is no pad, or it cannot. */
  rumble(player = 0, { duration = 200, strong = 1, weak = strong }: RumbleOptions = {}): boolean {
    const actuator = this.hardware?.list()[this.padOf(player)?.slot ?? -1]?.vibrationActuator;
    const effect = { duration, strongMagnitude: strong, weakMagnitude: weak };
    // A hidden page may not rumble, which is no fault of the game's.
    actuator?.playEffect('dual-rumble', effect).catch(() => {});
    return !!actuator;
  }

  /** @internal */
  keyboardFor(key: Control): Source {
    return this.secondKeys.includes(key) ? this.secondKeyboard : this.keyboard;
  }

  /** @internal */
  connect(id: string, slot: number): void {
    this.disconnect(slot);
    const pad = (this.pads[slot] = new Pad(id, slot));
    const twins = this.lost.filter((old) => old.id === id);
    const old = twins.find((twin) => twin.slot === slot) ?? twins[0] ?? this.lost[0];
    pad.player = NO_PLAYER;
    if (old) {
      this.lost = this.lost.filter((other) => other !== old);
      this.seat(pad, old.player, this.joined.has(old), 'reconnect');
    } else if (!this.everJoining) this.seat(pad, this.padOf(0) ? this.freePlayer() : 0, false);
  }

  /** @internal */
  disconnect(slot: number): void {
    const pad = this.pads[slot];
    if (!pad) return;
    this.pads[slot] = undefined;
    this.pipeline.processor.cancelSource(pad);
    if (pad.player === NO_PLAYER) return;
    this.lost.push(pad);
    this.pipeline.announce('disconnect', pad.player);
  }

  private seats(): Source[] {
    return [this.secondKeyboard, ...this.pads.filter((pad) => !!pad)];
  }

  private freePlayer(): number {
    const { list } = this;
    const gap = list.findIndex((player, index) => player !== index);
    return gap < 0 ? list.length : gap;
  }

  private seat(
    source: Source,
    player: number,
    onPurpose: boolean,
    event: 'join' | 'reconnect' = 'join',
  ): void {
    source.player = player;
    if (onPurpose) this.joined.add(source);
    this.pipeline.announce(event, player);
  }

  private unseat(source: Source): void {
    source.player = NO_PLAYER;
    this.joined.delete(source);
    this.pipeline.refresh();
  }

  private tryJoin({ source, control }: Signal): string | undefined {
    const { joining } = this;
    if (!joining || source.player !== NO_PLAYER) return;
    if (joining.controls ? !joining.controls.includes(control) : control.root !== control) return;
    // With nobody at the keyboard, the first pad is player 0's.
    const first = source.kind === 'gamepad' && !this.pipeline.activity.hostUsed && !this.padOf(0);
    const player = first ? 0 : this.freePlayer();
    if (player >= joining.max) return;
    this.seat(source, player, true);
    return 'joining';
  }
}
