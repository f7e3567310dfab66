import { attempt } from '../../util/callbacks';
import { NUMBER, check } from '../../util/checks';
import { enlist } from '../../util/list';
import { control, type Control } from '../devices/controls';
import type { DeviceHost } from '../devices/device-host';
import type { DeviceEvent, DeviceQueue } from '../devices/device-queue';
import { Keyboard } from '../devices/keyboard';
import { Mouse } from '../devices/mouse';
import { PadPoller } from '../devices/pads';
import { PageFocus } from '../devices/page-focus';
import { TouchScreen, type TouchFilter } from '../devices/touch-screen';
import { Device, type ControlState, type Pad } from './device';
import { layoutFor, type PadLayout } from './pad-layout';

/** The devices of one game, and the queue of what they have done. */
export class Devices {
  readonly keyboard = new Device('keyboard');
  readonly mouse = new Device('mouse');
  readonly touch = new Device('touch');
  /** The connected pads, by slot. */
  readonly pads: (Pad | undefined)[] = [];
  /** The keyboard that a key is on. Replace this to give some keys to a second player. */
  keyboardFor: (key: Control) => Device = () => this.keyboard;
  /** What a player has taught about a pad with no standard mapping. Call `updateLayout` after a change. */
  taughtLayoutOf: ((id: string) => PadLayout | undefined) | undefined;
  /** @internal */
  readonly focus: PageFocus;
  /** @internal */
  padsInBackground = false;
  private hasFocus = true;
  private readonly system = new Device('system');
  /** The devices that features have added, by the controls on them. */
  private readonly added = new Map<Control, Device>();
  private readonly queue: DeviceQueue;
  /** @internal */
  readonly touchScreen: TouchScreen;
  private readonly poller: PadPoller;
  private readonly listeners: { reset(): void }[];
  private readonly taps: ((queue: DeviceQueue) => void)[] = [];
  private readonly pressTaps: ((press: DeviceEvent) => void)[] = [];

  /** @internal */
  constructor(host: DeviceHost, targets: Record<'keyboard' | 'mouse' | 'touch', EventTarget>) {
    const { signal, queue } = host;
    this.focus = new PageFocus(host);
    const keyboard = new Keyboard(host, targets.keyboard, this.focus);
    const touchScreen = (this.touchScreen = new TouchScreen(host, targets.touch));
    this.listeners = [keyboard, touchScreen, new Mouse(host, targets.mouse, keyboard, touchScreen)];
    this.queue = queue;
    this.poller = new PadPoller(queue);
    const on = (target: EventTarget, type: string, listener: () => void): void =>
      target.addEventListener(type, listener, { signal });
    on(window, 'blur', () => {
      this.hasFocus = false;
      this.reset();
    });
    on(window, 'focus', () => (this.hasFocus = true));
    on(document, 'visibilitychange', () => {
      if (!document.hidden) return;
      this.reset();
      this.poller.skipPresses();
    });
  }

  /**
   * Makes an element's controls part of the game, as those of an HTML menu are. Keys on them then
   * reach bindings, except in a text field, and a press on the canvas leaves them the focus.
   * Returns the function that undoes this.
   */
  adopt(element: Element): () => void {
    return enlist(this.focus.adopted, element);
  }

  /** Leaves to the page each key event for which `test` is true. Returns the function that undoes this. */
  leaveToPage(test: (event: KeyboardEvent) => boolean): () => void {
    return enlist(this.focus.tests, test);
  }

  /** Adds a device that has these controls. Report their values with `send`. */
  add(controls: readonly Control[]): Device {
    const device = new Device(controls[0].device);
    for (const control of controls) this.added.set(control, device);
    return device;
  }

  /**
   * Queues a control's new value, or for a relative control its change. Call it at any time: the
   * value takes its turn among the other devices' input, and is recorded and replayed with it.
   */
  send(control: Control, x: number, y = 0): void {
    check('value', x + y, NUMBER);
    const event = this.queue.add('control', control.name);
    event.x = x;
    event.y = y;
  }

  /** Also takes the touches on the rest of the page that `accepts` chooses, for as long as the game lasts. */
  addPageTouches(accepts: TouchFilter): void {
    this.touchScreen.listenTo(window, accepts);
  }

  /** The device that a control is on. For a pad's control, give the pad's slot. */
  deviceOf(control: Control, slot = 0): Device | undefined {
    const added = this.added.size ? this.added.get(control.root) : undefined;
    if (added) return added;
    const kind = control.device;
    return kind === 'gamepad'
      ? this.pads[slot]
      : kind === 'keyboard'
        ? this.keyboardFor(control)
        : this[kind];
  }

  /** The state of a control that is not on a pad. */
  stateOf(name: string): ControlState {
    const named = control(name);
    return this.deviceOf(named)!.stateOf(named);
  }

  /**
   * Shows `callback` the queue each time that it is about to be processed. It may read the queue,
   * or change it. Returns the function that stops this.
   */
  tap(callback: (queue: DeviceQueue) => void): () => void {
    return enlist(this.taps, callback);
  }

  /** The same for each pointer press and wheel turn, just before its owner is decided. */
  tapPointers(callback: (press: DeviceEvent) => void): () => void {
    return enlist(this.pressTaps, callback);
  }

  /** Cancels everything that is held, as losing focus does. */
  reset(): void {
    for (const listener of this.listeners) listener.reset();
    this.queue.add('reset');
  }

  /** Resets, and makes the next step report the connected pads, and what they hold, again. */
  rescan(): void {
    this.reset();
    this.poller.rescan();
  }

  /** Gives a pad with no standard mapping its standard names. Cancel what it holds first. */
  updateLayout(pad: Pad): void {
    pad.layout = pad.counts && layoutFor(...pad.counts, this.taughtLayoutOf?.(pad.id));
  }

  /** @internal */
  get hearsPads(): boolean {
    // An iframe has no focus until it is clicked, which someone who plays with a pad may never do.
    return this.hasFocus || this.padsInBackground || window.top !== window;
  }

  /** @internal */
  pollPads(): void {
    this.poller.poll(this.hearsPads);
  }

  /** @internal */
  runTaps(): void {
    for (let i = this.taps.length - 1; i >= 0; i--) attempt(this.taps[i], this.queue);
  }

  /** @internal */
  runPointerTaps(press: DeviceEvent): void {
    for (const tap of this.pressTaps) attempt(tap, press);
  }
}
