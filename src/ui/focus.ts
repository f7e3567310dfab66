import { directionOf } from '../devices/control-names';
import type { Action } from '../pipeline/action';
import { InputHandle } from '../pipeline/handle';
import type { Refusal } from '../pipeline/link';
import type { Pipeline } from '../pipeline/pipeline';
import type { Signal } from '../pipeline/signal';
import { attempt, type Emitter } from '../util/callbacks';
import { Cursor, type ItemSpace } from './cursor';
import type { Confirm, FocusItem, ItemOwner } from './focus-item';
import type { Forest } from './forest';
import { menuControls } from './menu-controls';
import type { ScreenNode } from './screen-node';

const { up, down, left, right, next, previous, confirm } = menuControls.actions;
const NAVIGATION = {
  name: menuControls.name,
  actions: { up, down, left, right, next, previous, confirm },
};

/** A tree's focus, and the handle that moves it. */
export interface Focused {
  readonly root: ScreenNode;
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

/** Focus for every tree of screens: one for each player who has a menu of their own. */
export class Focus implements ItemOwner {
  readonly trees: Focused[] = [];
  private count = 0;

  constructor(
    private readonly pipeline: Pipeline,
    private readonly forest: Forest,
    private readonly space: ItemSpace,
    /** An item gained the focus, or may have changed its value. */
    private readonly touched: (item: FocusItem, gained: boolean) => void,
  ) {}

  /** The focused item that a player's input would confirm. */
  of(player?: number): FocusItem | undefined {
    const root = this.forest.route(player).focusScope[0]?.root;
    return this.trees.find((tree) => tree.root === root)?.cursor.item;
  }

  /** Follows a change in the forest. */
  update(nodes: ScreenNode[]): void {
    const { forest, trees } = this;
    const scopes = forest.trees.map(([leaf]) => forest.route(leaf.player).focusScope);
    for (const [leaf] of scopes) {
      if (leaf && !trees.some((tree) => tree.root === leaf.root))
        trees.push(this.create(leaf.root));
    }
    for (const { root, cursor, handle } of trees) {
      const scope = scopes.find(([leaf]) => leaf?.root === root) ?? [];
      // A press that began on one screen must not go on to repeat on the next.
      if (scope[0] !== cursor.scope[0])
        for (const collector of handle.collectors) handle.restart(collector);
      cursor.setScope(scope);
    }
    for (const node of nodes) {
      const forgets = (it?: ScreenNode): boolean =>
        !!it && (it.open ? forgets(it.parent) : it.closable && !it.options.remember);
      if (forgets(node)) for (const item of node.items) item.focusedAt = 0;
    }
    for (let i = trees.length - 1; i >= 0; i--) {
      if (!trees[i].root.open || trees[i].root.parent) trees.splice(i, 1)[0].handle.destroy();
    }
  }

  add(item: FocusItem): void {
    item.node.items.add(item);
    const cursor = this.cursorOf(item);
    if (cursor?.canFocus(item) && (!cursor.item || item.options.default)) cursor.set(item);
  }

  remove(item: FocusItem): void {
    item.node.items.delete(item);
    item.onRemove?.();
  }

  focus(item: FocusItem): void {
    const cursor = this.cursorOf(item);
    if (cursor?.canFocus(item)) cursor.set(item);
    else item.focusedAt = ++this.count;
    this.pipeline.dispatcher.flush();
  }

  confirm(item: FocusItem, how: Confirm): void {
    const { dispatcher } = this.pipeline;
    dispatcher.post(item.object as Emitter, 'confirm', how);
    dispatcher.post(() => {
      attempt(item.onConfirm, how);
      if (this.cursorOf(item)?.item === item) this.touched(item, false);
    });
  }

  review(thorough = true): void {
    for (let i = 0; i < this.trees.length; i++) this.trees[i].cursor.review(thorough);
  }

  private cursorOf(item: FocusItem): Cursor | undefined {
    return this.trees.find(({ cursor }) => cursor.scope.includes(item.node))?.cursor;
  }

  private create(root: ScreenNode): Focused {
    const { pipeline, forest } = this;
    const cursor = new Cursor(this.space, (from, to) => {
      if (from) pipeline.dispatcher.post(from.object as Emitter, 'blur', from);
      if (!to) return;
      to.focusedAt = ++this.count;
      pipeline.dispatcher.post(to.object as Emitter, 'focus', to);
      this.touched(to, true);
    });
    const gate = (signal?: Signal): Refusal | undefined => {
      if (!signal) return pipeline.silence;
      if (signal.source.virtual || forest.route(signal.source.player).focusScope[0]?.root !== root)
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
    return { root, cursor, handle };
  }
}
