import type { Context } from '../context';
import { Decoration, SkinnedObject } from '../draw/skinned-object';
import {
  $createThumb,
  $erase,
  $followScroll,
  $isInView,
  $isParagraph,
  $wholePixels,
} from '../internal';
import type { Thumb } from '../scroll/scroll-bar';
import { ScrollView, type ScrollViewOptions } from '../scroll/scroll-view';
import { Note } from '../widgets/note';
import { Grid } from './grid';
import { stack, type Row } from './rows';

/** Beside the rows: room for the scroll bar. */
const GUTTER = 10;

/** A scroll view asks for its bar's size on every frame, so this draws it only after a layout. */
function skinnedThumb(kit: Context): Thumb {
  const object = new Decoration(kit, (pen) => pen.background('scrollBar'));
  let thickness = 0;
  let drawn = 0;
  kit.listen(object, 'layout', () => (thickness = drawn = 0));
  return {
    object,
    thickness: () => (thickness ||= kit.pixels(kit.skin.sizeOf('scrollBar').width)),
    resize(width, height) {
      if (drawn !== height) object.resize(width / kit.unit, height / kit.unit);
      drawn = height;
    },
  };
}

/** A page's rows: some that stay at the top, over the rest in a scroll view. */
export class RowList {
  readonly scroller: ScrollView;
  private readonly head = new Set<Row>();
  private readonly body = new Set<Row>();
  private readonly scrollOptions: ScrollViewOptions;

  constructor(
    private readonly kit: Context,
    private readonly parent: Phaser.GameObjects.Container,
  ) {
    this.scrollOptions = {
      [$wholePixels]: true,
      [$createThumb]: () => skinnedThumb(kit),
    };
    this.scroller = new ScrollView(parent.scene, 0, 0, 1, 1, this.scrollOptions);
    parent.add(this.scroller.on('scroll', this.drawRowsInView, this));
  }

  get isEmpty(): boolean {
    return !this.body.size;
  }

  add(row: Row, fixed: boolean): void {
    const rows = fixed ? this.head : this.body;
    // A copy, because Phaser takes the objects that a Container already has out of the list.
    (fixed ? this.parent : this.scroller.content).add([...row.cells]);
    const below = row.after ? [...rows].slice([...rows].indexOf(row.after) + 1) : [];
    for (const it of [row, ...below]) {
      rows.delete(it);
      rows.add(it);
    }
    for (const cell of row.cells) {
      cell.once('destroy', () => {
        if (row.cells.every((it) => it === cell || !it.scene)) rows.delete(row);
      });
      if (fixed) continue;
      if (cell instanceof SkinnedObject) cell[$isInView] = () => this.isInView(cell.y, cell.height);
      else if (cell instanceof Grid)
        cell[$isInView] = (y, height) => this.isInView(cell.y + y, height);
    }
  }

  clear(): void {
    for (const { cells } of [...this.head, ...this.body]) for (const cell of cells) cell.destroy();
  }

  /** Frees the textures of its rows, until they are next laid out. */
  erase(): void {
    for (const { cells } of [...this.head, ...this.body])
      for (const cell of cells)
        if (cell instanceof SkinnedObject || cell instanceof Grid) cell[$erase]();
  }

  /** The words of its notes, leaving out headings and the labels in a table. */
  paragraphs(): string[] {
    return [...this.body]
      .flatMap(({ cells }) => cells)
      .flatMap((cell) =>
        cell instanceof Note && cell[$isParagraph] && cell.visible ? cell.text : [],
      );
  }

  /** The height that shows every row. */
  heightFor(width: number): number {
    return this.headHeight(width, true) + stack(this.kit, this.body, width);
  }

  /** Fills a box, in theme pixels. */
  layOut(left: number, top: number, width: number, height: number): void {
    const { kit, scroller } = this;
    const { rowHeight } = kit;
    const gutter = kit.scaled(GUTTER);
    const needed = stack(kit, this.body, width, 0, gutter);
    const headFits = height - this.headHeight(width, true) > Math.min(needed - 1, 1.5 * rowHeight);
    const head = this.headHeight(width, headFits, top, left);
    const outer = kit.pixels(width + 2 * gutter);
    const room = Math.max(1, height - head);
    const resized = scroller.width !== outer || scroller.height !== kit.pixels(room);
    // Enough to bring a heading or the next row into view along with the focused one.
    const margin = Math.min(rowHeight, (room - rowHeight) / 2 - 2);
    this.scrollOptions.margin = kit.pixels(Math.max(0, margin));
    scroller.setVisible(needed > 0).resize(outer, kit.pixels(room));
    scroller.setContentSize(outer, kit.pixels(needed));
    kit.place(scroller, left + width / 2, top + (head + height) / 2);
    const { focused } = kit.inputSystem.ui;
    if (resized && focused?.parentContainer === scroller.content) scroller.reveal(focused);
    this.drawRowsInView();
  }

  /** Stacks the rows that stay at the top. Those that are not required are left out unless `shown`. */
  headHeight(width: number, shown: boolean, top?: number, left?: number): number {
    for (const { cells, isRequired } of this.head)
      if (!isRequired) for (const cell of cells) cell.visible = shown;
    const height = stack(this.kit, this.head, width, top, left);
    return height && height + this.kit.theme.gap;
  }

  /** `y` is the middle of something in the scroll view's content. Both are game pixels. */
  private isInView(y: number, height: number): boolean {
    const { scroller } = this;
    return this.parent.visible && Math.abs(y + scroller.content.y) < (scroller.height + height) / 2;
  }

  private drawRowsInView(): void {
    this.kit.hoverIsStale = true;
    for (const cell of this.scroller.content.list)
      if (cell instanceof SkinnedObject || cell instanceof Grid) cell[$followScroll]();
  }
}
