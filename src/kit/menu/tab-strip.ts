import { menuControls, type Tabs } from 'phaser-input-system';
import type { Label } from '../strings';
import { Prompt } from '../widgets/prompt';
import type { Page } from './page';
import { chunks, evenColumns, stack } from './rows';
import { TabHeader } from './tab-header';

const LEAST_WIDTH = 76;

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
      for (let i = 0; onTop && i < this.headers.length; i++) this.headers[i].followMouse();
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
    const { gap, rowHeight } = kit.theme;
    const wanted = Math.max(...prompts.map(({ info, box }) => (info.label ? box.width + gap : 0)));
    const side = (width - 2 * wanted + gap) / headers.length - gap < LEAST_WIDTH ? 0 : wanted;
    const columns = evenColumns(headers.length, (width + gap) / (LEAST_WIDTH + gap));
    prompts.forEach((prompt, i) => {
      const inset = prompt.setVisible(side > 0).box.width / 2;
      kit.place(prompt, left + (i ? width - inset : inset), (top ?? 0) + rowHeight / 2);
    });
    const rows = chunks(headers, columns).map((cells) => ({ cells }));
    return stack(kit, rows, width - 2 * side, top, left + side);
  }
}
