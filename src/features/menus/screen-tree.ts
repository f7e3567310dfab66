import { remove } from '../../util/list';
import { activeTrees, routeThrough, type Route } from './route';
import type { Layer, ScreenNode } from './screen-node';

/** Whether `upper`, opened later, is above `lower` in the same stack. */
function covers(upper: ScreenNode, lower: ScreenNode): boolean {
  // A title menu that was simply activated is still beneath whatever is pushed after it.
  const stacked = !!lower.settle || (!lower.parent && lower.mode !== 'game');
  return (
    stacked &&
    !!upper.settle &&
    upper.standing &&
    upper.parent === lower.parent &&
    upper.layer === lower.layer &&
    (upper.mode !== 'game' || lower.mode === 'game') &&
    upper.player === lower.player
  );
}

/** Every open screen of a game, across scenes: which are active, and where input goes. */
export class Forest {
  /** In the order that they opened. */
  readonly open: ScreenNode[] = [];
  /** The active screens, tree by tree, in routing order. */
  trees: ScreenNode[][] = [];
  /** Puts opening, closing and focusing in order. */
  count = 0;
  private readonly routes = new Map<number | undefined, Route>();

  /** `changed` gets the screens that have just closed, then the open ones, outermost first. */
  constructor(private readonly changed: (nodes: ScreenNode[]) => void) {}

  route(player?: number): Route {
    let route = this.routes.get(player);
    if (!route) this.routes.set(player, (route = routeThrough(this.trees, player)));
    return route;
  }

  /** Whether a player's input gets to a screen. With no player, whether its owner's does. */
  reaches(node: ScreenNode, player = node.player): boolean {
    return node.active && this.route(player).nodes.includes(node);
  }

  /** Throws if it cannot be opened. */
  checkClosed(node: ScreenNode): void {
    const problem = node.destroyed
      ? 'has been destroyed'
      : node.open && 'is already open. Close it first';
    if (problem) throw new Error(`The screen "${node.host.title()}" ${problem}.`);
  }

  /** Puts it on top of its stack. The promise gives what it is closed with. */
  push(node: ScreenNode, layer?: Layer): Promise<unknown> {
    this.checkClosed(node);
    node.layerOverride = layer;
    const closed = new Promise((settle) => (node.settle = settle));
    this.activate(node, true);
    return closed;
  }

  activate(node: ScreenNode, closable: boolean): void {
    if (node.open) return;
    this.add(node, closable);
    this.update([]);
  }

  /** Also closes what was pushed inside it. `next` opens in the same change. */
  close(node: ScreenNode, result?: unknown, next?: ScreenNode): void {
    const closing = this.open.filter(
      (it) => node.open && (it === node || ((it.settle || it.trapsFocus) && it.isWithin(node))),
    );
    if (next && !next.open) this.add(next, false);
    for (const it of closing) {
      remove(this.open, it);
      if (!it.isPage) it.closedAt = ++this.count;
      it.settle?.(it === node ? result : undefined);
      it.open = it.shown = it.active = false;
      it.settle = it.layerOverride = undefined;
    }
    if (closing.length || next) this.update(closing);
  }

  /** Notices screens that changed parent, and scenes that paused or slept. */
  prepare(): void {
    const { open } = this;
    for (let i = 0; i < open.length; i++) {
      const { host, parent, presence } = open[i];
      if (host.parentNode() !== parent || host.presence() !== presence) return this.update([]);
    }
  }

  private add(node: ScreenNode, closable: boolean): void {
    this.checkClosed(node);
    node.open = true;
    node.closable = closable;
    node.order = ++this.count;
    this.open.push(node);
  }

  private update(closed: ScreenNode[]): void {
    const { open } = this;
    for (const node of open) {
      node.parent = node.host.parentNode();
      node.presence = node.host.presence();
    }
    const above = (node: ScreenNode): ScreenNode[] =>
      open.filter((it) => it.order > node.order && covers(it, node));
    const isActive = (node: ScreenNode): boolean =>
      node.standing && !above(node).length && (!node.parent || isActive(node.parent));
    for (const node of open) {
      const active = isActive(node);
      if (active && !node.active) node.activatedAt = ++this.count;
      node.active = active;
      node.shown = above(node).every((it) => it.options.modal);
    }
    [...open]
      .sort((a, b) => Number(a.mode !== 'game') - Number(b.mode !== 'game') || a.layer - b.layer)
      // A menu inside a HUD lifts the HUD with it.
      .forEach((node, height) => ((node.root.mode === 'game' ? node.root : node).height = height));
    this.trees = activeTrees(open.filter((node) => node.active));
    this.routes.clear();
    this.changed([...closed, ...[...open].sort((a, b) => a.level - b.level)]);
  }
}
