import type { Rect } from 'phaser-input-system';
import Runtime from '../../phaser/runtime';
import { emptyRect } from '../../util/math';
import { localBounds } from '../../phaser/bounds';
import { isWithin, type GameObject } from '../../phaser/objects';
import type { Context } from '../context';
import { Decoration } from '../draw/skinned-object';
import { $erase, $followScroll, $heightFor, $isInView, $redraw } from '../internal';
import { evenColumns } from './rows';

type Container = Phaser.GameObjects.Container;

/** A game's own objects in a page: centred, in as many columns as fit, and scaled by the kit's unit. */
export class Grid extends Runtime.GameObjects.Container {
  /** Set by a list. Takes the middle and the height of a cell, in game pixels. */
  [$isInView]: ((y: number, height: number) => boolean) | undefined;
  private readonly holders: Container[];
  private readonly slots: Decoration[] = [];

  constructor(
    private readonly kit: Context,
    objects: GameObject[],
  ) {
    super(kit.liveScene());
    this.holders = objects.map(
      (object) => new Runtime.GameObjects.Container(this.scene, 0, 0, [object]),
    );
    this.add(this.holders);
  }

  /** Draws a slot behind each drag area. It lights up while a drag could drop there. */
  addSlots(): void {
    const { kit, slots } = this;
    for (const holder of this.holders) {
      let isTarget = false;
      const slot = new Decoration(kit, (pen) => {
        pen.background('slot', isTarget ? 'hover' : 'rest');
        if (this.showsFocusIn(holder)) pen.focusRing();
      });
      const setTarget = (value: boolean) => (): void => {
        isTarget = value;
        slot[$redraw]();
      };
      holder.list[0].on('itementer', setTarget(true));
      for (const event of ['itemleave', 'dropped']) holder.list[0].on(event, setTarget(false));
      slot[$isInView] = () => this[$isInView]?.(slot.y, slot.height) ?? true;
      slots.push(slot);
    }
    this.addAt(slots, 0);
    if (!kit.skin.has('focusRing')) return;
    Object.assign(this, { drawsFocusRing: true });
    const { ui } = kit.inputSystem;
    const moveRing = (): void => slots.forEach((slot) => slot[$redraw]());
    ui.on('focus', moveRing);
    this.once('destroy', () => ui.off('focus', moveRing));
  }

  [$heightFor](width: number): number {
    return this.plan(width).height;
  }

  [$erase](): void {
    for (const slot of this.slots) slot[$erase]();
  }

  [$followScroll](): void {
    for (const slot of this.slots) slot[$followScroll]();
  }

  resize(width: number): void {
    const { kit, holders, slots } = this;
    const { boxes, cell, columns, scale, height } = this.plan(width);
    holders.forEach((holder, i) => {
      const x = ((i % columns) - (columns - 1) / 2) * (cell.width + kit.theme.gap);
      const y =
        Math.floor(i / columns) * (cell.height + kit.theme.gap) + (cell.height - height) / 2;
      const box = boxes[i];
      holder.setScale(scale * kit.unit);
      kit.place(holder, x - (box.x + box.width / 2) * scale, y - (box.y + box.height / 2) * scale);
      if (!slots[i]) return;
      kit.place(slots[i], x, y);
      slots[i].resize(cell.width, cell.height);
    });
  }

  private showsFocusIn(holder: Container): boolean {
    const { ui, device } = this.kit.inputSystem;
    return device !== 'touch' && !!ui.focused && isWithin(ui.focused, holder);
  }

  private plan(width: number): {
    boxes: Rect[];
    cell: { width: number; height: number };
    columns: number;
    scale: number;
    height: number;
  } {
    const { gap } = this.kit.theme;
    const boxes = this.holders.map((holder) => localBounds(holder, emptyRect()));
    const widest = Math.max(1, ...boxes.map((box) => box.width));
    const scale = Math.min(1, width / widest);
    const tallest = Math.max(1, ...boxes.map((box) => box.height));
    const cell = { width: widest * scale, height: tallest * scale };
    const columns = evenColumns(boxes.length, (width + gap) / (cell.width + gap));
    const height = Math.ceil(boxes.length / columns) * (cell.height + gap) - gap;
    return { boxes, cell, columns, scale, height };
  }
}
