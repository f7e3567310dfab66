import { MOUSE_BUTTONS, MOUSE_ID } from '../devices/control-names';
import { control } from '../devices/controls';
import type { DeviceEvent } from '../devices/device-queue';
import { length, type Point } from '../../util/math';
import type { Intake } from '../pipeline/intake';
import type { Pipeline } from '../pipeline/pipeline';
import type { Signal } from '../pipeline/device';
import type { Contender } from './pointers';
import { WheelNotches } from './wheel-notches';

const MOVE = control('Mouse.Move');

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

/** Takes the events of the mouse and of fingers to their owners, and to the `Mouse` controls. */
export class PointerIntake {
  readonly notches = new WheelNotches();

  constructor(
    private readonly pipeline: Pipeline,
    private readonly intake: Intake,
  ) {}

  down(event: DeviceEvent): void {
    const { pointers, activity, processor, capture, clock, pointersSince } = this.pipeline;
    const { game, surface, mouse, touch } = this.intake;
    const isMouse = event.id === MOUSE_ID;
    activity.use(isMouse ? mouse : touch);
    const capturing = capture.active;
    const stale = clock.sequence <= pointersSince;
    const contenders = (!capturing && !stale && surface?.contenders(event)) || [];
    const free = contenders.includes(game);
    const earlier = pointers.find(event.id);
    // The mouse is one touch, so a click on an item takes it from another button that is held.
    if (earlier && !free && !event.button) pointers.cancel(earlier);
    if (isMouse || free) this.pointAt(event);
    if (isMouse) {
      const signal = this.buttonOf(event);
      if (!capturing && !free && contenders[0] !== game.backdrop) {
        signal.claimedBy = event.clicked ? 'game object' : contenders[0]?.name;
      }
      processor.set(signal, 1);
      if (free) game.reporter.mouseDown(event);
    } else capture.cancel();
    if (!earlier?.down) pointers.begin(event, contenders);
  }

  move(event: DeviceEvent): void {
    const { pointers, activity } = this.pipeline;
    const { intake } = this;
    const touch = pointers.find(event.id);
    const isMouse = event.id === MOUSE_ID;
    if (isMouse || touch?.contenders.includes(intake.game)) this.pointAt(event);
    if (touch) pointers.move(touch, event);
    if (!isMouse || event.type !== 'move') return;

    const owner = touch?.contenders[0];
    const free = !owner || owner.shares;
    if (free) intake.game.reporter.mouseMove(event);
    // In CSS pixels, so that aiming feels the same at any game scale.
    event.dx /= pointers.pixelSize;
    event.dy /= pointers.pixelSize;
    activity.nudge(intake.mouse, length(event.dx, event.dy));
    if (!touch) intake.surface?.hover(event);
    if (free) intake.add(intake.mouse.signal(MOVE), event);
  }

  up(event: DeviceEvent): void {
    const { pointers, processor } = this.pipeline;
    this.move(event);
    if (event.id === MOUSE_ID) {
      processor.set(this.buttonOf(event), 0);
      this.intake.game.reporter.end(event.button, false);
    }
    const touch = pointers.find(event.id);
    if (touch?.button === event.button) pointers.end(touch);
  }

  abort(event: DeviceEvent): void {
    const touch = this.pipeline.pointers.find(event.id);
    if (touch) this.pipeline.pointers.cancel(touch);
  }

  wheel(event: DeviceEvent): void {
    const { capture, activity, processor, clock } = this.pipeline;
    const { intake } = this;
    if (!capture.active && intake.surface?.wheel(event)) return;
    activity.use(intake.mouse);
    intake.game.reporter.tellAll('wheel', event);
    intake.add(this.mouseSignal('Wheel'), event);
    const direction = this.notches.turn(event, clock.eventTime);
    if (direction) processor.pulse(this.mouseSignal(`Wheel.${direction}`));
  }

  zoom(event: DeviceEvent): void {
    this.intake.surface?.zoom(event);
  }

  private pointAt(event: DeviceEvent): void {
    this.intake.pointer.x = event.x;
    this.intake.pointer.y = event.y;
  }

  private buttonOf(event: DeviceEvent): Signal {
    return this.mouseSignal(MOUSE_BUTTONS[event.button]);
  }

  private mouseSignal(name: string): Signal {
    return this.intake.mouse.signal(control(`Mouse.${name}`));
  }
}
