import { attempt } from '../../util/callbacks';
import { length, type Point } from '../../util/math';
import { MOUSE_BUTTONS, MOUSE_ID } from '../devices/control-names';
import type { DeviceEvent, DeviceQueue } from '../devices/device-queue';
import type { Activity } from '../pipeline/activity';
import type { Clock } from '../pipeline/clock';
import type { ControlState } from '../pipeline/device';
import type { Devices } from '../pipeline/devices';
import type { Processor } from '../pipeline/processor';
import type { GamePointer } from './game-pointer';
import type { Pointers } from './pointers';
import type { PointerOwner } from './touch';
import { WheelNotches } from './wheel-notches';

/** Knows what is where on the screen, which the core does not. */
export interface Surface {
  /** Decides who owns a press or a wheel turn that did not come from the browser, as in a replay. */
  decide(event: DeviceEvent): PointerOwner;
  hover?(point: Point): void;
}

/** What the pointer intake needs from the rest of the game's input. */
export interface PointerHost {
  readonly queue: DeviceQueue;
  readonly clock: Clock;
  readonly devices: Devices;
  readonly processor: Processor;
  readonly activity: Activity;
  readonly pointers: Pointers;
  readonly gamePointer: GamePointer;
  readonly router: Surface;
  isLocked(device: 'mouse'): boolean;
  readonly stepper: { deliver(): void };
}

/** Takes the events of the mouse and of fingers to their owners, and to the `Mouse` controls. */
export class PointerIntake {
  private readonly notches = new WheelNotches();
  private readonly mouseMove: ControlState;

  constructor(private readonly host: PointerHost) {
    this.mouseMove = host.devices.stateOf('Mouse.Move');
  }

  /** Gives an owner to each queued press that has none, before any of them has had an effect. */
  assignAll(): void {
    const { queue, router } = this.host;
    for (let i = 0; i < queue.count; i++) {
      const event = queue.events[i];
      const { type } = event;
      if (type === 'down' || type === 'wheel' || type === 'zoom')
        event.owner ??= router.decide(event);
    }
  }

  down(event: DeviceEvent): void {
    const { pointers, activity, processor, devices, gamePointer } = this.host;
    const { contenders, claimedBy } = event.owner!;
    const isMouse = event.id === MOUSE_ID;
    const isGames = contenders.includes(gamePointer) && gamePointer.isLive();
    const earlier = pointers.find(event.id);
    activity.use(isMouse ? devices.mouse : devices.touch);
    // The mouse is one touch, so a click on an item takes it from another button that is held.
    if (earlier && !isGames && !event.button) pointers.cancel(earlier);
    if (isMouse || isGames) this.pointAt(event);
    if (isMouse && !contenders[0]?.pressesControl) {
      const button = this.buttonOf(event);
      button.claimedBy = claimedBy;
      processor.set(button, 1);
      if (isGames) gamePointer.events.mouseDown(event);
    }
    if (!earlier?.down) pointers.begin(event, contenders);
  }

  move(event: DeviceEvent): void {
    const { host } = this;
    const { pointers, gamePointer } = host;
    const touch = pointers.find(event.id);
    const isMouse = event.id === MOUSE_ID;
    if (isMouse || touch?.contenders.includes(gamePointer)) this.pointAt(event);
    if (touch) pointers.move(touch, event);
    if (!isMouse || event.type !== 'move' || host.isLocked('mouse')) return;

    const owner = touch?.contenders[0];
    const isFree = !owner || owner.shares;
    if (isFree) {
      gamePointer.events.mouseMove(event);
      host.stepper.deliver();
    }
    // In CSS pixels, so that aiming feels the same at any game scale.
    event.dx /= pointers.pixelSize;
    event.dy /= pointers.pixelSize;
    host.activity.moveMouse(host.devices.mouse, length(event.dx, event.dy));
    if (!touch) host.router.hover?.(event);
    if (isFree) host.processor.add(this.mouseMove, event);
  }

  up(event: DeviceEvent): void {
    const { pointers, processor, gamePointer } = this.host;
    const cancelled = event.type === 'abort';
    if (!cancelled) this.move(event);
    if (event.id === MOUSE_ID) {
      if (cancelled) processor.cancel(this.buttonOf(event));
      else processor.set(this.buttonOf(event), 0);
      gamePointer.events.end(event.button, cancelled);
    }
    const touch = pointers.find(event.id);
    if (touch?.button === event.button) pointers[cancelled ? 'cancel' : 'end'](touch);
  }

  abort(event: DeviceEvent): void {
    this.up(event);
  }

  wheel(event: DeviceEvent): void {
    const { activity, processor, devices, clock, gamePointer } = this.host;
    if (event.owner!.takeWheel) return this.zoom(event);
    activity.use(devices.mouse);
    gamePointer.events.postToAll('wheel', event);
    processor.add(devices.stateOf('Mouse.Wheel'), event);
    const direction = (this.host.pointers.wheelPresses ?? this.notches).turn(
      event,
      clock.eventTime,
    );
    if (direction) processor.pulse(devices.stateOf(`Mouse.Wheel.${direction}`));
  }

  zoom(event: DeviceEvent): void {
    attempt(event.owner!.takeWheel, event);
  }

  reset(): void {
    const { pointers, gamePointer } = this.host;
    for (const touch of pointers.touches) pointers.cancel(touch);
    gamePointer.events.reset();
    this.notches.reset();
  }

  private pointAt(event: DeviceEvent): void {
    this.host.pointers.position.x = event.x;
    this.host.pointers.position.y = event.y;
  }

  private buttonOf(event: DeviceEvent): ControlState {
    return this.host.devices.stateOf(`Mouse.${MOUSE_BUTTONS[event.button]}`);
  }
}
