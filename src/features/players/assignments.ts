import type { Control } from '../../core/devices/controls';
import { remove } from '../../util/list';
import type { Pipeline } from '../../core/pipeline/pipeline';
import { NO_PLAYER, Source, type Signal } from '../../core/pipeline/device';

/** A connected pad. */
export interface PadInfo {
  /** As `Gamepad.id`. */
  readonly id: string;
  /** Its index in `navigator.getGamepads()`. */
  readonly slot: number;
}

/** @internal */
export class Pad extends Source implements PadInfo {
  constructor(
    readonly id: string,
    readonly slot: number,
  ) {
    super('gamepad');
  }
}

/** Who holds which device, and where a pad goes when it connects or presses to join. */
export class Seats {
  /** By slot. @internal */
  pads: (Pad | undefined)[] = [];
  /** Unplugged pads whose players are waiting for them. @internal */
  lost: Pad[] = [];
  /** @internal */
  readonly keyboard = new Source('keyboard');
  /** @internal */
  readonly secondHalf = new Source('keyboard');
  /** Devices that joined or left on purpose, and did not just connect. @internal */
  readonly decided = new WeakSet<Source>();
  /** @internal */
  joining: { controls: Control[] | undefined; max: number } | undefined;
  /** @internal */
  everJoining = false;

  /** @internal */
  constructor(/** @internal */ readonly pipeline: Pipeline) {
    pipeline.processor.interceptors.push((signal) => this.tryJoin(signal));
  }

  /** The players' numbers, in order. One whose pad is unplugged still counts. */
  get list(): number[] {
    const players = this.movable.map((source) => source.player);
    return [...new Set([0, ...players])].filter((player) => player >= 0).sort((a, b) => a - b);
  }

  /** The pad that a player has, if one is connected. */
  padOf(player: number): PadInfo | undefined {
    return this.pads.find((pad) => pad?.player === player);
  }

  /** The devices that can change hands. @internal */
  get movable(): Source[] {
    return [this.secondHalf, ...this.pads.filter((pad) => !!pad), ...this.lost];
  }

  /** @internal */
  get freePlayer(): number {
    return [...this.list, -1].findIndex((player, index) => player !== index);
  }

  /** @internal */
  connect(id: string, slot: number): void {
    this.disconnect(slot);
    this.change(() => {
      const pad = new Pad(id, slot);
      const twins = this.lost.filter((old) => old.id === id);
      const old = twins.find((twin) => twin.slot === slot) ?? twins[0] ?? this.lost[0];
      const newcomer = this.everJoining ? NO_PLAYER : this.freePlayer;
      this.seat(pad, old?.player ?? (this.joining ? NO_PLAYER : (this.padless ?? newcomer)));
      this.pads[slot] = pad;
    });
  }

  /** @internal */
  disconnect(slot: number): void {
    const pad = this.pads[slot];
    if (!pad) return;
    this.pads[slot] = undefined;
    this.pipeline.processor.cancelSource(pad);
    if (pad.player === NO_PLAYER) return;
    this.lost.push(pad);
    this.pipeline.audiences.announce('disconnect', pad.player);
  }

  /** Runs a change of seats, cancels what changed hands, and says who came and went. @internal */
  change(move: () => void, silent = false): void {
    const { pipeline, secondHalf } = this;
    pipeline.dispatcher.batch(() => {
      const before = this.list;
      move();
      this.lost = this.lost.filter((pad) => pad.player !== NO_PLAYER);
      // Keys that nobody has taken go back to player 0 once nobody can.
      if (secondHalf.player <= 0) secondHalf.player = this.joining ? NO_PLAYER : 0;
      const after = this.list;
      pipeline.refresh();
      if (silent) return;
      for (const player of before)
        if (!after.includes(player)) pipeline.audiences.announce('leave', player);
      for (const player of after)
        if (!before.includes(player)) pipeline.audiences.announce('join', player);
    });
  }

  private get padless(): number | undefined {
    return this.list.find((player) => !this.padOf(player));
  }

  private seat(source: Source, player: number): void {
    const old = this.lost.find((pad) => pad.player === player);
    source.player = player;
    if (!old) return;
    remove(this.lost, old);
    remove(this.pipeline.activity.recent, old);
    if (this.decided.has(old)) this.decided.add(source);
    this.pipeline.audiences.announce('reconnect', player);
  }

  private tryJoin(signal: Signal): string | undefined {
    const { source, control } = signal;
    const { joining } = this;
    if (source.player !== NO_PLAYER) return;
    const isPad = source.kind === 'gamepad';
    let player = isPad ? this.lost[0]?.player : undefined;
    if (joining) {
      // With nobody at the keyboard, the first pad is player 0's.
      player ??= isPad && !this.pipeline.activity.hostUsed && !this.padOf(0) ? 0 : this.freePlayer;
      const joins = joining.controls?.includes(control) ?? control.root === control;
      if (!joins || player >= joining.max) return;
      this.decided.add(source);
      signal.claimedBy = 'joining';
    } else if (!this.decided.has(source)) player ??= this.padless;
    if (player !== undefined) this.change(() => this.seat(source, player));
    return signal.claimedBy;
  }
}
