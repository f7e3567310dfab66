import { Device, NO_PLAYER, Pad, activitySnapshot, restoreDevices } from '../../feature';
import type { ActivitySnapshot, Control, ControlState, GameInput, PadInfo } from '../../feature';
import { remove } from '../../util/list';

/** Who holds which device, as plain data for a recording. */
export interface PlayersSnapshot extends ActivitySnapshot {
  pads: (PadInfo & { player: number; joined: boolean; connected: boolean })[];
  /** The player of the keyboard's second half, or -1. */
  keyboard: number;
  everJoining: boolean;
}

/** Decides whose a pad is when it connects or presses to join. */
export class Assignments {
  /** The keys that `splitKeyboard` gives to a second player. */
  readonly secondHalf = new Device('keyboard');
  /** Devices that joined or left on purpose, and did not just connect. */
  readonly decided = new WeakSet<Device>();
  joining: { controls: Control[] | undefined; max: number } | undefined;
  everJoining = false;
  /** Unplugged pads whose players are waiting for them. */
  private unplugged: Pad[] = [];

  constructor(private readonly input: GameInput) {
    input.on('connect', (pad) => this.connect(pad));
    input.on('disconnect', (pad) => {
      if (pad.player === NO_PLAYER) return;
      this.unplugged.push(pad);
      input.scenes.announce('disconnect', pad.player);
    });
    input.on('listenersChanged', () => this.assignWaiting());
    input.processor.intercept((state) => (this.notePress(state.device), this.tryJoin(state)));
  }

  get list(): number[] {
    const list = [0];
    for (const { player } of this.movable)
      if (player > 0 && !list.includes(player)) list.push(player);
    return list.length > 2 ? list.sort((a, b) => a - b) : list;
  }

  /** The devices that can change hands. */
  get movable(): Device[] {
    return [this.secondHalf, ...this.pads];
  }

  get freePlayer(): number {
    return [...this.list, -1].findIndex((player, index) => player !== index);
  }

  padOf(player: number): Pad | undefined {
    return this.input.devices.pads.find((pad) => pad?.player === player);
  }

  /** Runs a change of players, cancels what changed hands, and announces who came and went. */
  change(move: () => void, silent = false): void {
    const { input, secondHalf } = this;
    input.dispatcher.batch(() => {
      const before = this.list;
      move();
      this.unplugged = this.unplugged.filter((pad) => pad.player !== NO_PLAYER);
      // Keys that nobody has taken go back to player 0 once nobody can.
      if (secondHalf.player <= 0) secondHalf.player = this.joining ? NO_PLAYER : 0;
      const after = this.list;
      input.refresh();
      if (silent) return;
      for (const player of before)
        if (!after.includes(player)) input.scenes.announce('leave', player);
      for (const player of after)
        if (!before.includes(player)) input.scenes.announce('join', player);
    });
  }

  snapshot(): PlayersSnapshot {
    return {
      pads: this.pads.map((pad) => ({
        id: pad.id,
        slot: pad.slot,
        player: pad.player,
        joined: this.decided.has(pad),
        connected: !this.unplugged.includes(pad),
      })),
      keyboard: this.secondHalf.player || NO_PLAYER,
      everJoining: this.everJoining,
      ...activitySnapshot(this.input.activity),
    };
  }

  restore(snapshot: PlayersSnapshot): void {
    const pads: Pad[] = [];
    this.unplugged = [];
    for (const { id, slot, player, joined, connected } of snapshot.pads) {
      const pad = Object.assign(new Pad(id, slot), { player });
      if (joined) this.decided.add(pad);
      (connected ? pads : this.unplugged).push(pad);
    }
    this.secondHalf.player = snapshot.keyboard;
    this.everJoining = snapshot.everJoining;
    restoreDevices(this.input, pads, snapshot);
  }

  private get pads(): Pad[] {
    return [...this.input.devices.pads.filter((pad) => !!pad), ...this.unplugged];
  }

  private get playerWithoutPad(): number | undefined {
    return this.list.find((player) => !this.padOf(player));
  }

  /** The game has handles for player 0 alone. */
  private get isForOnePlayer(): boolean {
    const players = this.input.playersWithHandles;
    return players.length > 0 && !players.some(Boolean);
  }

  /** A spare pad that connected while the game was for one player. It has not been used yet. */
  private isWaiting(pad: Device): boolean {
    return pad.player === NO_PLAYER && !this.everJoining && !this.decided.has(pad);
  }

  /** Once the game has handles for more players, spare pads go to them in slot order. */
  private assignWaiting(): void {
    for (const pad of this.input.devices.pads) {
      if (pad && this.isWaiting(pad) && this.input.playersWithHandles.some(Boolean))
        this.change(() => this.assign(pad, this.playerWithoutPad ?? this.freePlayer));
    }
  }

  /**
   * Browsers also list things that nobody holds, such as pedals and fingerprint sensors. So in a
   * game for one player, the first pad that is used takes player 0 from one that never was.
   */
  private notePress(pad: Device): void {
    if (!(pad instanceof Pad) || !pad.player || this.everJoining || this.decided.has(pad)) return;
    this.assignWaiting();
    const first = this.padOf(0);
    if (first && !this.input.activity.recent.includes(first) && this.isForOnePlayer)
      this.change(() => ([first.player, pad.player] = [pad.player, 0]));
    else if (this.isWaiting(pad))
      this.change(() => this.assign(pad, this.playerWithoutPad ?? this.freePlayer));
  }

  private connect(pad: Pad): void {
    pad.player = NO_PLAYER;
    const sameModel = this.unplugged.filter(({ id }) => id === pad.id);
    const old =
      sameModel.find(({ slot }) => slot === pad.slot) ?? sameModel[0] ?? this.unplugged[0];
    const newcomer = this.everJoining || this.isForOnePlayer ? NO_PLAYER : this.freePlayer;
    const player = old?.player ?? (this.joining ? NO_PLAYER : (this.playerWithoutPad ?? newcomer));
    this.change(() => this.assign(pad, player));
  }

  private assign(device: Device, player: number): void {
    const old = this.unplugged.find((pad) => pad.player === player);
    device.player = player;
    if (!old) return;
    remove(this.unplugged, old);
    remove(this.input.activity.recent, old);
    if (this.decided.has(old)) this.decided.add(device);
    this.input.scenes.announce('reconnect', player);
  }

  private tryJoin(state: ControlState): string | undefined {
    const { device, control } = state;
    const { joining } = this;
    if (device.player !== NO_PLAYER) return;
    const isPad = device.kind === 'gamepad';
    let player = isPad ? this.unplugged[0]?.player : undefined;
    if (joining) {
      // With nobody at the keyboard, the first pad is player 0's.
      player ??= isPad && !this.input.activity.hostUsed && !this.padOf(0) ? 0 : this.freePlayer;
      const joins = joining.controls?.includes(control) ?? control.root === control;
      if (!joins || player >= joining.max) return;
      this.decided.add(device);
      // Claimed before the change, which offers held controls to the new player's handles.
      state.claimedBy = 'joining';
    } else if (!this.decided.has(device)) player ??= this.playerWithoutPad;
    if (player !== undefined) this.change(() => this.assign(device, player));
    return state.claimedBy;
  }
}
