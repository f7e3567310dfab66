import type { Contender, GameInput, TouchRecord, WheelTurn } from '../../feature';
import { remove } from '../../util/list';
import type { GestureClient } from './gesture';
import { OneFinger } from './one-finger';
import type { Thresholds } from './options';
import { Pan } from './pan';
import { TrackpadPinch, TwoFingers } from './two-fingers';

const isFree = (touch: TouchRecord): boolean =>
  touch.contenders.every((contender) => contender.shares || contender.hasActivationDelay);

/** Runs the recognisers over the touches that it shares with the game. */
export class Recogniser implements Contender {
  readonly name = 'gesture';
  readonly shares = true;
  private readonly touches: TouchRecord[] = [];
  /** Those of them that no drag or scroll is waiting on. */
  private readonly free: TouchRecord[] = [];
  private readonly single: OneFinger;
  private readonly pan: Pan;
  private pair: TwoFingers | undefined;
  private trackpad: TrackpadPinch | undefined;

  constructor(
    private readonly input: GameInput,
    private readonly thresholds: Thresholds,
    readonly client: GestureClient,
  ) {
    this.single = new OneFinger(input, thresholds, client);
    this.pan = new Pan(this.free, input.clock, client);
  }

  isLive(): boolean {
    return this.client.isLive();
  }

  begin(touch: TouchRecord): void {
    this.single.begin(!this.touches.length && isFree(touch) && !touch.button ? touch : undefined);
    this.touches.push(touch);
    if (isFree(touch)) this.free.push(touch);
    // Two free fingers are a better pair than one with a finger that rests on something to drag.
    if (this.free.length === 2 && !this.pair?.started) this.pair = undefined;
    this.pairUp();
  }

  move(touch: TouchRecord): void {
    this.single.move(touch);
    if (this.free.includes(touch)) this.pan.move(touch);
    if (this.pair?.has(touch)) this.pair.move();
  }

  tick(touch: TouchRecord): void {
    this.single.tick(touch);
  }

  end(touch: TouchRecord): void {
    const { free, pair } = this;
    // Only what ends here reports early, so that each gesture changes once a frame.
    if (free.length === 1 && free[0] === touch) this.reportPan();
    if (pair?.has(touch)) this.reportPair(pair);
    this.single.end(touch);
    this.leave(touch, false);
  }

  cancel(touch: TouchRecord): void {
    this.leave(touch, true);
  }

  /** Reports the movement since the last call. Once a frame, when all fingers have moved. */
  report(): void {
    this.single.update();
    if (this.free.length) this.reportPan();
    if (this.pair) this.reportPair(this.pair);
    if (this.trackpad?.report(this.input.clock.now) === false) this.endTrackpad(false);
  }

  /** A trackpad pinch. There is one pinch at a time, and fingers on the screen come first. */
  zoom(turn: WheelTurn): void {
    if (this.pair || !this.isLive()) return;
    this.trackpad ??= new TrackpadPinch(turn, this.client);
    this.trackpad.zoom(turn, this.input.clock.eventTime);
  }

  /** Drops what it remembers from one touch to the next. */
  forget(): void {
    this.single.forget();
    this.endTrackpad(true);
  }

  private endTrackpad(cancelled: boolean): void {
    this.trackpad?.finish(cancelled);
    this.trackpad = undefined;
  }

  private reportPan(): void {
    this.pan.report(this.thresholds.panDistance * this.input.pointers.pixelSize);
  }

  private reportPair(pair: TwoFingers): void {
    const { pointers } = this.input;
    const { started } = pair;
    pair.report(this.thresholds, pointers.pixelSize);
    if (started || !pair.started || !this.client.wantsPair()) return;
    for (const touch of [pair.a, pair.b]) {
      pointers.win(touch, this);
      if (!this.free.includes(touch) && this.touches.includes(touch)) this.free.push(touch);
    }
  }

  private leave(touch: TouchRecord, cancelled: boolean): void {
    const { pair } = this;
    remove(this.touches, touch);
    if (remove(this.free, touch) && !this.free.length) this.pan.finish(cancelled);
    if (touch === this.single.touch) this.single.begin(undefined);
    if (!pair?.has(touch)) return;
    this.pair = undefined;
    pair.finish(cancelled);
    this.pairUp();
  }

  /** Two fingers on two things to drag are two drags, so a pair needs one finger that is free. */
  private pairUp(): void {
    const [first] = this.free;
    const second = this.free[1] ?? this.touches.find((touch) => touch !== first);
    if (this.pair || !first || !second) return;
    this.endTrackpad(true);
    this.pair = new TwoFingers(first, second, this.client);
  }
}
