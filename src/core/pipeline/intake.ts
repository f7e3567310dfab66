import { controls, type Control, type DeviceKind } from '../devices/controls';
import type { DeviceEvent, DeviceQueue } from '../devices/device-queue';
import type { PointerIntake } from '../pointers/pointer-intake';
import type { Activity } from './activity';
import type { Clock } from './clock';
import { Pad } from './device';
import type { Devices } from './devices';
import { writeStandard } from './pad-layout';
import type { Processor } from './processor';
import type { RouteReport } from './route-report';
import type { SceneList } from './scene-events';

/** What the intake needs from the rest of the game's input. */
export interface IntakeHost {
  readonly queue: DeviceQueue;
  readonly activity: Activity;
  readonly clock: Clock;
  readonly devices: Devices;
  readonly processor: Processor;
  readonly scenes: SceneList;
  readonly hooks: { run(phase: 'reset' | 'connect' | 'disconnect', pad?: Pad): void };
  /** `deliver` lets the game react to the input so far, so that the next press meets what came of it. */
  readonly stepper: { deliver(): void };
  isLocked(device: DeviceKind): boolean;
}

/** Takes queued device events, in order, to the processor and the pointers. */
export class Intake {
  constructor(
    private readonly host: IntakeHost,
    private readonly pointerIntake: PointerIntake,
  ) {}

  /** Processes the queue. No event counts as more than `lead` milliseconds after the step. */
  drain(lead = 0): void {
    const { host } = this;
    const { queue, clock } = host;
    const { events, count } = queue;
    this.pointerIntake.assignAll();
    clock.draining = true;
    let polledPad = -1;
    for (let i = 0; i < count; i++) {
      const event = events[i];
      const { type } = event;
      const target =
        type === 'control' || type === 'held' || type === 'void'
          ? controls.get(event.name)
          : undefined;
      // One poll of a pad has no order, so a chord in it must not press its parts first.
      const pad = target?.device === 'gamepad' ? event.id : -1;
      if (type !== 'move' && (pad < 0 || pad !== polledPad)) host.stepper.deliver();
      polledPad = pad;
      clock.eventId++;
      // Not `clamp`: a fraction that is passed to a function can be allocated.
      const latest = clock.now + (event.time === Infinity ? 0 : lead);
      clock.eventTime = Math.max(clock.eventTime, Math.min(event.time, latest));
      if (target) this.control(event, target);
      else this.other(event);
      event.owner = undefined;
    }
    // What callbacks queued meanwhile waits for the next time.
    if ((queue.count -= count)) events.push(...events.splice(0, count));
    clock.draining = false;
  }

  /** Cancels everything that is held. A pad's controls stay down, since their releases will come. */
  private reset(): void {
    const { processor } = this.host;
    this.pointerIntake.reset();
    for (const state of [...processor.held]) {
      if (state.device instanceof Pad) processor.cancelHolders(state);
      else processor.cancel(state);
    }
    this.host.hooks.run('reset');
  }

  private control(event: DeviceEvent, target: Control): void {
    const { processor, devices } = this.host;
    const state = devices.deviceOf(target, event.id)?.stateOf(target);
    if (!state) return;
    if (event.type === 'void') return processor.cancel(state);
    state.x = event.x + (target.relative ? state.x : 0);
    state.y = event.y + (target.relative ? state.y : 0);
    const fresh = event.type === 'control' && !this.host.isLocked(target.device);
    processor.write(state, fresh);
    if (state.device.layout) writeStandard(processor, state, fresh);
  }

  private other(event: DeviceEvent): void {
    switch (event.type) {
      case 'connect':
        return this.connect(event);
      case 'disconnect':
        return this.disconnect(event.id);
      case 'reset':
        return this.reset();
      case 'typed':
        return this.host.scenes.announce('route', TYPED);
      case 'touched':
        return this.host.activity.use(this.host.devices.touch);
      case 'down':
      case 'move':
      case 'up':
      case 'abort':
      case 'wheel':
      case 'zoom':
        return this.pointerIntake[event.type](event);
    }
  }

  /** After a rescan it may be a pad that is known already, and that keeps its player. */
  private connect({ name, id, x, y }: DeviceEvent): void {
    const { devices } = this.host;
    const isNew = devices.pads[id]?.id !== name;
    if (isNew) this.disconnect(id);
    const pad = (devices.pads[id] ??= new Pad(name, id));
    pad.counts = x || y ? [x, y] : undefined;
    devices.updateLayout(pad);
    if (isNew) this.host.hooks.run('connect', pad);
  }

  private disconnect(slot: number): void {
    const { devices, processor } = this.host;
    const pad = devices.pads[slot];
    if (!pad) return;
    devices.pads[slot] = undefined;
    processor.cancelDevice(pad);
    this.host.hooks.run('disconnect', pad);
  }
}

const TYPED: RouteReport = {
  control: 'Keyboard',
  device: 'keyboard',
  player: 0,
  result: 'typed',
  by: undefined,
  steps: [],
};
