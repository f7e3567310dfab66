import { EventEmitter } from 'eventemitter3';
import type { Audience } from '../../core/pipeline/scene-events';
import type { Pipeline } from '../../core/pipeline/pipeline';
import { TEXT, check, demand } from '../../util/checks';
import type { Point } from '../../util/math';
import { knownName } from '../../util/names';
import { CONTINUOUS, GESTURES, type Gesture, type GestureEvent, type GestureName } from './gesture';
import type { GestureClient } from './recogniser';

const EVENTS = [...GESTURES, ...CONTINUOUS.flatMap((name) => [`${name}start`, `${name}end`])];
const PAIR_EVENTS = /^(pinch|rotate)/;

type Events = Record<GestureEvent, [gesture: Gesture]>;

/** What a scene's gestures need from their surroundings. */
interface GesturesHost<Area> {
  readonly pipeline: Pipeline;
  readonly audience: Audience;
  /** Starts recognising for a client, until the scene stops. */
  add(client: GestureClient): void;
  isInside(area: Area, point: Point): boolean;
}

/** A scene's gestures, over the touches that no screen, stick or drag owns. */
export class Gestures<Area = unknown> extends EventEmitter<Events> {
  private readonly latest = new Map<
    GestureName,
    { gesture: Gesture; frame: number; ongoing: boolean }
  >();
  private readonly areas = new Set<Area>();
  private pollsPair = false;

  /** @internal */
  constructor(
    private readonly host: GesturesHost<Area>,
    private readonly byTag = new Map<string, Gestures<Area>>(),
    tagged = false,
  ) {
    super();
    const { audience } = host;
    host.add({
      isLive: audience.hearsPointers,
      covers: (point) => !tagged || [...this.areas].some((area) => host.isInside(area, point)),
      wantsPair: () => this.pollsPair || this.eventNames().some((name) => PAIR_EVENTS.test(name)),
      report: (gesture) => this.report(gesture),
      finish: (gesture, cancelled) => this.finish(gesture, cancelled),
    });
  }

  override on(event: GestureEvent, listener: (gesture: Gesture) => void, context?: unknown): this {
    return super.on(knownName('gesture', event, EVENTS), listener, context);
  }

  override once(
    event: GestureEvent,
    listener: (gesture: Gesture) => void,
    context?: unknown,
  ): this {
    return super.once(knownName('gesture', event, EVENTS), listener, context);
  }

  /** The gesture of this name that is going on, or that happened on this frame. */
  poll(name: GestureName): Gesture | undefined {
    this.pollsPair ||= name === 'pinch' || name === 'rotate';
    const latest = this.latest.get(knownName('gesture', name, GESTURES));
    if (!latest || latest.frame === this.host.pipeline.clock.frame) return latest?.gesture;
    const { gesture } = latest;
    gesture.dx = gesture.dy = gesture.deltaScale = gesture.deltaAngle = 0;
    gesture.ratio = 1;
    return latest.ongoing ? gesture : undefined;
  }

  /** Tags a GameObject, or a rectangle of the view. Returns the gestures of that tag. */
  area(area: Area, tag: string): Gestures<Area> {
    const isArea = 'width' in Object(area) || 'scene' in Object(area);
    demand(isArea, 'area', 'a GameObject or { x, y, width, height }', area);
    const gestures = this.tagged(tag);
    gestures.areas.add(area);
    (area as Partial<EventEmitter>).once?.('destroy', () => this.removeArea(area));
    return gestures;
  }

  /** Takes all of an area's tags off it. Destroying a GameObject does the same. */
  removeArea(area: Area): this {
    for (const { areas } of this.byTag.values()) areas.delete(area);
    return this;
  }

  /** Gestures made only of touches that began in an area with this tag. */
  tagged(tag: string): Gestures<Area> {
    check('tag', tag, TEXT);
    let gestures = this.byTag.get(tag);
    if (!gestures) this.byTag.set(tag, (gestures = new Gestures(this.host, this.byTag, true)));
    return gestures;
  }

  private report(gesture: Gesture): void {
    const { name } = gesture;
    const { frame } = this.host.pipeline.clock;
    const latest = this.latest.get(name);
    if (latest?.gesture === gesture) latest.frame = frame;
    else {
      const ongoing = (CONTINUOUS as readonly string[]).includes(name);
      this.latest.set(name, { gesture, frame, ongoing });
      if (ongoing) this.tell(`${name}start`, gesture);
    }
    this.tell(name, gesture);
  }

  private finish(gesture: Gesture | undefined, cancelled: boolean): void {
    if (!gesture) return;
    const latest = this.latest.get(gesture.name);
    if (latest?.gesture === gesture) {
      latest.ongoing = false;
      if (cancelled) this.latest.delete(gesture.name);
    }
    gesture.cancelled = cancelled;
    this.tell(`${gesture.name}end`, gesture);
  }

  private tell(event: string, gesture: Gesture): void {
    this.host.audience.tell(event, gesture, this);
  }
}
