import type { Context } from '../context';
import { $heightFor } from '../internal';

/** Something that a row gives a size and a place, in theme pixels. */
export type Cell = Phaser.GameObjects.GameObject &
  Phaser.GameObjects.Components.Transform & {
    visible: boolean;
    [$heightFor](width: number): number;
    resize(width: number, height: number): unknown;
  };

/** Cells side by side. */
export interface Row {
  readonly cells: Cell[];
  /** Each cell's width, out of what the gaps leave. @defaultValue equal shares */
  readonly widths?: (available: number) => number[];
  /** Extra room above it. */
  readonly marginTop?: number;
  /** Between its cells, and above it. @defaultValue the theme's */
  readonly gap?: number;
  /** A row that stays at the top is left out of a low view, unless it has this. */
  readonly isRequired?: boolean;
  /** The row that it goes under. @defaultValue the last */
  readonly after?: Row;
}

/** Stacks rows down from `top`, and returns their height. With no `top`, it only measures. */
export function stack(
  kit: Context,
  rows: Iterable<Row>,
  width: number,
  top?: number,
  left = 0,
): number {
  let y = 0;
  for (const row of rows) {
    const { gap = kit.theme.gap } = row;
    const cells = row.cells.filter((cell) => cell.scene && cell.visible);
    const available = width - gap * (cells.length - 1);
    const widths = row.widths?.(available) ?? cells.map(() => available / cells.length);
    const height = Math.max(0, ...cells.map((cell, i) => cell[$heightFor](widths[i])));
    if (y && height) y += gap + (row.marginTop ?? 0);
    let x = left;
    for (let i = 0; top !== undefined && i < cells.length; i++) {
      kit.place(cells[i], x + widths[i] / 2, top + y + height / 2);
      cells[i].resize(widths[i], height);
      x += widths[i] + gap;
    }
    y += height;
  }
  return y;
}

/** Splits a list into runs of `size`. */
export const chunks = <T>(list: T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(list.length / size) }, (_, i) =>
    list.slice(i * size, (i + 1) * size),
  );

/** The most columns, up to `fit`, that leave the last line of a grid as full as it can be. */
export const evenColumns = (count: number, fit: number): number =>
  Math.ceil(count / Math.ceil(count / Math.max(1, Math.floor(fit))));
