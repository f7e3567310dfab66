import { SafeEmitter, locator } from '../../feature';
import type { EventSpan, GameObject, SceneInput } from '../../feature';
import { TEXT, check, demand } from '../../util/checks';
import { contains, type Point, type Rect } from '../../util/math';
import { knownName } from '../../util/names';
import { CONTINUOUS, GESTURES, type Gesture, type GestureEvent, type GestureName } from './gesture';
import type { Recognisers } from './recognisers';

const EVENTS = [...GESTURES, ...CONTINUOUS.flatMap((name) => [`${name}start`, `${name}end`])];
const PAIR_EVENTS = /^(pinch|rotate)/;

/** A GameObject, or a rectangle of the view in game pixels. */
export type GestureArea = GameObject | Rect;

const isInside = (area: GestureArea, point: Point): boolean =>
  'type' in area && 'scene' in area
    ? !!area.scene && locator.at(point).hits(area)
    : contains(area, point.x, point.y);

/** A scene's gestures, over the touches that no screen, stick or drag owns. */
export class Gestures<Area extends GestureArea = GestureArea> extends SafeEmitter<
  Record<GestureEvent, [gesture: Gesture]>
> {
  /** The latest gesture of each name. A continuous one has a `span` until it ends. */
  private readonly latest = new Map<
    string,
    { gesture: Gesture; frame: number; span?: EventSpan }
  >();
  private readonly areas = new Set<Area>();
  private readonly byTag: Map<string, Gestures<Area>>;
  private pollsPair = false;

  /** With `byTag`, it is one of those tags. @internal */
  constructor(
    private readonly recognisers: Recognisers,
    private readonly scene: SceneInput,
    byTag?: Map<string, Gestures<Area>>,
  ) {
    super(EVENTS, 'gesture');
    this.byTag = byTag ?? new Map();
    const remove = recognisers.add({
      isLive: scene.events.shouldDeliver,
      covers: (point) => !byTag || [...this.areas].some((area) => isInside(area, point)),
      wantsPair: () => this.pollsPair || this.eventNames().some((name) => PAIR_EVENTS.test(name)),
      report: (gesture) => this.report(gesture),
      finish: (gesture, cancelled) => this.finish(gesture, cancelled),
    });
    scene.onEnd(remove);
  }

  /** The gesture of this name that is going on, or that happened on this frame. */
  poll(name: GestureName): Gesture | undefined {
    this.pollsPair ||= name === 'pinch' || name === 'rotate';
    const latest = this.latest.get(knownName('gesture', name, GESTURES));
    if (!latest || latest.frame === this.scene.input.clock.frame) return latest?.gesture;
    const { gesture } = latest;
    gesture.dx = gesture.dy = gesture.deltaScale = gesture.deltaAngle = 0;
    gesture.ratio = 1;
    return latest.span ? gesture : undefined;
  }

  /** Tags a GameObject, or a rectangle of the view. Returns the gestures of that tag. */
  area(area: Area, tag: string): Gestures<Area> {
    const isArea = 'width' in Object(area) || 'scene' in Object(area);
    demand(isArea, 'area', 'a GameObject or { x, y, width, height }', area);
    const gestures = this.tagged(tag);
    gestures.areas.add(area);
    (area as Partial<GameObject>).once?.('destroy', () => this.removeArea(area));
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
    if (!gestures)
      this.byTag.set(tag, (gestures = new Gestures(this.recognisers, this.scene, this.byTag)));
    return gestures;
  }

  private report(gesture: Gesture): void {
    const { name } = gesture;
    const { events, input } = this.scene;
    let latest = this.latest.get(name);
    if (latest?.gesture !== gesture) {
      const span = CONTINUOUS.includes(name as never) ? events.newSpan(this) : undefined;
      this.latest.set(name, (latest = { gesture, frame: 0, span }));
      span?.post('begin', `${name}start`, gesture);
    }
    latest.frame = input.clock.frame;
    if (latest.span) latest.span.post('during', name, gesture);
    else events.post(name, gesture, this);
  }

  private finish(gesture: Gesture, cancelled: boolean): void {
    const latest = this.latest.get(gesture.name)!;
    gesture.cancelled = cancelled;
    latest.span!.post('end', `${gesture.name}end`, gesture);
    latest.span = undefined;
    if (cancelled) this.latest.delete(gesture.name);
  }
}
