import { control } from '../../core/devices/controls';
import { DeviceEvent } from '../../core/devices/device-queue';
import type { Pipeline } from '../../core/pipeline/pipeline';
import type { Signal } from '../../core/pipeline/device';
import type { Gesture, GestureName } from './gesture';
import type { GestureClient } from './recogniser';

const CONTROLS: Record<GestureName, string> = {
  tap: 'Tap',
  doubletap: 'DoubleTap',
  longpress: 'LongPress',
  flick: 'Flick',
  pan: 'Pan',
  pinch: 'Pinch',
  rotate: 'Rotate',
};

/** Writes gestures to the `Gesture.*` controls, for bindings. */
export class GestureControls implements GestureClient {
  private readonly signals: Record<GestureName, Signal>;
  private readonly change = new DeviceEvent();

  constructor(private readonly pipeline: Pipeline) {
    this.signals = Object.fromEntries(
      Object.entries(CONTROLS).map(([name, suffix]) => [
        name,
        pipeline.intake.signalOf(control(`Gesture.${suffix}`)),
      ]),
    ) as Record<GestureName, Signal>;
  }

  isLive(): boolean {
    return this.pipeline.pointersReachGame;
  }

  covers(): boolean {
    return Object.values(this.signals).some((signal) => this.pipeline.wouldTake(signal.control));
  }

  wantsPair(): boolean {
    const { pipeline, signals } = this;
    return pipeline.wouldTake(signals.pinch.control) || pipeline.wouldTake(signals.rotate.control);
  }

  report(gesture: Gesture): void {
    const { pipeline, change } = this;
    const signal = this.signals[gesture.name];
    if (signal.control.relative) {
      change.dx = gesture.dx + gesture.deltaScale + gesture.deltaAngle;
      change.dy = gesture.dy;
      pipeline.intake.add(signal, change);
    } else pipeline.processor.pulse(signal, Math.cos(gesture.angle), Math.sin(gesture.angle));
  }

  finish(gesture: Gesture | undefined, cancelled: boolean): void {
    if (gesture && cancelled) this.pipeline.processor.cancel(this.signals[gesture.name]);
  }
}
