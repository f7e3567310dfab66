import type { Context } from '../context';
import { Tile } from '../draw/tile';
import { ScrollView, type ScrollViewOptions } from '../scroll/scroll-view';
import { Note } from '../widgets/note';
import { stack, type Row } from './rows';

/** Beside the rows: room for the scroll bar. */
const GUTTER = 10;

/** A page's rows: some that stay at the top, over the rest in a scroll view. */
export class RowList {
  readonly scroller: ScrollView;
  private readonly head: Row[] = [];
  private readonly body: Row[] = [];
  private readonly scrolling: ScrollViewOptions;

  constructor(
    private readonly kit: Context,
    private readonly parent: Phaser.GameObjects.Container,
  ) {
    this.scrolling = { bar: { width: Math.max(2, Math.round(4 * kit.unit)) } };
    this.scroller = new ScrollView(parent.scene, 0, 0, 1, 1, this.scrolling);
    parent.add(this.scroller.on('scroll', this.paintVisible, this));
  }

  get isEmpty(): boolean {
    return !this.body.length;
  }

  add(row: Row, fixed: boolean): void {
    const { scroller } = this;
    (fixed ? this.parent : scroller.content).add(row.cells);
    (fixed ? this.head : this.body).push(row);
    for (const cell of fixed ? [] : row.cells) {
      if (!(cell instanceof Tile)) continue;
      cell.isInSight = (): boolean =>
        Math.abs(cell.y + scroller.content.y) <
        (scroller.height + cell.box.height * this.kit.unit) / 2 + GUTTER;
    }
  }

  clear(): void {
    for (const { cells } of [...this.head.splice(0), ...this.body.splice(0)])
      for (const cell of cells) cell.destroy();
  }

  /** The words of its notes, leaving out headings and the labels in a table. */
  paragraphs(): string[] {
    return this.body
      .flatMap(({ cells }) => cells)
      .flatMap((cell) =>
        cell instanceof Note && cell.isParagraph && cell.visible ? cell.text : [],
      );
  }

  /** The height that shows every row. */
  heightFor(width: number): number {
    return this.headHeight(width, true) + stack(this.kit, this.body, width);
  }

  /** Fills a box, in the theme's pixels. */
  layOut(left: number, top: number, width: number, height: number): void {
    const { kit, scroller } = this;
    const { rowHeight } = kit.theme;
    const needed = stack(kit, this.body, width, 0, GUTTER);
    const headFits = height - this.headHeight(width, true) > Math.min(needed - 1, 1.5 * rowHeight);
    const head = this.headHeight(width, headFits, top, left);
    const outer = kit.pixels(width + 2 * GUTTER);
    const room = Math.max(1, height - head);
    const resized = scroller.width !== outer || scroller.height !== kit.pixels(room);
    // Enough to bring a heading or the next row into view along with the focused one.
    const margin = Math.min(rowHeight, (room - rowHeight) / 2 - 2);
    this.scrolling.margin = kit.pixels(Math.max(0, margin));
    scroller.setVisible(needed > 0).resize(outer, kit.pixels(room));
    scroller.setContentSize(outer, kit.pixels(needed));
    kit.place(scroller, left + width / 2, top + (head + height) / 2);
    const { focused } = kit.inputSystem.ui;
    if (resized && focused?.parentContainer === scroller.content) scroller.reveal(focused);
    this.paintVisible();
  }

  private headHeight(width: number, shown: boolean, top?: number, left?: number): number {
    for (const { cells } of this.head) for (const cell of cells) cell.visible = shown;
    const height = stack(this.kit, this.head, width, top, left);
    return height && height + this.kit.theme.gap;
  }

  private paintVisible(): void {
    this.kit.stirred = true;
    for (const cell of this.scroller.content.list)
      if (cell instanceof Tile && cell.isInSight?.()) cell.catchUp();
  }
}
