import type { DeviceEvent } from '../../core/devices/device-queue';
import type { Pipeline } from '../../core/pipeline/pipeline';
import type { Contender } from '../../core/pointers/pointers';
import type { TouchRecord } from '../../core/pointers/touch';
import { remove } from '../../util/list';
import type { Point } from '../../util/math';
import type { GestureSink } from './gesture';
import { OneFinger } from './one-finger';
import { Pan } from './pan';
import { Trackpad } from './trackpad';
import { TwoFingers } from './two-fingers';

/** Whoever a recogniser works for. */
export interface GestureClient extends GestureSink {
  isLive(): boolean;
  /** Whether it wants touches that begin here. */
  covers(point: Point): boolean;
  /** Whether it has a use for a pinch or a turn, and so may take a finger from a drag for one. */
  wantsPair(): boolean;
}

const isFree = (touch: TouchRecord): boolean =>
  touch.contenders.every((contender) => contender.shares || contender.name === 'stick');

/** Runs the recognisers over the touches that it shares with the game. */
export class Recogniser implements Contender {
  readonly name = 'gesture';
  readonly shares = true;
  readonly trackpad: Trackpad;
  private readonly touches: TouchRecord[] = [];
  /** Those of them that no drag or scroll is waiting on. */
  private readonly free: TouchRecord[] = [];
  private readonly single: OneFinger;
  private readonly pan: Pan;
  private pair: TwoFingers | undefined;

  constructor(
    private readonly pipeline: Pipeline,
    readonly client: GestureClient,
  ) {
    this.single = new OneFinger(pipeline.pointers, client);
    this.pan = new Pan(this.free, pipeline.clock, client);
    this.trackpad = new Trackpad(client);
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
    this.single.tick(touch, this.pipeline.clock.eventTime);
  }

  end(touch: TouchRecord): void {
    const { free, pair } = this;
    // Only what ends here reports early, so that each gesture changes once a frame.
    if (free.length === 1 && free[0] === touch) this.pan.report(this.pipeline.pointers.pixelSize);
    if (pair?.has(touch)) this.reportPair(pair);
    this.single.end(touch);
    this.leave(touch, false);
  }

  cancel(touch: TouchRecord): void {
    this.leave(touch, true);
  }

  /** Reports the movement since the last call. Once a frame, when all fingers have moved. */
  report(): void {
    if (this.free.length) this.pan.report(this.pipeline.pointers.pixelSize);
    if (this.pair) this.reportPair(this.pair);
  }

  /** A trackpad pinch. There is one pinch at a time, and fingers on the screen come first. */
  zoom(event: DeviceEvent): void {
    if (!this.pair) this.trackpad.zoom(event, this.pipeline.clock.eventTime);
  }

  /** Drops what it remembers from one touch to the next. */
  forget(): void {
    this.single.lastTap = undefined;
    this.trackpad.finish(true);
  }

  private reportPair(pair: TwoFingers): void {
    const { pointers } = this.pipeline;
    const { started } = pair;
    pair.report(pointers.pixelSize);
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
    this.trackpad.finish(true);
    this.pair = new TwoFingers(first, second, this.client);
  }
}
