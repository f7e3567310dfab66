import { EventEmitter } from 'eventemitter3';
import type { Audience, Pipeline } from '../pipeline/pipeline';
import type { Point } from '../util/math';
import type { Gesture, GestureEvent, GestureName } from './gesture';
import type { GestureClient } from './recogniser';

const PAIR_EVENTS = /^(pinch|rotate)/;

/** What a scene's gestures need from their surroundings. */
export interface GesturesHost<Area> {
  readonly pipeline: Pipeline;
  readonly audience: Audience;
  /** Starts recognising for a client, until the scene stops. */
  add(client: GestureClient): void;
  isInside(area: Area, point: Point): boolean;
}

/** A scene's gestures, over the touches that no screen, stick or drag owns. */
export class Gestures<Area = unknown> extends EventEmitter<
  Record<GestureEvent, [gesture: Gesture]>
> {
  private readonly latest = new Map<
    GestureName,
    { gesture: Gesture; frame: number; ongoing: boolean }
  >();
  private readonly byTag = new Map<string, Gestures<Area>>();
  private pollsPair = false;

  /** @internal */
  constructor(
    private readonly host: GesturesHost<Area>,
    private readonly areas = new Map<Area, string>(),
    tag?: string,
  ) {
    super();
    const { pipeline, audience } = host;
    host.add({
      isLive: () => !pipeline.refusal(audience.isRunning(), 0),
      covers: (point) =>
        tag === undefined ||
        [...areas].some(([area, its]) => its === tag && host.isInside(area, point)),
      wantsPair: () => this.pollsPair || this.eventNames().some((name) => PAIR_EVENTS.test(name)),
      report: (gesture) => this.report(gesture),
      finish: (gesture, cancelled) => this.finish(gesture, cancelled),
    });
  }

  /** The gesture of this name that is going on, or that happened on this frame. */
  poll(name: GestureName): Gesture | undefined {
    this.pollsPair ||= name === 'pinch' || name === 'rotate';
    const latest = this.latest.get(name);
    if (!latest || latest.frame === this.host.pipeline.clock.frame) return latest?.gesture;
    const { gesture } = latest;
    gesture.dx = gesture.dy = gesture.deltaScale = gesture.deltaAngle = 0;
    gesture.ratio = 1;
    return latest.ongoing ? gesture : undefined;
  }

  /** Tags a GameObject, or a rectangle of the view. Returns the gestures of that tag. */
  area(area: Area, tag: string): Gestures<Area> {
    this.areas.set(area, tag);
    return this.tagged(tag);
  }

  /** Gestures made only of touches that began in an area with this tag. */
  tagged(tag: string): Gestures<Area> {
    let gestures = this.byTag.get(tag);
    if (!gestures) this.byTag.set(tag, (gestures = new Gestures(this.host, this.areas, tag)));
    return gestures;
  }

  private report(gesture: Gesture): void {
    const { name } = gesture;
    const { dispatcher, clock } = this.host.pipeline;
    const latest = this.latest.get(name);
    if (latest?.gesture === gesture) latest.frame = clock.frame;
    else {
      const ongoing = name === 'pan' || name === 'pinch' || name === 'rotate';
      this.latest.set(name, { gesture, frame: clock.frame, ongoing });
      if (ongoing) dispatcher.post(this, `${name}start`, gesture);
    }
    dispatcher.post(this, name, gesture);
  }

  private finish(gesture: Gesture | undefined, cancelled: boolean): void {
    const latest = gesture && this.latest.get(gesture.name);
    if (!latest || latest.gesture !== gesture) return;
    latest.ongoing = false;
    gesture.cancelled = cancelled;
    if (cancelled) this.latest.delete(gesture.name);
    this.host.pipeline.dispatcher.post(this, `${gesture.name}end`, gesture);
  }
}
