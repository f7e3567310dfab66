import type {
  Confirm,
  Direction,
  Orientation,
  Point,
  Screen,
  TouchLayout,
  TouchRecord,
  TouchWidget,
} from 'phaser-input-system';
import { nearestFreePlace, type Circle } from '../../util/circles';
import { clamp, length } from '../../util/math';
import { TOUCH_TARGET, type Context } from '../context';
import type { Pen } from '../draw/pen';
import {
  $activate,
  $background,
  $draw,
  $inPage,
  $navigate,
  $pointer,
  $pointerDown,
  $pointerMove,
  $pointerUp,
} from '../internal';
import type { PartName } from '../skin/kit-skin';
import { Widget } from '../widgets/widget';

/** How far one press moves a control, in the theme's pixels. */
const NUDGE = 16;
const WAYS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};
/** Of the view's shorter side. */
const LARGEST_RADIUS = 0.3;

/** What the handles of one editor share. */
export interface Selection {
  readonly handles: readonly TouchHandle[];
  /** The one that Smaller, Larger and Reset apply to. */
  current?: TouchHandle;
  /** Whether directions move it, and not the focus. */
  carrying: boolean;
}

export const circleOf = ({ home, width, height }: TouchWidget): Circle => ({
  x: home.x,
  y: home.y,
  radius: Math.max(width, height) / 2,
});

function orientationOf(kit: Context): Orientation {
  const { width, height } = kit.inputSystem.view.viewport;
  return height > width ? 'portrait' : 'landscape';
}

/** Saves a control's place, and perhaps its size, for the way that the view is turned now. */
export function saveLayout(
  kit: Context,
  control: TouchWidget,
  place: Point,
  radius?: number,
): void {
  const { bindings, view } = kit.inputSystem;
  const shorterSide = Math.min(view.viewport.width, view.viewport.height);
  const layout = { ...bindings.getLayout(control.name), ...control.layoutAt(place) };
  if (radius) layout.radius = Math.floor((radius / shorterSide) * 1e6) / 1e6;
  bindings.setLayout(control.name, layout, orientationOf(kit));
}

/** A ring around an on-screen control, which moves and resizes it. */
export class TouchHandle extends Widget {
  /** Where the drag that is under way began, and the layout to go back to if it is cancelled. */
  private drag: (Point & { layout: TouchLayout | undefined; orientation: Orientation }) | undefined;
  private radius = 0;

  constructor(
    kit: Context,
    screen: Screen,
    readonly control: TouchWidget,
    private readonly selection: Selection,
  ) {
    super(kit, screen, control.label, 'buttonRole', {}, 'both');
    this[$inPage] = true;
    this.on('focus', () => {
      // A mouse on its way to Larger must not select whatever it crosses.
      const { view, pointer } = kit.inputSystem;
      if (!selection.current || !view.hits(this, pointer)) this.select();
    });
  }

  override get valueText(): string {
    const { home, radius } = this.control;
    const { width, height, pixelSize } = this.kit.inputSystem.view.viewport;
    const [x, y] = [home.x / width, home.y / height].map((share) => Math.round(100 * share));
    return this.kit.strings.placement(x, y, Math.round((2 * radius) / pixelSize));
  }

  /** Goes to where its control is. A control that is hidden or destroyed cannot be chosen. */
  track(): void {
    const { home, radius, visible } = this.control;
    // The panel has to be placed again, to keep clear of it.
    if (
      visible !== this.visible ||
      home.x !== this.x ||
      home.y !== this.y ||
      radius !== this.radius
    )
      this.kit.invalidate();
    this.visible = visible;
    this.x = home.x;
    this.y = home.y;
    if (radius !== this.radius) this.fit();
  }

  fit(): void {
    this.radius = this.control.radius;
    const size = Math.max(
      this.kit.minTarget,
      (2 * this.radius) / this.kit.unit + this.kit.scaled(10),
    );
    this.resize(size, size);
  }

  grow(factor: number): void {
    const { width, height, pixelSize } = this.kit.inputSystem.view.viewport;
    const least = (TOUCH_TARGET / 2) * pixelSize;
    const most = LARGEST_RADIUS * Math.min(width, height);
    this.save(this.control.home, clamp(this.control.radius * factor, least, most));
  }

  reset(): void {
    this.kit.inputSystem.bindings.setLayout(this.control.name, undefined, orientationOf(this.kit));
  }

  override [$pointerDown](): void {
    this.select();
  }

  override [$pointerMove](touch: TouchRecord): void {
    const { home, name } = this.control;
    if (!this.drag && !this[$pointer].isDrag(length(touch.travelX, touch.travelY))) return;
    const orientation = orientationOf(this.kit);
    this.drag ??= {
      x: home.x,
      y: home.y,
      layout: this.kit.inputSystem.bindings.getLayout(name),
      orientation,
    };
    this[$pointer].win(touch);
    // Turning the phone in mid-drag must not change the other layout.
    if (orientation !== this.drag.orientation) return;
    this.save({ x: this.drag.x + touch.travelX, y: this.drag.y + touch.travelY });
  }

  override [$pointerUp](_touch: TouchRecord, lifted: boolean): void {
    const { drag } = this;
    this.drag = undefined;
    if (drag && !lifted)
      this.kit.inputSystem.bindings.setLayout(this.control.name, drag.layout, drag.orientation);
  }

  protected override [$activate]({ pointer }: Confirm): void {
    if (pointer) return;
    this.select(!this.isCarried);
  }

  protected override [$navigate](direction: Direction): boolean {
    const { x, y } = this.control.home;
    const step = this.kit.scaled(NUDGE) * this.kit.unit;
    const way = WAYS[direction];
    if (this.isCarried) this.save({ x: x + way.x * step, y: y + way.y * step });
    return this.isCarried;
  }

  protected get [$background](): PartName {
    return this.selection.current === this ? 'currentTouchHandle' : 'touchHandle';
  }

  protected override [$draw](pen: Pen): void {
    pen.background(this[$background], this.isCarried ? 'pressed' : this.look);
  }

  private get isCarried(): boolean {
    return this.selection.carrying && this.selection.current === this;
  }

  private select(carrying = false): void {
    Object.assign(this.selection, { current: this, carrying });
    this.kit.invalidate();
  }

  /** Puts its control as near to a place as the edges and the other controls allow. */
  private save({ x, y }: Point, radius?: number): void {
    const { kit, control } = this;
    const others = this.selection.handles.filter((it) => it !== this && it.visible);
    const reach = (circleOf(control).radius * (radius ?? control.radius)) / control.radius;
    const place = nearestFreePlace(
      { x, y, radius: reach },
      others.map((it) => circleOf(it.control)),
      kit.inputSystem.view.viewport,
    );
    saveLayout(kit, control, place, radius);
  }
}
