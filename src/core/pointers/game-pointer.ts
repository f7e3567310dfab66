import { control } from '../devices/controls';
import { Device, type ControlState } from '../pipeline/device';
import type { Processor } from '../pipeline/processor';
import type { PointerEventPoster } from './pointer-events';
import type { Contender, TouchRecord } from './touch';

/** The game's part in the pointers that nothing else owns: `Touch.Press`, and the pointer events. */
export class GamePointer implements Contender {
  readonly name = 'game';
  readonly shares = true;
  /** Takes a touch that is on no item while the game is blocked. Only a menu's bindings can hear it. */
  readonly backdrop: Contender = {
    name: 'screen',
    shares: true,
    begin: (touch) => this.press(touch),
    end: (touch) => this.release(touch, false),
    cancel: (touch) => this.release(touch, true),
  };
  /** Each finger is a device of its own, so that each has its own press. */
  private readonly presses = new Map<TouchRecord, ControlState>();

  constructor(
    private readonly processor: Processor,
    readonly events: PointerEventPoster,
    readonly isLive: () => boolean,
  ) {}

  begin(touch: TouchRecord): void {
    // A stick with an activation delay may yet take the touch, so it is too early to call it a press.
    if (touch.contenders.every((contender) => contender.shares)) this.press(touch);
    this.events.touchBegin(touch);
  }

  tick(touch: TouchRecord): void {
    if (touch.dx || touch.dy) this.events.touchMove(touch);
  }

  end(touch: TouchRecord): void {
    if (!this.presses.has(touch)) this.press(touch);
    this.release(touch, false);
    this.events.end(touch, false);
  }

  cancel(touch: TouchRecord): void {
    const { processor } = this;
    this.release(touch, true);
    this.events.end(touch, true);
    if (!touch.isMouse) return;
    for (const state of processor.held) {
      if (state.device.kind === 'mouse' && !state.control.analog) processor.cancelHolders(state);
    }
  }

  private press(touch: TouchRecord): void {
    if (touch.isMouse) return;
    const state = new Device('touch').stateOf(control('Touch.Press'));
    this.presses.set(touch, state);
    this.processor.set(state, 1);
  }

  private release(touch: TouchRecord, cancelled: boolean): void {
    const state = this.presses.get(touch);
    this.presses.delete(touch);
    if (state && cancelled) this.processor.cancel(state);
    else if (state) this.processor.set(state, 0);
  }
}
