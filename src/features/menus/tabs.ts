import { check, whole } from '../../util/checks';
import type { ScreenTree } from './screen-tree';
import type { ScreenNode } from './screen-node';

/** Pages of a screen, one of which is active at a time. */
export class Tabs {
  private current = -1;

  /** @internal */
  constructor(
    private readonly tree: ScreenTree,
    private readonly pages: ScreenNode[],
    private readonly onChange: (index: number) => void,
  ) {}

  /** The active page. */
  get index(): number {
    return this.current;
  }

  /** Opens a page, counting from 0, and closes the one that was open. */
  select(index: number): void {
    const { pages, tree, current } = this;
    check('index', index, whole(0, pages.length - 1));
    if (index === current) return;
    const page = pages[index];
    if (!page.open) tree.checkClosed(page);
    this.current = index;
    if (current < 0) tree.activate(page, false);
    else tree.close(pages[current], undefined, page);
    this.onChange(index);
  }

  /** Goes to the next page, and from the last to the first. */
  next(): void {
    this.select((this.current + 1) % this.pages.length);
  }

  /** Goes to the page before, and from the first to the last. */
  previous(): void {
    this.select((this.current || this.pages.length) - 1);
  }
}
