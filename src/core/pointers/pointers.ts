import { attempt, reportUncaught } from '../../util/callbacks';
import { remove } from '../../util/list';
import { length, newPoint } from '../../util/math';
import type { DeviceEvent, DeviceQueue } from '../devices/device-queue';
import type { Clock } from '../pipeline/clock';
import { TouchRecord, type Contender, type WheelPresses } from './touch';

const isLive = (contender: Contender): boolean => attempt(() => contender.isLive?.()) !== false;

function call(contender: Contender, phase: 'begin' | 'end' | 'cancel', touch: TouchRecord): void {
  try {
    contender[phase]?.(touch);
  } catch (error) {
    reportUncaught(error);
  }
}

/** The touches that are down, and the contest for each among its contenders. */
export class Pointers {
  readonly touches: TouchRecord[] = [];
  /** The mouse, or the latest finger that the game has. */
  readonly position = newPoint();
  /** Replaces the rule that each notch is a press. */
  wheelPresses: WheelPresses | undefined;

  /** @internal */
  constructor(
    private readonly clock: Clock,
    private readonly queue: DeviceQueue,
  ) {}

  /** Game pixels in one CSS pixel. */
  get pixelSize(): number {
    return this.queue.pixelSize;
  }

  /** How far a touch is from where it began, in CSS pixels. */
  distance(touch: TouchRecord): number {
    return length(touch.travelX, touch.travelY) / this.pixelSize;
  }

  find(id: number): TouchRecord | undefined {
    const { touches } = this;
    for (let i = 0; i < touches.length; i++) {
      if (touches[i].id === id && touches[i].down) return touches[i];
    }
    return undefined;
  }

  /** @internal */
  beginFrame(): void {
    const { touches } = this;
    for (let i = touches.length - 1; i >= 0; i--) {
      const touch = touches[i];
      touch.dx = touch.dy = 0;
      if (touch.down) touch.phase = 'held';
      else remove(touches, touch);
    }
  }

  /** @internal */
  begin(event: DeviceEvent, contenders: Contender[]): void {
    const touch = new TouchRecord(event, this.clock.eventTime);
    this.touches.push(touch);
    // What has gone since the press was assigned loses it, and nobody new gets it.
    touch.contenders = contenders.filter(isLive);
    for (const contender of contenders) {
      if (!touch.contenders.includes(contender)) continue;
      touch.begun.add(contender);
      call(contender, 'begin', touch);
    }
  }

  /** @internal */
  move(touch: TouchRecord, event: DeviceEvent): void {
    touch.x = event.x;
    touch.y = event.y;
    touch.force = event.force;
    touch.updateTime = this.clock.eventTime;
    if (!event.dx && !event.dy) return;
    touch.stepX = event.dx;
    touch.stepY = event.dy;
    touch.dx += event.dx;
    touch.dy += event.dy;
    touch.travelX += event.dx;
    touch.travelY += event.dy;
    this.notify(touch, 'move');
  }

  /** @internal */
  end(touch: TouchRecord): void {
    // A long press may have completed within this frame.
    this.notify(touch, 'tick');
    if (!touch.down) return;
    touch.phase = 'end';
    this.finish(touch);
  }

  cancel(touch: TouchRecord): void {
    if (!touch.down) return;
    touch.phase = 'cancel';
    this.finish(touch);
  }

  /** Gives the touch to `winner`, and cancels its rivals. */
  win(touch: TouchRecord, winner: Contender): void {
    if (!touch.contenders.includes(winner)) return;
    for (const rival of touch.contenders) {
      if (rival !== winner && !(rival.shares && winner.shares)) this.withdraw(touch, rival);
    }
  }

  /** Cancels one contender's part in a touch. */
  withdraw(touch: TouchRecord, contender: Contender): void {
    if (!touch.contenders.includes(contender)) return;
    touch.contenders = touch.contenders.filter((other) => other !== contender);
    if (touch.begun.delete(contender)) call(contender, 'cancel', touch);
  }

  /** Cancels the contenders that have stopped hearing. @internal */
  refresh(): void {
    for (let i = 0; i < this.touches.length; i++) this.notify(this.touches[i]);
    // A queued press must not reach what has stopped hearing, even if that hears again by then.
    for (const { owner } of this.queue.events.slice(0, this.queue.count)) {
      if (owner) owner.contenders = owner.contenders.filter(isLive);
    }
  }

  /** @internal */
  tick(): void {
    const { touches } = this;
    for (let i = 0; i < touches.length; i++) this.notify(touches[i], 'tick');
  }

  private finish(touch: TouchRecord): void {
    for (const contender of touch.contenders) {
      const completes = touch.phase === 'end' && isLive(contender);
      if (touch.begun.delete(contender)) call(contender, completes ? 'end' : 'cancel', touch);
    }
  }

  private notify(touch: TouchRecord, phase?: 'move' | 'tick'): void {
    const { contenders } = touch;
    for (let i = 0; i < contenders.length && touch.down; i++) {
      const contender = contenders[i];
      if (touch.contenders !== contenders && !touch.begun.has(contender)) continue;
      try {
        if (contender.isLive?.() === false) this.withdraw(touch, contender);
        else if (phase === 'move') contender.move?.(touch);
        else if (phase) contender.tick?.(touch);
      } catch (error) {
        reportUncaught(error);
      }
    }
  }
}
