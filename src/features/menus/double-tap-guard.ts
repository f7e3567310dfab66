import type { DeviceEvent } from '../../core/devices/device-queue';
import type { Pipeline } from '../../core/pipeline/pipeline';
import { length } from '../../util/math';

/** The longest pause in milliseconds, and the greatest distance in CSS pixels, in a double tap. */
const MAX_PAUSE = 350;
const MAX_DISTANCE = 40;

/** Notices the second half of a double tap that would land on what the first opened or uncovered. */
export class DoubleTapGuard {
  private first:
    { id: number; x: number; y: number; time: number; object: unknown; menus: number } | undefined;

  constructor(private readonly pipeline: Pipeline) {
    pipeline.tickers.push(this);
  }

  ignores(press: DeviceEvent, object: unknown): boolean {
    const { first, pipeline } = this;
    return (
      !!first &&
      !press.button &&
      first.menus !== pipeline.pointersSince &&
      (!object || object !== first.object) &&
      press.time - first.time < MAX_PAUSE &&
      length(press.x - first.x, press.y - first.y) < MAX_DISTANCE * pipeline.pointers.pixelSize
    );
  }

  remember({ id, x, y, time }: DeviceEvent, object: unknown, menus: number): void {
    this.first = { id, x, y, time, object, menus };
  }

  /** The pause counts from when the first press ends. */
  tick(): void {
    const { first, pipeline } = this;
    if (first && pipeline.pointers.find(first.id)) first.time = pipeline.clock.now;
  }
}
