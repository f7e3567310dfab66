import { FocusCursor } from '../../../src/features/menus/focus-cursor';
import { FocusItem } from '../../../src/features/menus/focus-item';
import { ScreenNode } from '../../../src/features/menus/screen-node';

/** Items as plain boxes. */
export const space = {
  isUsable: (box) => !box.hidden,
  begin() {},
  bounds(box, out) {
    Object.assign(out, { x: box.x, y: box.y, width: box.width, height: box.height });
    return !box.hidden;
  },
  regionOf: (box) => box.region,
};

/** A screen with no GameObject. Change `host.parent` or `host.state`, then call `prepare`. */
export function node(title, options = {}, parent?) {
  const host = {
    parent,
    state: 'running',
    title: () => title,
    parentNode: () => host.parent,
    presence: () => host.state,
    changed() {},
  };
  return new ScreenNode(host, options) as any;
}

export const titles = (nodes) => nodes.map((it) => it.host.title());

/** Takes boxes by name, each `[x, y, width, height, region, item options]`. */
export function layout(boxes: Record<string, any[]>, options = {}) {
  const screen = node('layout', options);
  const items = {};
  let time = 0;
  for (const [name, [x, y, width, height, region, itemOptions = {}]] of Object.entries(boxes)) {
    const box = { name, x, y, width, height, region };
    screen.items.add((items[name] = new FocusItem({} as any, screen, box, undefined, itemOptions)));
  }
  const cursor = new FocusCursor(space, (_, to) => (to!.focusedAt = ++time));
  cursor.setScope([screen]);
  /** The names that some moves visit. `tab` and `back` go in reading order. */
  return (from, moves) => {
    cursor.set(items[from]);
    const visit = (move) => {
      cursor.step({ tab: 1, back: -1 }[move] ?? move);
      return (cursor.item!.object as any).name;
    };
    return moves.split(' ').map(visit).join(' ');
  };
}

/** Boxes from rows of letters, with a dot for a hole. */
export const grid = (rows: string[], gap = 10) =>
  Object.fromEntries(
    rows
      .flatMap((row, y) => [...row].map((it, x) => [it, [x * (50 + gap), y * (50 + gap), 50, 50]]))
      .filter(([name]) => name !== '.'),
  );
