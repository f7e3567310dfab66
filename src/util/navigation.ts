// Where the focus goes, worked out from rectangles alone.
import { lowest } from './list';
import { clamp, emptyRect, length, type Rect } from './math';

/** A way for focus to move. */
export type Direction = 'up' | 'down' | 'left' | 'right';

const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];

/** Checking that every box can be reached compares each with every other, so it has a limit. */
const MAX_CHECKED = 300;
/** The share of the smaller box that may overlap, and the other still count as beyond it. */
const OVERLAP = 0.4;
/** The share of the narrower box that must lie alongside the other, for them to be in line. */
const IN_LINE = 0.3;
/** A sideways gap costs this much more than a forward one. */
const SIDEWAYS = 4;
/** Penalties, each larger than any distance and than the one before. */
const OUT_OF_LINE = 1e7;
const OTHER_FRAME = 1e8;
const BEHIND = 1e9;

/** Where something focusable is. */
export class Box implements Rect {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** Its place in the list of boxes. Those in the very same spot form a pile in this order. */
  index = 0;
  /** It keeps left and right for itself, as a slider does. */
  keepsSideways = false;
  /** The window of the scrolling list that it is in. The boxes of one list share this object. */
  frame: Rect | undefined = undefined;
  /** Where it seems to be from outside that list. */
  outside: Rect = this;

  /** Call this once the box has been measured. */
  setFrame(frame: Rect | undefined): this {
    this.frame = frame;
    if (!frame) this.outside = this;
    else {
      if (this.outside === this) this.outside = emptyRect();
      // What has scrolled away is at the frame's edge. A sliver of the distance keeps the order.
      const { outside, x, y, width, height } = this;
      outside.x = x + (clamp(x, frame.x, frame.x + frame.width - width) - x) * (1 - 1e-6);
      outside.y = y + (clamp(y, frame.y, frame.y + frame.height - height) - y) * (1 - 1e-6);
      outside.width = width;
      outside.height = height;
    }
    return this;
  }
}

const centerX = (box: Rect): number => box.x + box.width / 2;
const centerY = (box: Rect): number => box.y + box.height / 2;
const isVertical = (direction: Direction): boolean => direction === 'up' || direction === 'down';

const distanceBetween = (a: Rect, b: Rect): number =>
  length(centerX(b) - centerX(a), centerY(b) - centerY(a));

const isLevel = (a: Rect, b: Rect): boolean =>
  Math.abs(centerY(a) - centerY(b)) <= Math.min(a.height, b.height) / 2;

/** How far `to` is from `from` in a direction, centre to centre. */
function progress(from: Rect, to: Rect, direction: Direction): number {
  const offset = isVertical(direction) ? centerY(to) - centerY(from) : centerX(to) - centerX(from);
  return direction === 'down' || direction === 'right' ? offset : -offset;
}

/**
 * What a step costs, or `Infinity` if `to` is not that way. Boxes behind `from` cost `BEHIND` more,
 * and the furthest back is the cheapest, as wrapping needs.
 */
function stepCost(start: Box, end: Box, direction: Direction, wrap: boolean): number {
  const sameFrame = start.frame === end.frame;
  const from = sameFrame ? start : start.outside;
  const to = sameFrame ? end : end.outside;
  const ahead = progress(from, to, direction);
  if (ahead < 0 && !wrap) return Infinity;
  const vertical = isVertical(direction);
  const aside = Math.abs(vertical ? centerX(to) - centerX(from) : centerY(to) - centerY(from));
  if (!ahead) {
    const steps = (end.index - start.index) * (direction === 'down' ? 1 : -1);
    return vertical && !aside && steps > 0 ? steps - OUT_OF_LINE : Infinity;
  }
  const fromDepth = vertical ? from.height : from.width;
  const toDepth = vertical ? to.height : to.width;
  const fromBreadth = vertical ? from.width : from.height;
  const toBreadth = vertical ? to.width : to.height;
  const sideGap = aside - (fromBreadth + toBreadth) / 2;
  const inLine = !aside || sideGap < -IN_LINE * Math.min(fromBreadth, toBreadth);

  // How far the smaller box sticks out past the larger. It is negative if it does not.
  const lead = Math.abs(ahead) - Math.abs(fromDepth - toDepth) / 2;
  if (lead < (1 - OVERLAP) * Math.min(fromDepth, toDepth)) {
    // Cards that lie on one another follow in the direction that they are fanned out in.
    const sideLead = aside - Math.abs(fromBreadth - toBreadth) / 2;
    const isInside = lead <= 0 && sideLead <= 0;
    if (!inLine || (isInside ? Math.abs(ahead) < aside : lead <= Math.max(0, sideLead / 2)))
      return Infinity;
  }
  const gap = ahead - (fromDepth + toDepth) / 2;
  const cost = gap + aside / 100 + Math.max(0, sideGap) * SIDEWAYS + (inLine ? 0 : OUT_OF_LINE);
  return cost + (start.frame && !sameFrame ? OTHER_FRAME : 0) + (ahead < 0 ? BEHIND : 0);
}

/** The best step by looks alone. With `before`, only among the boxes that end above or below that one. */
function cheapest(
  boxes: readonly Box[],
  from: Box,
  direction: Direction,
  wrap: boolean,
  before?: Box,
): Box | undefined {
  const vertical = isVertical(direction);
  const sign = direction === 'down' || direction === 'right' ? 1 : -1;
  const start = sign * (vertical ? centerY(from) : centerX(from));
  const exit = start + (vertical ? from.height : from.width) / 2;
  // Rows may overlap by a fraction of a pixel.
  const limit = before ? sign * centerY(before) - Math.max(0, before.height / 2 - 0.5) : Infinity;
  const count = boxes.length;
  let best: Box | undefined;
  let bestCost = Infinity;
  // Boxes are mostly listed in order. Starting next to `from` lets the quick checks rule out the rest.
  for (let n = 0, i = from.index; n < count; n++) {
    i += sign;
    if (i < 0 || i >= count) i -= sign * count;
    const box = boxes[i];
    if (box.frame === from.frame) {
      const half = (vertical ? box.height : box.width) / 2;
      const center = sign * ((vertical ? box.y : box.x) + half);
      if (center - half - exit > bestCost || center + half >= limit) continue;
      if (center < start && (!wrap || bestCost < BEHIND / 2)) continue;
    } else if (before) continue;
    const cost = stepCost(from, box, direction, wrap);
    if (cost < bestCost || (cost === bestCost && best && i < best.index)) {
      best = box;
      bestCost = cost;
    }
  }
  return best;
}

const hasRowMate = (boxes: readonly Box[], box: Box): boolean =>
  boxes.some((it) => it !== box && it.frame === box.frame && isLevel(it, box));

/** The step that a player expects: in line beats diagonal, but no row is jumped. */
function expectedStep(
  boxes: readonly Box[],
  from: Box,
  direction: Direction,
  wrap: boolean,
): Box | undefined {
  let to = cheapest(boxes, from, direction, wrap);
  while (to && to.frame === from.frame && isVertical(direction)) {
    const wrapped = progress(from, to, direction) < 0;
    const between = cheapest(boxes, from, direction, wrapped, to);
    if (!between) break;
    // Two columns that are out of step with each other are not a stack of rows.
    const isRow = hasRowMate(boxes, between) || (hasRowMate(boxes, from) && hasRowMate(boxes, to));
    if (!isRow) break;
    to = between;
  }
  return to;
}

/** One arrow from one box. */
interface Link {
  readonly from: Box;
  readonly direction: Direction;
  to: Box | undefined;
  /** Some box depends on it to be reached, so it may not be changed. */
  isNeeded?: boolean;
  /** It has been changed from the expected step. */
  isDetour?: boolean;
}

/** What it costs to point a link at another box: least for a near box, and an arrow that did nothing. */
function detourCost({ from, direction, to: usual }: Link, to: Box): number {
  const sameFrame = from.frame === to.frame;
  const [start, end] = sameFrame ? [from, to] : [from.outside, to.outside];
  const distance = distanceBetween(start, end);
  const ahead = progress(start, end, direction);
  const cost = (1 + distance + SIDEWAYS * (distance - ahead)) * (usual ? 3 : 1);
  return cost + (ahead < 0 ? BEHIND : 0);
}

/** Points the link that minds least at one of `targets`. */
function redirect(links: Link[], targets: Box[]): Link {
  let bestCost = Infinity;
  let best!: [Link, Box];
  for (const link of links) {
    if (link.isNeeded) continue;
    for (const target of targets) {
      const cost = detourCost(link, target);
      if (cost >= bestCost) continue;
      bestCost = cost;
      best = [link, target];
    }
  }
  return Object.assign(best[0], { to: best[1], isDetour: true });
}

/**
 * Changes as few links as it can, so that the first box leads to every other, and every other leads
 * back. A box needs one link in and has at least two out, so there is always one to spare.
 */
function connect(linksOf: Map<Box, Link[]>): void {
  const boxes = [...linksOf.keys()];
  const linksFrom = (starts: Iterable<Box>): Link[] =>
    [...starts].flatMap((it) => linksOf.get(it)!);

  const reached = new Set([boxes[0]]);
  const follow = (link: Link): void => {
    if (!link.to || reached.has(link.to)) return;
    reached.add(link.to);
    link.isNeeded = true;
  };
  let visited = 0;
  // A loop over a Set also visits what is added to it meanwhile.
  for (const box of reached) {
    linksOf.get(box)!.forEach(follow);
    if (++visited < reached.size || visited === boxes.length) continue;
    const rest = boxes.filter((it) => !reached.has(it));
    follow(redirect(linksFrom(reached), rest));
  }

  const leadBack = new Set([boxes[0]]);
  while (leadBack.size < boxes.length) {
    const { size } = leadBack;
    const rest = boxes.filter((it) => !leadBack.has(it));
    for (const box of rest)
      if (linksOf.get(box)!.some(({ to }) => leadBack.has(to!))) leadBack.add(box);
    if (leadBack.size === size) redirect(linksFrom(rest), [...leadBack]);
  }
}

/** Changes when boxes move or change size, but not when a list scrolls. */
function hashOf(boxes: readonly Box[], wrap: boolean): number {
  let hash = wrap ? 1 : -1;
  const add = (value: number): number =>
    (hash = Math.imul(hash ^ Math.round(value), 0x1000193) % 2 ** 30);
  boxes.forEach((box, i) => {
    const previous = boxes[i - 1];
    const follows = i > 0 && previous.frame === box.frame;
    add(follows ? box.x - previous.x : (box.frame ?? box).x);
    add(follows ? box.y - previous.y : (box.frame ?? box).y);
    add(box.width);
    add(box.height);
    add(Number(box.keepsSideways));
  });
  return hash;
}

/** Where each arrow leads among some boxes. Every box can be reached from every other. */
export class Layout {
  private boxes: readonly Box[] = [];
  private wrap = false;
  /** Unset for more than `MAX_CHECKED` boxes, where each step is worked out alone. */
  private linksOf: Map<Box, Link[]> | undefined;
  /** Stands for the layout that the links were worked out from. */
  private hash = 0;

  /** Takes the boxes as they are now. With `wrap`, moving off one edge comes back at the other. */
  update(boxes: readonly Box[], wrap: boolean): this {
    this.boxes = boxes;
    this.wrap = wrap;
    if (boxes.length > MAX_CHECKED) {
      this.linksOf = undefined;
      return this;
    }
    const hash = hashOf(boxes, wrap);
    if (hash === this.hash && boxes.every((box) => this.linksOf?.has(box))) return this;
    this.hash = hash;
    const linksFrom = (from: Box): Link[] =>
      DIRECTIONS.slice(0, from.keepsSideways ? 2 : 4).map((direction) => ({
        from,
        direction,
        to: expectedStep(boxes, from, direction, wrap),
      }));
    connect((this.linksOf = new Map(boxes.map((box) => [box, linksFrom(box)]))));
    return this;
  }

  next(from: Box, direction: Direction): Box | undefined {
    const link = this.linksOf?.get(from)![DIRECTIONS.indexOf(direction)];
    return link?.isDetour ? link.to : expectedStep(this.boxes, from, direction, this.wrap);
  }

  /**
   * Whether a step from `from` that arrives at `usual` may go to `other`, of the same group, instead.
   * That must lie the same way, and the group must lead from it to `usual`, or `usual` could be cut off.
   */
  allowsShortcut(
    from: Box,
    direction: Direction,
    usual: Box,
    other: Box,
    group: Set<Box>,
  ): boolean {
    const isAhead = (box: Box): boolean => progress(from.outside, box.outside, direction) > 0;
    if (isAhead(usual) !== isAhead(other)) return false;
    if (!this.linksOf) return true;
    const reached = new Set([other]);
    for (const box of reached)
      for (const { to } of this.linksOf.get(box)!) if (group.has(to!)) reached.add(to!);
    return reached.has(usual);
  }
}

/** The box that is nearest to `from`. It stays in the same list if it can. */
export const nearest = (boxes: readonly Box[], from: Box): Box | undefined =>
  lowest(boxes, (box) =>
    box.frame === from.frame
      ? distanceBetween(from, box)
      : distanceBetween(from.outside, box.outside) + (from.frame ? OTHER_FRAME : 0),
  );

/** Whether at least half of a box shows in a frame, or of the frame if that is smaller. */
export const showsIn = (box: Rect, frame: Rect): boolean =>
  Math.abs(centerX(box) - centerX(frame)) <= Math.max(box.width, frame.width) / 2 &&
  Math.abs(centerY(box) - centerY(frame)) <= Math.max(box.height, frame.height) / 2;

type InRow = Rect & { row: number };

// It returns a whole number, because each fraction returned would be an allocation.
const byRow = (a: InRow, b: InRow): number => ((a.row - b.row || a.x - b.x) < 0 ? -1 : 1);

/** Items are mostly added in order, and seeing that is far quicker than sorting. */
function sortByRow<T extends InRow>(boxes: T[]): T[] {
  for (let i = 1; i < boxes.length; i++)
    if (byRow(boxes[i], boxes[i - 1]) < 0) return boxes.sort(byRow);
  return boxes;
}

/** Sorts boxes into rows from the top, and each row from the left. This is the order of Tab. */
export function readingOrder<T extends InRow>(boxes: T[]): T[] {
  let first: T | undefined;
  for (const box of boxes) box.row = centerY(box);
  for (const box of sortByRow(boxes)) {
    if (!first || !isLevel(box, first)) first = box;
    box.row = first.row;
  }
  return sortByRow(boxes);
}
