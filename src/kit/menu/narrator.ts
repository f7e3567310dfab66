import { UI } from 'phaser-input-system';
import type { Page } from './page';

/** Reads out what cannot be focused: a page's paragraphs as it appears, and the menu's notice. */
export class Narrator {
  private page: Page | undefined;
  private notice = '';

  constructor(private readonly ui: UI) {}

  /** Call with no page while the menu is closed or covered. */
  follow(page: Page | undefined, notice: string): void {
    const turned = page !== this.page;
    const texts = turned && page ? page.rows.paragraphs() : [];
    if (page && (turned || notice !== this.notice)) texts.push(notice);
    for (const text of texts) if (text) this.ui.announce(text);
    this.page = page;
    this.notice = notice;
  }
}
