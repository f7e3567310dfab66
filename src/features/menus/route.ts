import { RUNNING, type ScreenNode } from './screen-node';

/** Where one player's input goes. */
export interface Route {
  /** The screens that can be reached, in the order that they are offered a press. */
  readonly nodes: ScreenNode[];
  /** The screen that keeps input from the game, if one does. */
  blocker: ScreenNode | undefined;
  /** The screens whose items can have focus, the deepest active one first. */
  focusScope: ScreenNode[];
  /** What `pop` closes. */
  top: ScreenNode | undefined;
}

/** A tree's active screens, children before parents and the newest child first. */
function leafToRoot(node: ScreenNode, active: ScreenNode[]): ScreenNode[] {
  const children = active
    .filter((it) => it.parent === node)
    .sort((a, b) => b.layer - a.layer || b.order - a.order);
  return [...children.flatMap((child) => leafToRoot(child, active)), node];
}

/** Each active tree, top first: by layer, then by time. A HUD never outranks a menu. */
export function activeTrees(active: ScreenNode[]): ScreenNode[][] {
  const isMenu = (tree: ScreenNode[]): number => Number(tree[0].mode !== 'game');
  // A menu that opens inside a HUD has its own layer and age, not the HUD's.
  const head = ([leaf]: ScreenNode[]): ScreenNode =>
    leaf.mode !== 'game' && leaf.root.mode === 'game' ? leaf : leaf.root;
  return active
    .filter((node) => !node.parent)
    .map((root) => leafToRoot(root, active))
    .sort(
      (a, b) =>
        isMenu(b) - isMenu(a) || head(b).layer - head(a).layer || head(b).order - head(a).order,
    );
}

/** With no player, only the screens that belong to everyone count. */
export function routeThrough(trees: ScreenNode[][], player: number | undefined): Route {
  const route: Route = { nodes: [], blocker: undefined, focusScope: [], top: undefined };
  let cutOff = false;
  for (const whole of trees) {
    const tree = whole.filter((node) => (node.player ?? player) === player);
    const modal = tree.find((node) => node.options.modal);
    const reachable = modal ? tree.filter((node) => node.isWithin(modal)) : tree;
    const [leaf] = reachable;
    if (!leaf || (leaf.mode === 'game' && leaf.presence !== RUNNING)) continue;
    if (!cutOff) route.nodes.push(...reachable);
    cutOff ||= !!modal;
    if (!route.top && leaf.mode !== 'game') {
      const menus = reachable.filter((node) => node.mode !== 'game');
      route.top = menus.find((node) => leaf.isWithin(node) && node.isMenu) ?? menus.at(-1);
      route.focusScope = leaf.trapsFocus ? [leaf] : menus;
    }
    if (leaf.mode === 'menu') {
      route.blocker = leaf;
      break;
    }
  }
  return route;
}
