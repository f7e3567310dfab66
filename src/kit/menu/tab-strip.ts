import { menuControls, type Tabs, type TouchRecord } from 'phaser-input-system';
import { read } from '../../util/callbacks';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import { $box, $draw, $heightFor, $pointer, $pointerUp } from '../internal';
import type { Label } from '../strings';
import { Pressable } from '../widgets/pressable';
import { Prompt } from '../widgets/prompt';
import type { Page } from './page';
import { chunks, evenColumns, stack } from './rows';

const MIN_TAB_WIDTH = 76;

/** A tab's name, to click or tap. Keys and pads turn the pages without focusing it. */
class TabHeader extends Pressable {
  readonly #label: Label;
  readonly #page: Page;
  readonly #select: () => void;

  constructor(kit: Context, label: Label, page: Page, select: () => void) {
    super(kit);
    this.#label = label;
    this.#page = page;
    this.#select = select;
  }

  get label(): string {
    return String(read(this.#label));
  }

  [$heightFor](): number {
    return this.kit.rowHeight;
  }

  override [$pointerUp](touch: TouchRecord, lifted: boolean): void {
    const { view, ui } = this.kit.inputSystem;
    if (!lifted || this.#page.isOpen || !view.hits(this, touch)) return;
    ui.feedback('move');
    this.#select();
  }

  protected [$draw](pen: Pen): void {
    const { kit } = this;
    const { fontSize, text, mutedText } = kit.theme;
    const isCurrent = this.#page.isOpen;
    const room = this[$box].width - kit.scaled(6);
    const options = { maxLines: 2, keepWords: true };
    const label = kit.skin.fit({ size: fontSize, weight: 600 }, this.label, room, options);
    pen.background(isCurrent ? 'currentTab' : 'tab', this.look);
    pen.text(label, pen.width / 2, (pen.height - kit.scaled(2)) / 2, isCurrent ? text : mutedText);
  }
}

/** A menu's tabs: their headers, between the prompts that turn them. */
export class TabStrip {
  readonly pages: Page[] = [];
  private readonly headers: TabHeader[] = [];
  private readonly prompts: Prompt[];
  private tabs: Tabs | undefined;

  constructor(private readonly menu: Page) {
    const { kit } = menu;
    const { previousTab, nextTab } = menuControls.actions;
    const { player } = menu.options;
    this.prompts = [previousTab, nextTab].map((it) => new Prompt(kit, it, { player }));
    menu.add(this.prompts).on('tabchange', () => kit.invalidate());
    let onTop = false;
    kit.listen(menu, 'layout', () => (onTop = kit.inputSystem.ui.top === menu));
    kit.listen(menu, 'step', () => {
      for (let i = 0; onTop && i < this.headers.length; i++)
        this.headers[i][$pointer].updateHover();
    });
  }

  get isFixed(): boolean {
    return !!this.tabs;
  }

  /** The tabs are fixed when they are first needed. */
  get control(): Tabs {
    return (this.tabs ??= this.menu.tabs(this.pages));
  }

  add(label: Label, page: Page): void {
    const index = this.pages.push(page) - 1;
    const header = new TabHeader(page.kit, label, page, () => this.control.select(index));
    this.headers.push(header);
    this.menu.add([header, page]);
  }

  /** Returns its height. With no `top`, it only measures. */
  layOut(width: number, top?: number, left = 0): number {
    const { headers, prompts } = this;
    const { kit } = this.menu;
    const { rowHeight, unit } = kit;
    const { gap } = kit.theme;
    const minWidth = Math.max(kit.minTarget, kit.scaled(MIN_TAB_WIDTH));
    const wanted = Math.max(...prompts.map((it) => (it.info.label ? it.width / unit + gap : 0)));
    const side = (width - 2 * wanted + gap) / headers.length - gap < minWidth ? 0 : wanted;
    const columns = evenColumns(headers.length, (width + gap) / (minWidth + gap));
    prompts.forEach((prompt, i) => {
      const inset = prompt.setVisible(side > 0).width / unit / 2;
      kit.place(prompt, left + (i ? width - inset : inset), (top ?? 0) + rowHeight / 2);
    });
    const rows = chunks(headers, columns).map((cells) => ({ cells }));
    return stack(kit, rows, width - 2 * side, top, left + side);
  }
}
