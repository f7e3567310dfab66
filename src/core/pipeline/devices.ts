import { enlist } from '../../util/list';
import { attempt } from '../../util/callbacks';
import type { DeviceHost } from '../devices/device-host';
import type { DeviceQueue } from '../devices/device-queue';
import { watchLegends } from '../../features/prompts/key-legends';
import { Keyboard } from '../devices/keyboard';
import { Mouse } from '../devices/mouse';
import { Pads } from '../devices/pads';
import { SystemBack } from '../../features/system-back/system-back';
import { TouchScreen } from '../devices/touch-screen';

/** Every device of one game: the only code that listens to the DOM. */
export class Devices {
  /** @internal */
  readonly pads: Pads;
  /** @internal */
  readonly back: SystemBack;
  /** @internal */
  readonly legends: Map<string, string>;
  private readonly queue: DeviceQueue;
  private readonly followers: { forget(): void }[];
  private readonly taps: ((queue: DeviceQueue) => void)[] = [];

  /** @internal */
  constructor(host: DeviceHost, targets: Record<'keyboard' | 'mouse' | 'touch', EventTarget>) {
    const { signal, queue } = host;
    const keyboard = new Keyboard(host, targets.keyboard);
    const touchScreen = new TouchScreen(host, targets.touch);
    this.followers = [keyboard, touchScreen, new Mouse(host, targets.mouse, keyboard, touchScreen)];
    this.queue = queue;
    this.legends = watchLegends(host);
    this.pads = new Pads(queue);
    this.back = new SystemBack(host);
    const reset = (): void => this.reset();
    window.addEventListener('blur', reset, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && reset(), { signal });
  }

  /**
   * Shows `callback` each step's raw input before anything else sees it. It may read the queue,
   * or change it. Returns the function that stops this.
   */
  tap(callback: (queue: DeviceQueue) => void): () => void {
    return enlist(this.taps, callback);
  }

  /** Cancels everything that is held, as losing focus does. */
  reset(): void {
    for (const device of this.followers) device.forget();
    this.queue.add('reset');
  }

  /** Resets, and makes the next step report the connected pads as if they were new. */
  rescan(): void {
    this.reset();
    this.pads.forget();
  }

  /** Completes the queue for this step. @internal */
  sample(): void {
    this.pads.poll();
    for (let i = this.taps.length - 1; i >= 0; i--) attempt(this.taps[i], this.queue);
  }
}
