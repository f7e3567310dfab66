import { inputSystemOf, type InputSystemPlugin, type Rect } from 'phaser-input-system';
import Runtime from '../../phaser/runtime';
import {
  AMOUNT,
  BOOLEAN,
  NUMBER,
  POSITIVE,
  SHARE,
  atLeast,
  check,
  checkOptions,
  checkSize,
  either,
  oneOf,
  shape,
  type Rule,
} from '../../util/checks';
import { clamp, emptyRect, newPoint } from '../../util/math';
import { localBounds, toParent } from '../../phaser/bounds';
import { closest, isShown, parentOf, type GameObject } from '../../phaser/objects';
import { hasFeature } from '../checks';
import { $createThumb, $outer, $scrollBy, $wholePixels } from '../internal';
import { Pane } from './pane';
import { ScrollBar, type ScrollBarStyle, type Thumb } from './scroll-bar';
import { PointerWatch, ScrollInput, scrollForDrags } from './scroll-input';

/** The way that a scroll view moves. */
export type ScrollAxis = 'x' | 'y' | 'both';

/** Options for a scroll view. */
export interface ScrollViewOptions {
  /** @defaultValue 'y' */
  axis?: ScrollAxis;
  /** Room after the last child, when the content's size is measured. @defaultValue 0 */
  padding?: number;
  /** Room that `reveal` leaves between an object and the edge. @defaultValue 8 */
  margin?: number;
  /** Whether it coasts on after a swipe. @defaultValue true */
  inertia?: boolean;
  /** The scroll bar's look, or `false` for none. */
  bar?: ScrollBarStyle | false;
  /** Draws the bar from a skin. @internal */
  [$createThumb]?: () => Thumb;
  /** Draws the content on whole pixels, which keeps text sharp. @internal */
  [$wholePixels]?: boolean;
}

const SIDE = atLeast(1);
const RULES: Record<keyof ScrollViewOptions & string, Rule> = {
  axis: oneOf('x', 'y', 'both'),
  padding: AMOUNT,
  margin: AMOUNT,
  inertia: BOOLEAN,
  bar: either(oneOf(false), shape({ color: NUMBER, alpha: SHARE, width: POSITIVE })),
};

/** A frame longer than this many milliseconds was a stall, and should not be a leap. */
const LONGEST_STEP = 100;

/** The children that a frame may measure, on average. A longer list waits its turn. */
const MEASURED_PER_FRAME = 200;

const box = emptyRect();

/** The nearest scroll view that has the object in its content. */
const viewAround = (object: GameObject): ScrollView | undefined =>
  closest(parentOf(object), (it) => it instanceof Pane)?.parentContainer as ScrollView | undefined;

/**
 * A window, centred on its position, onto `content`. Nothing outside it is drawn or can be hit.
 * It emits `scroll`, with itself, whenever it has moved.
 */
export class ScrollView extends Runtime.GameObjects.Container {
  /** Add what is to scroll here. Its 0, 0 is the top left. */
  readonly content: Phaser.GameObjects.Container;
  readonly clipsInput = true;
  readonly #plugin: InputSystemPlugin;
  readonly #pointers: ScrollInput;
  readonly #watch: PointerWatch;
  readonly #bars: ScrollBar[];
  readonly #at = newPoint();
  readonly #max = newPoint();
  #contentSize: Rect | undefined;
  /** The number of children when it was last measured, and the frames since. */
  readonly #measured = { children: 0, age: 0 };
  #time = Infinity;

  constructor(
    scene: Phaser.Scene,
    x: number,
    y: number,
    width: number,
    height: number,
    readonly options: Readonly<ScrollViewOptions> = {},
  ) {
    super(scene, x, y);
    checkOptions(options, RULES);
    checkSize(width, height, SIDE);
    const plugin = (this.#plugin = inputSystemOf(scene));
    const { view, ui } = plugin;
    const { bar = {} } = options;
    this.type = 'ScrollView';
    this.content = new Pane(scene);
    this.#pointers = new ScrollInput(this, view);
    this.#watch = new PointerWatch(plugin);
    this.#bars = bar ? [false, true].map((upright) => new ScrollBar(this, view, upright, bar)) : [];
    this.add([this.content, ...this.#bars]).resize(width, height);
    view.claim(this, this.#pointers);
    plugin.on('step', this.#step, this);
    ui.on('focus', this.#followFocus, this);
    this.once('destroy', () => {
      plugin.off('step', this.#step, this);
      ui.off('focus', this.#followFocus, this);
    });
  }

  /** How far the content has moved left. Setting it is `scrollTo`, so it can be tweened. */
  get scrollX(): number {
    return this.#at.x;
  }

  set scrollX(x: number) {
    this.scrollTo(x, this.#at.y);
  }

  /** How far the content has moved up. */
  get scrollY(): number {
    return this.#at.y;
  }

  set scrollY(y: number) {
    this.scrollTo(this.#at.x, y);
  }

  /** The most that `scrollX` can be. */
  get maxScrollX(): number {
    return this.#measure().#max.x;
  }

  /** The most that `scrollY` can be. */
  get maxScrollY(): number {
    return this.#measure().#max.y;
  }

  /** Whether a pointer is scrolling it, or it is coasting. */
  get isScrolling(): boolean {
    return !!this.#pointers.touch || this.#pointers.momentum.coasting;
  }

  /** The scroll view that this one is in. @internal */
  get [$outer](): ScrollView | undefined {
    return viewAround(this);
  }

  /** Goes as near to this position as the content allows, and stops there. */
  scrollTo(x: number, y: number): this {
    check('x', x, NUMBER);
    check('y', y, NUMBER);
    this.#pointers.momentum.stop();
    if (x > this.#max.x || y > this.#max.y || this.#isStale()) this.#measure();
    return this.#place(x, y);
  }

  /** Scrolls without measuring or stopping the coasting. At a scale of 0, its arguments are `NaN`. @internal */
  [$scrollBy](dx: number, dy: number): this {
    return this.#place(this.#at.x + (dx || 0), this.#at.y + (dy || 0));
  }

  /** Scrolls the least that brings an object into view, as do any scroll views around this one. */
  reveal(object: GameObject): this {
    localBounds(object, box);
    for (let it = object; it !== this.content; it = it.parentContainer) {
      if (!it) throw new Error("reveal() takes an object that is in the scroll view's content.");
      toParent(box, it);
    }
    const { margin = 8 } = this.options;
    const { x: left, y: top, width, height } = box;
    // Where it is too large to fit, its start matters most.
    const x = Math.min(left - margin, Math.max(this.#at.x, left + width + margin - this.width));
    const y = Math.min(top - margin, Math.max(this.#at.y, top + height + margin - this.height));
    this.scrollTo(x, y)[$outer]?.reveal(object);
    return this;
  }

  /** Changes the size of the window. */
  resize(width: number, height: number): this {
    checkSize(width, height, SIDE);
    return this.setSize(width, height).#measure()[$scrollBy](0, 0);
  }

  /** Fixes the content's size. With no arguments, it is measured from its children again. */
  setContentSize(width?: number, height = 0): this {
    if (width !== undefined) checkSize(width, height, AMOUNT);
    this.#contentSize =
      width === undefined ? undefined : Object.assign(emptyRect(), { width, height });
    return this.#measure()[$scrollBy](0, 0);
  }

  /** Phaser does not say when a child moves or changes size. */
  #isStale(): boolean {
    const { children, age } = this.#measured;
    return this.content.length !== children || (age + 1) * MEASURED_PER_FRAME >= children;
  }

  #measure(): this {
    const contentSize = this.#contentSize;
    const max = this.#max;
    const measured = this.#measured;
    measured.children = this.content.length;
    measured.age = 0;
    const { axis = 'y', padding = 0 } = this.options;
    const { x, y, width, height } = contentSize ?? localBounds(this.content, box);
    const after = contentSize ? 0 : padding;
    max.x = axis === 'y' ? 0 : Math.max(0, x + width + after - this.width);
    max.y = axis === 'x' ? 0 : Math.max(0, y + height + after - this.height);
    return this;
  }

  #place(toX: number, toY: number): this {
    const { width, height } = this;
    const at = this.#at;
    const max = this.#max;
    const bars = this.#bars;
    const x = clamp(toX, 0, max.x);
    const y = clamp(toY, 0, max.y);
    const moved = x !== at.x || y !== at.y;
    at.x = x;
    at.y = y;
    if (this.options[$wholePixels])
      this.content.setPosition(-width / 2 - Math.round(x), -height / 2 - Math.round(y));
    else this.content.setPosition(-width / 2 - x, -height / 2 - y);
    bars[0]?.show(x, max.x, width, height);
    bars[1]?.show(y, max.y, height, width);
    if (moved) this.emit('scroll', this);
    return this;
  }

  #step(time: number): void {
    const elapsed = clamp(time - this.#time, 0, LONGEST_STEP);
    this.#time = time;
    this.#watch.endStep();
    this.#measured.age++;
    if (this.#isStale() && isShown(this)) this.#measure()[$scrollBy](0, 0);
    if (!this.#pointers.isLive()) return this.#pointers.momentum.stop();
    this.#pointers.coast(time);
    if (this.active && hasFeature(this.scene, 'dragFeature'))
      scrollForDrags(this, this.#plugin, elapsed);
  }

  /** A row that a pointer has focused must not slide away from under it. */
  #followFocus(object: GameObject): void {
    if (viewAround(object) === this && !this.#watch.isOn(object)) this.reveal(object);
  }
}
