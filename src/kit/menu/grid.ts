import type { Rect } from 'phaser-input-system';
import Runtime from '../../phaser/runtime';
import { emptyRect } from '../../util/math';
import { localBounds } from '../../phaser/bounds';
import type { GameObject } from '../../phaser/objects';
import type { Context } from '../context';
import { Plate } from '../draw/tile';
import { evenColumns } from './rows';

type Container = Phaser.GameObjects.Container;

/** A game's own objects in a page: centred, in as many columns as fit, with a pixel to a CSS pixel. */
export class Grid extends Runtime.GameObjects.Container {
  private readonly holders: Container[];
  private readonly plates: Plate[] = [];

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

  /** Draws a well behind each object, which lights up while a drag could drop there. */
  addWells(): void {
    for (const holder of this.holders) {
      const well = new Plate(this.kit, (pen) =>
        pen.whole(0.5).fill(pen.theme.track).stroke(pen.theme.border),
      );
      const glow = new Plate(this.kit, (pen) =>
        pen.whole(1).fill(pen.theme.focus).stroke(pen.theme.accent, 2),
      ).setVisible(false);
      const area = holder.list[0].on('itementer', () => glow.setVisible(true));
      for (const event of ['itemleave', 'dropped']) area.on(event, () => glow.setVisible(false));
      this.plates.push(well, glow);
    }
    this.addAt(this.plates, 0);
  }

  heightFor(width: number): number {
    return this.plan(width).height;
  }

  resize(width: number): void {
    const { kit, holders, plates } = this;
    const { boxes, cell, columns, scale, height } = this.plan(width);
    holders.forEach((holder, i) => {
      const x = ((i % columns) - (columns - 1) / 2) * (cell.width + kit.theme.gap);
      const y =
        Math.floor(i / columns) * (cell.height + kit.theme.gap) + (cell.height - height) / 2;
      const box = boxes[i];
      holder.setScale(scale * kit.unit);
      kit.place(holder, x - (box.x + box.width / 2) * scale, y - (box.y + box.height / 2) * scale);
      for (const plate of plates.slice(2 * i, 2 * i + 2))
        kit.place(plate.resize(cell.width, cell.height), x, y);
    });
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
