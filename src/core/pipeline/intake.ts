import { control, controls, type Control } from '../devices/controls';
import type { DeviceEvent } from '../devices/device-queue';
import { clamp, newPoint } from '../../util/math';
import { GamePointer } from '../pointers/game-pointer';
import type { Pipeline } from './pipeline';
import { PointerIntake, type Surface } from '../pointers/pointer-intake';
import { Source, type Signal } from './device';

/** Takes queued device events, in order, to the processor and the pointers. */
export class Intake {
  surface: Surface | undefined = undefined;
  readonly mouse = new Source('mouse');
  readonly touch = new Source('touch');
  readonly game: GamePointer;
  /** The mouse, or the latest finger that the game has. */
  readonly pointer = newPoint();
  private readonly system = new Source('system');
  private readonly relatives = [
    'Mouse.Move',
    'Mouse.Wheel',
    'Gesture.Pan',
    'Gesture.Pinch',
    'Gesture.Rotate',
  ].map((name) => this.signalOf(control(name)));
  private readonly pointerIntake: PointerIntake;

  constructor(private readonly pipeline: Pipeline) {
    this.game = new GamePointer(pipeline);
    this.pointerIntake = new PointerIntake(pipeline, this);
  }

  /** The signal of a control that is not on a pad. */
  signalOf(target: Control): Signal {
    const { device } = target;
    if (device === 'keyboard') return this.pipeline.players.keyboardFor(target).signal(target);
    return (device === 'mouse' ? this.mouse : device === 'touch' ? this.touch : this.system).signal(
      target,
    );
  }

  /** Adds to this frame's change of a relative control. */
  add(signal: Signal, change: { dx: number; dy: number }): void {
    signal.x += change.dx;
    signal.y += change.dy;
    this.pipeline.processor.write(signal);
  }

  drain(): void {
    const { pipeline, relatives } = this;
    const { queue, clock } = pipeline;
    const { events, count } = queue;
    for (let i = 0; i < relatives.length; i++) relatives[i].x = relatives[i].y = 0;
    clock.draining = true;
    let polledPad = -1;
    for (let i = 0; i < count; i++) {
      const event = events[i];
      const target =
        event.type === 'control' || event.type === 'held' || event.type === 'void'
          ? controls.get(event.name)
          : undefined;
      // One poll of a pad has no order, so a chord in it must not press its parts first.
      const pad = target?.device === 'gamepad' ? event.id : -1;
      if (event.type !== 'move' && (pad < 0 || pad !== polledPad)) pipeline.settle();
      polledPad = pad;
      clock.sequence++;
      clock.eventTime = clamp(event.time, clock.eventTime, clock.now);
      if (target) this.control(event, target);
      else this.other(event);
    }
    // What callbacks queued meanwhile waits for the next step.
    if ((queue.count -= count)) events.push(...events.splice(0, count));
    clock.draining = false;
    clock.sequence++;
    clock.eventTime = clock.now;
  }

  /** Lets go of the relative controls that did not move on this frame. */
  restRelatives(): void {
    for (let i = 0; i < this.relatives.length; i++) {
      const signal = this.relatives[i];
      if (signal.active && !signal.x && !signal.y) this.pipeline.processor.write(signal);
    }
  }

  /** Cancels everything that is held. A pad stays as it is, since its release will still come. */
  reset(): void {
    const { pointers, processor, matcher } = this.pipeline;
    for (const touch of pointers.touches) pointers.cancel(touch);
    for (const signal of [...matcher.held]) {
      if (signal.source.kind === 'gamepad') processor.abandon(signal);
      else processor.cancel(signal);
    }
    this.pipeline.cancelActions();
    this.game.reporter.reset();
    this.pointerIntake.notches.reset();
    this.pipeline.capture.cancel();
    for (const end of this.pipeline.onReset) end();
  }

  private control(event: DeviceEvent, target: Control): void {
    const { processor, players } = this.pipeline;
    const signal =
      target.device === 'gamepad' ? players.pads[event.id]?.signal(target) : this.signalOf(target);
    if (!signal) return;
    if (event.type === 'void') return processor.cancel(signal);
    signal.x = event.x;
    signal.y = event.y;
    processor.write(signal, event.type === 'control');
  }

  private other(event: DeviceEvent): void {
    const { pipeline } = this;
    switch (event.type) {
      case 'connect':
        return pipeline.players.connect(event.name, event.id);
      case 'disconnect':
        return pipeline.players.disconnect(event.id);
      case 'reset':
        return this.reset();
      case 'typed':
        return pipeline.audiences.announce('route', {
          control: 'Keyboard',
          device: 'keyboard',
          player: 0,
          result: 'typed',
          by: undefined,
          steps: [],
        });
      case 'down':
      case 'move':
      case 'up':
      case 'abort':
      case 'wheel':
      case 'zoom':
        return this.pointerIntake[event.type](event);
    }
  }
}
