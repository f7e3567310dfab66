import { directionOf } from '../../core/devices/control-names';
import type { Action } from '../../core/pipeline/action';
import { InputHandle } from '../../core/pipeline/handle';
import type { Refusal } from '../../core/pipeline/compiled-binding';
import type { Pipeline } from '../../core/pipeline/pipeline';
import type { Signal } from '../../core/pipeline/device';
import { attempt, emitSafely, type Emitter } from '../../util/callbacks';
import { remove } from '../../util/list';
import { Cursor } from './focus-cursor';
import type { Confirm, FocusItem, ItemOwner } from './focus-item';
import type { Forest } from './screen-tree';
import { menuControls } from './menu-controls';
import type { ScreenNode } from './screen-node';
import type { ItemSpace } from './item-search';

const { up, down, left, right, next, previous, confirm } = menuControls.actions;
const NAVIGATION = {
  name: menuControls.name,
  actions: { up, down, left, right, next, previous, confirm },
};

/** A tree's focus, and the handle that moves it. */
export interface Focused {
  readonly root: ScreenNode;
  /** Whose it is, if the deepest screen belongs to one player. */
  readonly player: number | undefined;
  readonly cursor: Cursor;
  readonly handle: InputHandle<typeof NAVIGATION>;
}

/** A stick pushed on a diagonal presses two ways. Only the stronger one counts. */
function isDominant({ collector: { signal } }: Action, direction: string): boolean {
  if (!signal || signal.control.root.shape !== 'vector' || signal.source.kind !== 'gamepad')
    return true;
  const { x, y } = signal.source.signal(signal.control.root);
  return directionOf(x, y).toLowerCase() === direction;
}

const holds = ({ root, player }: Focused, [leaf]: ScreenNode[]): boolean =>
  leaf?.root === root && leaf.player === player;

/** Focus for every tree of screens, and within a tree for each player who has a screen in it. */
export class Focus implements ItemOwner {
  readonly trees: Focused[] = [];

  constructor(
    private readonly pipeline: Pipeline,
    private readonly forest: Forest,
    private readonly space: ItemSpace,
    /** An item gained the focus, or may have changed its value. */
    private readonly touched: (item: FocusItem, gained: boolean) => void,
  ) {}

  /** The focus that a player's input moves. */
  treeOf(player?: number): Focused | undefined {
    const { trees } = this;
    const scope = this.forest.route(player).focusScope;
    for (let i = 0; i < trees.length; i++) if (holds(trees[i], scope)) return trees[i];
    return undefined;
  }

  /** The focused item that a player's input would confirm. */
  of(player?: number): FocusItem | undefined {
    return this.treeOf(player)?.cursor.item;
  }

  /** Follows a change in the forest. */
  update(): void {
    const { forest, trees } = this;
    const scopes = forest.trees.flat().map((node) => forest.route(node.player).focusScope);
    for (const scope of scopes) {
      if (scope.length && !trees.some((tree) => holds(tree, scope)))
        trees.push(this.create(scope[0]));
    }
    for (const tree of [...trees]) {
      const { root, cursor, handle } = tree;
      const scope = scopes.find((it) => holds(tree, it)) ?? [];
      // A press that began on one screen must not go on to repeat on the next.
      if (scope[0] !== cursor.scope[0])
        for (const collector of handle.collectors) collector.restart();
      cursor.setScope(scope);
      if ((!root.open || root.parent) && remove(trees, tree)) handle.destroy();
    }
  }

  add(item: FocusItem): void {
    const { node, object, options } = item;
    node.items.add(item);
    const current = this.cursorOf(item)?.item;
    // A screen may be filled after it was pushed.
    const enters = node.items.size === 1 && !node.isPage && current?.node !== node;
    this.offer(item, enters || options.default || current?.object === object);
  }

  /** Gives it the focus if nothing has it. Losing the focus waits, so that many can go at once. */
  offer(item: FocusItem, insist = false): void {
    const cursor = this.cursorOf(item);
    if ((insist || !cursor?.item) && cursor?.canFocus(item)) cursor.set(item);
  }

  remove(item: FocusItem): void {
    if (item.node.items.delete(item)) item.onRemove?.();
  }

  focus(item: FocusItem): void {
    item.focusedAt = ++this.forest.count;
    this.offer(item, true);
    this.pipeline.dispatcher.flush();
  }

  confirm(item: FocusItem, how: Confirm): void {
    this.pipeline.dispatcher.post(() => {
      // Back may have come in the same poll of a pad.
      if (!item.node.active) return;
      emitSafely(item.object as Emitter, 'confirm', how);
      attempt(item.onConfirm, how);
      if (this.cursorOf(item)?.item === item) this.touched(item, false);
    });
  }

  review(thorough = true): void {
    for (let i = 0; i < this.trees.length; i++) this.trees[i].cursor.review(thorough);
  }

  /** An item that several players can reach is player 0's first, as pointers are. */
  private cursorOf({ node }: FocusItem): Cursor | undefined {
    return [this.treeOf(0), ...this.trees].find((it) => it?.cursor.scope.includes(node))?.cursor;
  }

  private create({ root, player }: ScreenNode): Focused {
    const { pipeline, forest } = this;
    const cursor = new Cursor(this.space, (from, to) => {
      if (from) pipeline.dispatcher.post(from.object as Emitter, 'blur', from);
      if (!to) return;
      to.focusedAt = ++forest.count;
      pipeline.dispatcher.post(to.object as Emitter, 'focus', to);
      this.touched(to, true);
    });
    const gate = (signal?: Signal): Refusal | undefined => {
      if (!signal) return pipeline.silence;
      if (signal.source.virtual || this.treeOf(signal.source.player)?.cursor !== cursor)
        return 'blocked';
      return cursor.item ? undefined : 'disabled';
    };
    const handle = new InputHandle(pipeline, NAVIGATION, { consume: true }, gate);
    const { actions } = handle;
    for (const direction of ['up', 'down', 'left', 'right'] as const) {
      actions[direction].on('press', (action) => {
        const { item } = cursor;
        if (isDominant(action, direction)) cursor.step(direction);
        if (item && item === cursor.item) this.touched(item, false);
      });
    }
    actions.next.on('press', () => cursor.step(1));
    actions.previous.on('press', () => cursor.step(-1));
    actions.confirm.on('press', ({ collector }) => {
      // If the item has just gone, the press was meant for it and not for its neighbour.
      if (cursor.canFocus(cursor.item))
        this.confirm(cursor.item, { pointer: false, player: collector.signal?.source.player ?? 0 });
    });
    return { root, player, cursor, handle };
  }
}
