import type { DeviceEvent } from '../../core/devices/device-queue';
import type { Pipeline } from '../../core/pipeline/pipeline';
import { startOf, type TouchRecord } from '../../core/pointers/touch';
import { contains, emptyRect, length } from '../../util/math';
import type { Zone } from '../../phaser/stage';
import { Phases, type PhaseOptions } from './phases';
import type { Stick } from './stick';
import type { TouchWidget } from './touch-widget';

/** Gets a stick its finger, and follows that finger until it lifts or is taken away. */
export class StickZone implements Zone {
  readonly name = 'stick';
  readonly solid = false;
  readonly area = emptyRect();
  readonly hesitates: boolean;
  readonly phases: Phases;
  private expected: { id: number; frame: number } | undefined;
  private touch: TouchRecord | undefined;

  constructor(
    private readonly widget: TouchWidget,
    private readonly stick: Stick,
    private readonly pipeline: Pipeline,
    private readonly options: PhaseOptions,
    private readonly onChange: () => void,
  ) {
    this.hesitates = !!options.activationDelay;
    this.phases = new Phases(options);
  }

  get held(): boolean {
    return this.phases.phase === 'active';
  }

  distanceTo(press: DeviceEvent): number {
    const { stick } = this;
    if (this.isTaken() || !this.phases.started || !this.widget.hears(press)) return Infinity;
    return stick.covers(press) || contains(this.area, press.x, press.y)
      ? length(press.x - stick.home.x, press.y - stick.home.y)
      : Infinity;
  }

  expect({ id }: DeviceEvent): void {
    this.expected = { id, frame: this.pipeline.clock.frame };
  }

  /** Between steps, a press that it will get or the release of its finger may be in the queue. */
  private isTaken(): boolean {
    const { clock, queue } = this.pipeline;
    if (clock.draining) return !!this.touch;
    const holder = this.expected?.frame === clock.frame ? this.expected : this.touch;
    return !!holder && !queue.hasEnded(holder.id);
  }

  isLive(): boolean {
    return this.widget.isListening();
  }

  begin(touch: TouchRecord): void {
    this.tick((this.touch = touch));
  }

  tick(touch: TouchRecord): void {
    const { clock, pointers } = this.pipeline;
    if (this.held || clock.eventTime - touch.beginTime < (this.options.activationDelay ?? 0))
      return;
    pointers.win(touch, this);
    this.phases.enter('active', clock.eventTime);
    this.stick.grab(startOf(touch));
    this.stick.drag({ stepX: touch.travelX, stepY: touch.travelY });
    this.onChange();
  }

  move(touch: TouchRecord): void {
    if (!this.held) return;
    this.stick.drag(touch);
    this.onChange();
  }

  end(): void {
    this.touch = undefined;
    if (!this.held) return;
    this.phases.enter('deactivating', this.pipeline.clock.eventTime);
    this.stick.release();
    this.onChange();
  }

  cancel(): void {
    this.widget.feed.cancel();
    this.end();
  }
}
