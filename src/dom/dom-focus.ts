import type { Feedback } from 'phaser-input-system';
import { emptyRect, type Rect } from '../util/math';
import { Box, Layout, nearest, showsIn, type Direction } from '../util/navigation';
import { activate, adjust, controlsIn, isAdjustable, isUsable, scrolls } from './controls';

/** CSS pixels that an arrow scrolls, when there is no control that way. */
const SCROLL_STEP = 60;

function measure<T extends Rect>(element: Element, out: T): T {
  const { x, y, width, height } = element.getBoundingClientRect();
  return Object.assign(out, { x, y, width, height });
}

const inSameRadioGroup = (a: HTMLElement, b: HTMLElement): boolean =>
  [a, b].every((it) => it.matches('[type=radio][name]')) &&
  a.getAttribute('name') === b.getAttribute('name');

/** Moves the browser's own focus among the controls in an element. It looks at them afresh each time. */
export class DomFocus {
  /** The control that has the focus, or last had it, and where it was then. */
  private last: HTMLElement | undefined;
  private readonly lastBox = new Box();
  private readonly layout = new Layout();
  /** Reused, so that the layout can tell when nothing has moved. */
  private readonly boxes: Box[] = [];

  constructor(
    private readonly element: HTMLElement,
    /** Whether a node is this menu's own, and not part of another menu inside it. */
    private readonly owns: (node: Element) => boolean,
    /** Whether the focus should be drawn, as it is for keys and pads. */
    private readonly isVisible: () => boolean,
  ) {
    this.note();
  }

  /** The control in here that has the browser's focus. */
  get current(): HTMLElement | undefined {
    const { element } = this;
    const active = (element.getRootNode() as Document).activeElement as HTMLElement | null;
    return active && active !== element && this.owns(active) ? active : undefined;
  }

  /** Remembers where the focus is. */
  note(): void {
    const { current } = this;
    if (current) measure((this.last = current), this.lastBox);
  }

  forget(): void {
    this.last = undefined;
  }

  /** Puts the focus back where it was, or else near there, or else on the first control. */
  restore(): HTMLElement | undefined {
    const { last, current } = this;
    if (current && isUsable(current)) return current;
    const controls = this.controls();
    const boxes = controls.map((it) => measure(it, new Box()));
    return this.focus(
      last
        ? (controls.find((it) => it === last) ??
            controls[boxes.indexOf(nearest(boxes, this.lastBox)!)])
        : (controls.find((it) => it.matches('[autofocus],[data-default]')) ?? controls[0]),
    );
  }

  /** Finds another control if the page has removed or disabled the one with the focus. */
  followPage(): void {
    const { current, last } = this;
    if (current) {
      if (current.matches(':disabled')) this.restore();
    } else if (document.activeElement === document.body && !(last && isUsable(last)))
      this.restore();
  }

  /** Does what an arrow means. */
  navigate(direction: Direction, wrap: boolean): Feedback['type'] {
    const { current } = this;
    const from = this.restore();
    if (from !== current) return 'move';
    const sign = direction === 'down' || direction === 'right' ? 1 : -1;
    const isSideways = direction === 'left' || direction === 'right';
    if (from && isSideways && isAdjustable(from))
      return adjust(from, getComputedStyle(from).direction === 'rtl' ? -sign : sign)
        ? 'adjust'
        : 'edge';
    if (from && this.focus(this.neighbour(from, direction, wrap))) return 'move';
    // There may be more text to read that way.
    const scroller =
      (from && this.scrollerOf(from)) ??
      [this.element, ...this.element.querySelectorAll('*')].find(scrolls);
    scroller?.scrollBy({ [isSideways ? 'left' : 'top']: sign * SCROLL_STEP });
    return 'edge';
  }

  /** Works the focused control. One that the player cannot see yet is only shown. */
  confirm(): Feedback['type'] {
    const { current } = this;
    const control = this.restore();
    if (!control) return 'refused';
    const scroller = this.scrollerOf(control);
    const isInSight =
      !scroller || showsIn(measure(control, emptyRect()), measure(scroller, emptyRect()));
    if (control === current && isInSight) return activate(control);
    this.focus(control);
    return 'move';
  }

  /** Goes to the next control in the document, or the one before. */
  stepInOrder(sign: 1 | -1): Feedback['type'] {
    const controls = this.controls();
    const index = controls.indexOf(this.restore()!) + sign;
    return this.focus(controls.at(index % controls.length)) ? 'move' : 'edge';
  }

  /** If Tab is about to leave the element, goes to its other end and returns true. */
  wrapTab(backwards: boolean): boolean {
    const { current } = this;
    const controls = this.controls().filter((it) => it.tabIndex >= 0 || it.isContentEditable);
    if (backwards) controls.reverse();
    const end = controls.at(-1);
    if (current && end && current !== end && !inSameRadioGroup(current, end)) return false;
    this.focus(controls[0]);
    return true;
  }

  private controls(): HTMLElement[] {
    return controlsIn(this.element).filter(this.owns);
  }

  private focus(control: HTMLElement | undefined): HTMLElement | undefined {
    control?.focus({ preventScroll: true, focusVisible: this.isVisible() } as FocusOptions);
    control?.scrollIntoView?.({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    this.note();
    return control;
  }

  private scrollerOf({ parentElement: parent }: Element): Element | undefined {
    if (!parent || !this.element.contains(parent)) return undefined;
    return scrolls(parent) ? parent : this.scrollerOf(parent);
  }

  private neighbour(
    from: HTMLElement,
    direction: Direction,
    wrap: boolean,
  ): HTMLElement | undefined {
    const controls = [...new Set([...this.controls(), from])];
    const scrollers = new Map<Element | null, Element | undefined>();
    const frames = new Map<Element | undefined, Rect>();
    const boxes = controls.map((control, index) => {
      const { parentElement: parent } = control;
      if (!scrollers.has(parent)) scrollers.set(parent, this.scrollerOf(control));
      const scroller = scrollers.get(parent);
      if (scroller && !frames.has(scroller)) frames.set(scroller, measure(scroller, emptyRect()));
      const box = (this.boxes[index] ??= new Box());
      box.index = index;
      box.keepsSideways = isAdjustable(control);
      return measure(control, box).setFrame(frames.get(scroller));
    });
    const to = this.layout.update(boxes, wrap).next(boxes[controls.indexOf(from)], direction);
    return to && controls[to.index];
  }
}
