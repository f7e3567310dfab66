import { remove } from '../../util/list';
import { activeTrees, emptyRoute, extendRoute, type Route } from './route';
import type { Layer, ScreenNode } from './screen-node';

/** Whether `upper`, pushed later, is above `lower` in the same stack. */
function covers(upper: ScreenNode, lower: ScreenNode): boolean {
  // A title menu that was simply activated is still beneath whatever is pushed after it.
  const stacked = !!lower.resolve || (!lower.parent && lower.mode !== 'game');
  return (
    stacked &&
    upper.parent === lower.parent &&
    upper.layer === lower.layer &&
    (upper.mode !== 'game' || lower.mode === 'game') &&
    upper.player === lower.player
  );
}

/** Every open screen of a game, across scenes: which are active, and where input goes. */
export class ScreenTree {
  /** In the order that they opened. */
  readonly open: ScreenNode[] = [];
  /** The active screens, tree by tree, in routing order. */
  trees: ScreenNode[][] = [];
  /** Puts opening, closing and focusing in order. */
  counter = 0;
  private readonly routes = new Map<number | undefined, Route>();
  /** HUDs have come or gone since the screens were last put in order. */
  private needsSorting = false;

  /**
   * `changed` gets the screens that have just closed, then the open ones, outermost first. With
   * `hudOnly` it gets one HUD, and nothing has changed for any other screen.
   */
  constructor(private readonly changed: (nodes: ScreenNode[], hudOnly: boolean) => void) {}

  route(player?: number): Route {
    let route = this.routes.get(player);
    if (!route) {
      this.routes.set(player, (route = emptyRoute()));
      for (const tree of this.trees) extendRoute(route, tree, player);
    }
    return route;
  }

  /** Whether a player's input gets to a screen. With no player, whether its owner's does. */
  reaches(node: ScreenNode, player = node.player): boolean {
    return node.active && !node.locked && this.route(player).nodes.has(node);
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
    const closed = new Promise((resolve) => (node.resolve = resolve));
    this.activate(node, true);
    return closed;
  }

  activate(node: ScreenNode, closable: boolean): void {
    if (node.open) return;
    this.add(node, closable);
    if (this.isLoneHud(node)) this.updateHud(node);
    else this.update([]);
  }

  /** Also closes what was pushed inside it. `next` opens in the same change. */
  close(node: ScreenNode, result?: unknown, next?: ScreenNode): void {
    const isLoneHud = node.open && !next && this.isLoneHud(node);
    const closing = this.open.filter(
      (it) => node.open && (it === node || ((it.resolve || it.trapsFocus) && it.isWithin(node))),
    );
    if (next && !next.open) this.add(next, false);
    for (const it of closing) {
      remove(this.open, it);
      if (!it.isPage) it.closedAt = ++this.counter;
      it.resolve?.(it === node ? result : undefined);
      it.open = it.shown = it.active = false;
      it.resolve = it.layerOverride = undefined;
    }
    if (isLoneHud) this.updateHud(node);
    else if (closing.length || next) this.update(closing);
  }

  /** Notices what comes with no event, such as a screen that has been hidden or has a new parent. */
  prepare(): void {
    const { open } = this;
    if (this.needsSorting) return this.update([]);
    for (let i = 0; i < open.length; i++) if (open[i].poll()) return this.update([]);
  }

  private add(node: ScreenNode, closable: boolean): void {
    this.checkClosed(node);
    node.open = true;
    node.closable = closable;
    node.order = ++this.counter;
    this.open.push(node);
  }

  /** Whether it is a HUD that neither covers, cuts off nor holds any other screen. */
  private isLoneHud(node: ScreenNode): boolean {
    const { options, resolve, host } = node;
    const isPlain = options.mode === 'game' && !options.modal && !resolve;
    return isPlain && !host.parentNode() && !this.open.some((it) => it.parent === node);
  }

  /** A game may open a HUD for each of hundreds of units, so they are sorted once, in `prepare`. */
  private updateHud(hud: ScreenNode): void {
    hud.poll();
    hud.shown = hud.open;
    hud.active = hud.isPresent;
    if (hud.active) {
      this.trees.push([hud]);
      for (const [player, route] of this.routes) extendRoute(route, [hud], player);
    }
    this.needsSorting = true;
    this.changed([hud], true);
  }

  private update(closed: ScreenNode[]): void {
    const { open } = this;
    for (const node of open) node.poll();
    const pushed: ScreenNode[] = [];
    const covered = new Set<ScreenNode>();
    for (const node of [...open].reverse()) {
      if (pushed.some((upper) => covers(upper, node))) covered.add(node);
      node.shown = !pushed.some((upper) => !upper.options.modal && covers(upper, node));
      if (node.resolve && node.isPresent) pushed.push(node);
    }
    const isActive = (node: ScreenNode): boolean =>
      node.isPresent && !covered.has(node) && (!node.parent || isActive(node.parent));
    for (const node of open) {
      const active = isActive(node);
      if (active && !node.active) node.activatedAt = ++this.counter;
      node.active = active;
    }
    [...open]
      .sort((a, b) => Number(a.mode !== 'game') - Number(b.mode !== 'game') || a.layer - b.layer)
      // A menu inside a HUD lifts the HUD with it.
      .forEach((node, index) => ((node.root.mode === 'game' ? node.root : node).drawIndex = index));
    this.trees = activeTrees(open.filter((node) => node.active));
    this.trees.flat().forEach((node, index, all) => (node.routeIndex = all.length - index));
    this.routes.clear();
    this.needsSorting = false;
    this.changed([...closed, ...[...open].sort((a, b) => a.level - b.level)], false);
  }
}
