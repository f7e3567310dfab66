import {
  causeOf,
  directionOf,
  emitSafely,
  type Action,
  type ControlState,
  type GameInput,
  type GameObject,
  type InputHandle,
  type Refusal,
} from '../../feature';
import { attempt } from '../../util/callbacks';
import { remove } from '../../util/list';
import type { Direction } from '../../util/navigation';
import type { Confirm } from './api';
import type { Feedback, FeedbackPoster } from './feedback';
import { FocusCursor } from './focus-cursor';
import type { FocusItem, ItemOwner } from './focus-item';
import type { ItemSpace } from './item-search';
import { menuControls } from './menu-controls';
import { navigationPriority } from './screen-binding';
import type { ScreenNode } from './screen-node';
import type { ScreenTree } from './screen-tree';

const { up, down, left, right, next, previous, confirm } = menuControls.actions;
const NAVIGATION = {
  name: menuControls.name,
  actions: { up, down, left, right, next, previous, confirm },
};

/** A tree's focus, and the handle that moves it. */
export interface PlayerFocus {
  readonly root: ScreenNode;
  /** Whose it is, if the deepest screen belongs to one player. */
  readonly player: number | undefined;
  readonly cursor: FocusCursor;
  readonly handle: InputHandle<typeof NAVIGATION>;
}

/** A stick pushed on a diagonal presses two ways. Only the stronger one counts. */
function isDominant(action: Action, direction: string): boolean {
  const cause = causeOf(action);
  if (cause?.control.root.shape !== 'vector' || cause.device.kind !== 'gamepad') return true;
  const { x, y } = cause.device.stateOf(cause.control.root);
  return directionOf(x, y).toLowerCase() === direction;
}

const isFocusOf = ({ root, player }: PlayerFocus, [leaf]: ScreenNode[]): boolean =>
  leaf?.root === root && leaf.player === player;

/** Focus for every tree of screens, and within a tree for each player who has a screen in it. */
export class Focus implements ItemOwner {
  readonly all: PlayerFocus[] = [];

  constructor(
    private readonly input: GameInput,
    private readonly screens: ScreenTree,
    private readonly space: ItemSpace,
    private readonly feedback: FeedbackPoster,
    /** An item gained the focus, or may have changed its value. */
    private readonly onItemChanged: (item: FocusItem, gained: boolean) => void,
  ) {}

  /** The focus that a player's input moves. */
  forPlayer(player?: number): PlayerFocus | undefined {
    const { all } = this;
    const scope = this.screens.route(player).focusScope;
    for (let i = 0; i < all.length; i++) if (isFocusOf(all[i], scope)) return all[i];
    return undefined;
  }

  /** The focused item that a player's input would confirm. */
  of(player?: number): FocusItem | undefined {
    return this.forPlayer(player)?.cursor.item;
  }

  /** Follows a change in the screens. */
  update(): void {
    const { screens, all } = this;
    const players = new Set(screens.trees.flat().map((node) => node.player));
    const scopes = [...players].map((player) => screens.route(player).focusScope);
    for (const scope of scopes) {
      if (scope.length && !all.some((it) => isFocusOf(it, scope))) all.push(this.create(scope[0]));
    }
    for (const focus of [...all]) {
      const { root, cursor, handle } = focus;
      const scope = scopes.find((it) => isFocusOf(focus, it)) ?? [];
      // A press that began on one screen must not go on to repeat on the next.
      if (scope[0] !== cursor.scope[0]) handle.reset();
      handle.priority = navigationPriority(root);
      cursor.setScope(scope);
      if ((!root.open || root.parent) && remove(all, focus)) handle.destroy();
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
    item.focusedAt = ++this.screens.counter;
    this.offer(item, true);
    this.input.dispatcher.flush();
  }

  /** `cursor` is the focus through which a key or a pad chose the item. */
  confirm(item: FocusItem, how: Confirm, cursor?: FocusCursor): void {
    this.input.dispatcher.post(() => {
      // Back may have come in the same poll of a pad.
      if (!item.node.active) return;
      const object = item.object as GameObject;
      const { player } = how;
      if (cursor?.item === item && cursor.returnToSight())
        return this.feedback.post({
          type: 'move',
          object: cursor.item.object as GameObject,
          player,
        });
      if (!item.enabled) return this.feedback.post({ type: 'refused', object, player });
      this.feedback.during({ type: 'confirm', object, player }, () => {
        emitSafely(object, 'confirm', how);
        attempt(item.onConfirm, how);
      });
      if (this.cursorOf(item)?.item === item) this.onItemChanged(item, false);
    });
  }

  validate(): void {
    for (let i = 0; i < this.all.length; i++) this.all[i].cursor.validate(false);
  }

  /** An item that several players can reach is player 0's first, as pointers are. */
  private cursorOf({ node }: FocusItem): FocusCursor | undefined {
    return [this.forPlayer(0), ...this.all].find((it) => it?.cursor.scope.includes(node))?.cursor;
  }

  private create({ root, player }: ScreenNode): PlayerFocus {
    const { input, screens } = this;
    const post = (item: FocusItem, event: string): void =>
      input.dispatcher.post(() => emitSafely(item.object as GameObject, event, item));
    const cursor = new FocusCursor(this.space, (from, to) => {
      if (from) post(from, 'blur');
      if (!to) return;
      to.focusedAt = ++screens.counter;
      post(to, 'focus');
      this.onItemChanged(to, true);
    });
    const refusal = (state?: ControlState): Refusal | undefined => {
      if (!state) return undefined;
      if (state.device.virtual || this.forPlayer(state.device.player)?.cursor !== cursor)
        return 'blocked';
      return cursor.item && !cursor.item.node.locked ? undefined : 'disabled';
    };
    const handle = input.createHandle(NAVIGATION, {
      consume: true,
      player,
      scene: root.scene,
      aboveBlockers: true,
      immediate: true,
      refusal,
    });
    const { actions } = handle;
    let lastBump: number | undefined;
    const move = (action: Action, direction: Direction | 1 | -1): void => {
      const { item } = cursor;
      const cause = causeOf(action);
      const object = item?.object as GameObject | undefined;
      const feedback: Partial<Feedback> = { object, player: cause?.device.player ?? 0 };
      this.feedback.during(feedback, () => {
        const adjusted = cursor.step(direction);
        const moved = cursor.item !== item;
        feedback.type ??= adjusted ? 'adjust' : moved ? 'move' : 'edge';
        if (moved) feedback.object = cursor.item?.object as GameObject | undefined;
        else if (item) this.onItemChanged(item, false);
        if (feedback.type !== 'edge') return;
        // A direction that is held against the edge meets it once.
        if (lastBump === cause?.pressId) feedback.type = undefined;
        lastBump = cause?.pressId;
      });
    };
    for (const direction of ['up', 'down', 'left', 'right'] as const)
      actions[direction].on('press', (it) => isDominant(it, direction) && move(it, direction));
    actions.next.on('press', (action) => move(action, 1));
    actions.previous.on('press', (action) => move(action, -1));
    actions.confirm.on('press', (action) => {
      // If the item has just gone, the press was meant for it and not for its neighbour.
      if (cursor.canFocus(cursor.item))
        this.confirm(
          cursor.item,
          { pointer: false, player: causeOf(action)?.device.player ?? 0 },
          cursor,
        );
    });
    return { root, player, cursor, handle };
  }
}
