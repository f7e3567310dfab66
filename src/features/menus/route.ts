import type { ScreenNode } from './screen-node';

/** Where one player's input goes. */
export interface Route {
  /** The screens that can be reached, in the order that they are offered a press. */
  readonly nodes: Set<ScreenNode>;
  /** A modal screen keeps presses from the screens after it. */
  hasModal: boolean;
  /** The screen that keeps input from the game, if one does. */
  blocker: ScreenNode | undefined;
  /** The screens whose items can have focus, the deepest active one first. */
  focusScope: ScreenNode[];
  /** What `pop` closes. */
  top: ScreenNode | undefined;
}

const topFirst = (a: ScreenNode, b: ScreenNode): number => b.layer - a.layer || b.order - a.order;

/** Each active tree from leaf to root, the top tree first. A HUD never comes before a menu. */
export function activeTrees(active: ScreenNode[]): ScreenNode[][] {
  const children = new Map(active.map((node) => [node, [] as ScreenNode[]]));
  for (const node of active) if (node.parent) children.get(node.parent)!.push(node);
  const leafToRoot = (node: ScreenNode): ScreenNode[] => [
    ...children.get(node)!.sort(topFirst).flatMap(leafToRoot),
    node,
  ];
  const isMenu = (tree: ScreenNode[]): number => Number(tree[0].mode !== 'game');
  // A menu that opens inside a HUD has its own layer and age, not the HUD's.
  const head = ([leaf]: ScreenNode[]): ScreenNode =>
    leaf.mode !== 'game' && leaf.root.mode === 'game' ? leaf : leaf.root;
  return active
    .filter((node) => !node.parent)
    .map(leafToRoot)
    .sort((a, b) => isMenu(b) - isMenu(a) || topFirst(head(a), head(b)));
}

export const emptyRoute = (): Route => ({
  nodes: new Set(),
  hasModal: false,
  blocker: undefined,
  focusScope: [],
  top: undefined,
});

/** Adds the next tree down to a player's route. With no player, only everyone's screens count. */
export function extendRoute(route: Route, whole: ScreenNode[], player: number | undefined): void {
  if (route.blocker) return;
  const tree = whole.filter((node) => (node.player ?? player) === player);
  const modal = tree.find((node) => node.options.modal);
  const reachable = modal ? tree.filter((node) => node.isWithin(modal)) : tree;
  const [leaf] = reachable;
  if (!leaf || (leaf.mode === 'game' && leaf.presence !== 'running')) return;
  if (!route.hasModal) for (const node of reachable) route.nodes.add(node);
  route.hasModal ||= !!modal;
  if (!route.top && leaf.mode !== 'game') {
    const menus = reachable.filter((node) => node.mode !== 'game');
    route.top = menus.find((node) => leaf.isWithin(node) && node.isMenu) ?? menus.at(-1);
    const unlocked = menus.filter((node) => !node.locked);
    // A menu that is locked whole keeps its focus for later.
    route.focusScope = leaf.trapsFocus ? [leaf] : unlocked.length ? unlocked : menus;
  }
  if (leaf.mode === 'menu') route.blocker = leaf;
}
