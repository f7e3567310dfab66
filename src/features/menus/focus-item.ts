import type { Direction } from '../../util/navigation';
import type { Confirm } from './api';
import type { Label, ScreenNode } from './screen-node';

/** Options for `screen.item`. They can be changed later through the item's `options`. */
export interface ItemOptions<T = object> extends Partial<Record<Direction, T | null>> {
  /** Has the focus when its screen opens. @defaultValue the first item */
  default?: boolean;
  /** @defaultValue true */
  enabled?: boolean;
  /** Whether it can have the focus. A disabled item that can, refuses a confirm. @defaultValue as `enabled` */
  focusable?: boolean;
  /** Moving into a group goes to the member that last had focus. */
  group?: string;
  /** Gets each direction first, and keeps the focus by returning true, as a slider does. */
  onNavigate?: (direction: Direction) => boolean | void;
  /** For screen readers. @defaultValue the text in it */
  label?: Label;
  /** For screen readers. @defaultValue 'button' */
  role?: string;
  /** For screen readers, such as `on` or `50%`. */
  value?: Label;
}

/** What an item needs from the focus system. */
export interface ItemOwner {
  offer(item: FocusItem): void;
  focus(item: FocusItem): void;
  remove(item: FocusItem): void;
}

/** Something focusable. `up`, `down`, `left` and `right` in its options name its neighbours. */
export class FocusItem<T extends object = object> {
  /** When it last had focus, by `ScreenTree.counter`. @internal */
  focusedAt = 0;
  /** Its object has an `enabled` of its own, which counts too, as a drag item's does. @internal */
  followsObject = false;
  /** @internal */
  onRemove: (() => void) | undefined;

  /** @internal */
  constructor(
    private readonly owner: ItemOwner,
    /** @internal */
    readonly node: ScreenNode,
    readonly object: T,
    public onConfirm: ((how: Confirm) => void) | undefined,
    readonly options: ItemOptions,
  ) {}

  /** A disabled item is skipped, and loses the focus to a neighbour. */
  get enabled(): boolean {
    const { options, followsObject, object } = this;
    return (
      (options.enabled ?? true) && !(followsObject && (object as ItemOptions).enabled === false)
    );
  }

  set enabled(enabled: boolean) {
    this.options.enabled = enabled;
    this.owner.offer(this);
  }

  /** @internal */
  get focusable(): boolean {
    return this.options.focusable ?? this.enabled;
  }

  /** Gives it the focus now, or when its screen next has it. */
  focus(): void {
    this.owner.focus(this);
  }

  /** Makes it an ordinary object again. */
  remove(): void {
    this.owner.remove(this);
  }
}
