import { MOUSE_BUTTONS, directionOf } from '../devices/control-names';
import { control, controls, type Control } from '../devices/controls';
import { MOUSE_ID, type DeviceEvent } from '../devices/device-queue';
import { clamp, length, type Point } from '../util/math';
import { GamePointer } from './game-pointer';
import type { Pipeline } from './pipeline';
import type { Contender } from './pointers';
import { Source, type Signal } from './signal';

/** A wheel that has rested this many milliseconds presses at once, however little it turns. */
const WHEEL_REST = 100;

/** Knows what is where on the screen, which the pipeline does not. */
export interface Surface {
  /** Who wants a pointer that has just gone down. */
  contenders(event: DeviceEvent): Contender[];
  /** Offers a wheel turn to what is under it. True if the game is not to have it. */
  wheel(event: DeviceEvent): boolean;
  hover(point: Point): void;
  /** A trackpad pinch. */
  zoom(event: DeviceEvent): void;
}

/** Takes queued device events, in order, to the processor and the pointers. */
export class Intake {
  surface: Surface | undefined = undefined;
  readonly mouse = new Source('mouse');
  readonly touch = new Source('touch');
  readonly game: GamePointer;
  /** Where the last pointer to move or press is. */
  readonly pointer: Point = { x: 0, y: 0 };
  private readonly system = new Source('system');
  private readonly relatives = [
    'Mouse.Move',
    'Mouse.Wheel',
    'Gesture.Pan',
    'Gesture.Pinch',
    'Gesture.Rotate',
  ].map((name) => this.signalOf(control(name)));
  private readonly notches = { turned: 0, time: -Infinity, direction: '' };

  constructor(private readonly pipeline: Pipeline) {
    this.game = new GamePointer(pipeline);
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
    const { pointers, processor, matcher, awake } = this.pipeline;
    for (const touch of pointers.touches) pointers.cancel(touch);
    for (const signal of [...matcher.held]) {
      if (signal.source.kind === 'gamepad') processor.abandon(signal);
      else processor.cancel(signal);
    }
    for (const collector of awake) if (!collector.state.releaseOwed) collector.cancel();
    this.game.reset();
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
        return pipeline.announce('route', {
          control: 'Keyboard',
          device: 'keyboard',
          player: 0,
          result: 'typed',
          by: undefined,
          steps: [],
        });
      case 'zoom':
        return this.surface?.zoom(event);
      case 'wheel':
        return this.wheel(event);
      case 'down':
        return this.down(event);
      case 'move':
      case 'up':
      case 'abort':
        return this.follow(event);
    }
  }

  private down(event: DeviceEvent): void {
    const { pointers, activity, processor, capture } = this.pipeline;
    const isMouse = event.id === MOUSE_ID;
    this.pointer.x = event.x;
    this.pointer.y = event.y;
    activity.use(isMouse ? this.mouse : this.touch);
    const capturing = capture.active;
    const stale = this.pipeline.clock.sequence <= this.pipeline.pointersSince;
    const contenders = (!capturing && !stale && this.surface?.contenders(event)) || [];
    if (isMouse) {
      const signal = this.buttonOf(event);
      const free = contenders.includes(this.game);
      if (!capturing && !free && contenders[0] !== this.game.backdrop) {
        signal.claimedBy = event.clicked ? 'game object' : contenders[0]?.name;
      }
      processor.set(signal, 1);
      if (free) this.game.mouseDown(event);
    } else capture.cancel();
    if (!pointers.find(event.id)) pointers.begin(event, contenders);
  }

  private follow(event: DeviceEvent): void {
    const { pointers, processor, activity } = this.pipeline;
    const touch = pointers.find(event.id);
    const isMouse = event.id === MOUSE_ID;
    if (event.type !== 'abort' && (isMouse || touch?.contenders.includes(this.game))) {
      this.pointer.x = event.x;
      this.pointer.y = event.y;
    }
    if (touch && event.type !== 'abort') pointers.move(touch, event);
    if (event.type === 'move') {
      if (!isMouse) return;
      this.game.mouseMove(event);
      if (!touch) this.surface?.hover(event);
      // In CSS pixels, so that aiming feels the same at any game scale.
      event.dx /= pointers.pixelSize;
      event.dy /= pointers.pixelSize;
      activity.nudge(this.mouse, length(event.dx, event.dy));
      if (!touch || touch.owner === 'game' || touch.owner === 'none')
        this.add(this.relatives[0], event);
      return;
    }
    if (isMouse) {
      processor.set(this.buttonOf(event), 0);
      this.game.mouseUp(event);
    }
    if (touch && event.type === 'abort') pointers.cancel(touch);
    else if (touch?.button === event.button) pointers.end(touch);
  }

  private wheel(event: DeviceEvent): void {
    const { notches, pipeline } = this;
    if (!pipeline.capture.active && this.surface?.wheel(event)) return;
    pipeline.activity.use(this.mouse);
    this.game.wheel(event);
    this.add(this.relatives[1], event);
    const direction = directionOf(event.dx, event.dy);
    const rested = pipeline.clock.eventTime - notches.time > WHEEL_REST;
    notches.turned += length(event.dx, event.dy);
    notches.time = pipeline.clock.eventTime;
    if (notches.turned < 1 && !rested && direction === notches.direction) return;
    notches.turned = 0;
    notches.direction = direction;
    pipeline.processor.pulse(this.signalOf(control(`Mouse.Wheel.${direction}`)));
  }

  private buttonOf(event: DeviceEvent): Signal {
    return this.signalOf(control(`Mouse.${MOUSE_BUTTONS[event.button]}`));
  }
}
