import type { DeviceEvent } from '../devices/device-queue';
import { reportUncaught } from '../../util/callbacks';
import { remove } from '../../util/list';
import { length } from '../../util/math';
import type { Clock } from '../pipeline/clock';
import { TouchRecord } from './touch';

/**
 * Something that wants a touch. Several may follow one until a call to `win` cancels the rest.
 * Each `begin` is followed by exactly one `end` or `cancel`.
 */
export interface Contender {
  /** Shown as the touch's `owner`. */
  readonly name: string;
  /** Contenders that share do not cancel each other: the game and its gestures. */
  readonly shares?: boolean;
  /** The way it scrolls, if it does. A drag lets it have a finger that moves that way. */
  readonly axis?: 'x' | 'y' | 'both';
  /** Checked on every frame: once false, it is cancelled. */
  isLive?(touch: TouchRecord): boolean;
  begin?(touch: TouchRecord): void;
  move?(touch: TouchRecord): void;
  /** Called once a frame while the touch is down. */
  tick?(touch: TouchRecord): void;
  end?(touch: TouchRecord): void;
  cancel?(touch: TouchRecord): void;
}

function call(contender: Contender, phase: 'begin' | 'end' | 'cancel', touch: TouchRecord): void {
  try {
    contender[phase]?.(touch);
  } catch (error) {
    reportUncaught(error);
  }
}

/** Decides who owns each pointer. A list of contenders is never changed, only replaced. */
export class Pointers {
  readonly touches: TouchRecord[] = [];
  /** Game pixels in one CSS pixel. */
  pixelSize = 1;

  constructor(private readonly clock: Clock) {}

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

  beginFrame(): void {
    const { touches } = this;
    for (let i = touches.length - 1; i >= 0; i--) {
      const touch = touches[i];
      touch.dx = touch.dy = 0;
      if (touch.down) touch.phase = 'held';
      else remove(touches, touch);
    }
  }

  begin(event: DeviceEvent, contenders: Contender[]): void {
    const touch = new TouchRecord(event, this.clock.eventTime);
    this.touches.push(touch);
    touch.contenders = contenders;
    for (const contender of contenders) {
      if (!touch.contenders.includes(contender)) continue;
      touch.engaged.add(contender);
      call(contender, 'begin', touch);
    }
  }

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
    this.tell(touch, 'move');
  }

  end(touch: TouchRecord): void {
    // A long press may have completed within this frame.
    this.tell(touch, 'tick');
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
    if (touch.engaged.delete(contender)) call(contender, 'cancel', touch);
  }

  /** Cancels the contenders that may no longer have their touches. */
  refresh(): void {
    for (let i = 0; i < this.touches.length; i++) this.tell(this.touches[i]);
  }

  tick(): void {
    const { touches } = this;
    for (let i = 0; i < touches.length; i++) this.tell(touches[i], 'tick');
  }

  private finish(touch: TouchRecord): void {
    for (const contender of touch.contenders) {
      const completes = touch.phase === 'end' && contender.isLive?.(touch) !== false;
      if (touch.engaged.delete(contender)) call(contender, completes ? 'end' : 'cancel', touch);
    }
  }

  private tell(touch: TouchRecord, phase?: 'move' | 'tick'): void {
    const { contenders } = touch;
    for (let i = 0; i < contenders.length && touch.down; i++) {
      const contender = contenders[i];
      if (touch.contenders !== contenders && !touch.engaged.has(contender)) continue;
      try {
        // Whatever ends a share also calls `refresh`, so its many moves need not ask.
        const asks = phase !== 'move' || !contender.shares;
        if (asks && contender.isLive?.(touch) === false) this.withdraw(touch, contender);
        // By name, since a lookup by `phase` costs more than most of these calls do.
        else if (phase === 'move') contender.move?.(touch);
        else if (phase) contender.tick?.(touch);
      } catch (error) {
        reportUncaught(error);
      }
    }
  }
}
