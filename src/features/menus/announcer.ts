import { textIn, type Visual } from '../../feature';
import type { FocusItem } from './focus-item';
import { readLabel } from './screen-node';

const HIDDEN =
  'position:fixed;top:0;left:0;width:1px;height:1px;overflow:hidden;contain:strict;clip-path:inset(50%);white-space:nowrap';

/** Puts a full stop between texts, unless one already ends a sentence. */
const sentences = (texts: string[]): string =>
  texts
    .filter(Boolean)
    .reduce((all, text) => all + (all && (/[.?!…]$/.test(all) ? ' ' : '. ')) + text, '');

/** Tells screen readers what has focus, through a live region beside the canvas. */
export class Announcer {
  enabled = true;
  private readonly region = document.createElement('div');
  private readonly titles: string[] = [];
  private readonly messages: string[] = [];
  private item: FocusItem | undefined;
  private lastSaid = '';

  constructor(private readonly game: Phaser.Game) {
    const { region } = this;
    region.setAttribute('role', 'status');
    region.setAttribute('aria-live', 'polite');
    region.style.cssText = HIDDEN;
    game.events.once('destroy', () => region.remove());
  }

  /** A live region is only heard if it was there before its text changed. */
  attach(): void {
    const { region, game } = this;
    // Phaser moves the canvas for fullscreen, and nothing outside it is heard then.
    if (this.enabled && region.previousSibling !== game.canvas) game.canvas.after(region);
  }

  opened(title: string | undefined): void {
    if (title) this.titles.push(title);
  }

  /** Unlike a title, this is said even if the menus close meanwhile. */
  say(message: string): void {
    this.messages.push(message);
  }

  /** Empties the region, so that a screen reader cannot find the text of a closed menu. */
  clear(): void {
    this.item = undefined;
    this.titles.length = 0;
    this.region.textContent = '';
  }

  /** An item has gained the focus, or may have a new value. */
  describe(item: FocusItem, gained: boolean): void {
    this.item = item;
    if (gained) this.lastSaid = '';
  }

  /** Once a frame, so that a screen's title and its first item are one announcement. */
  speak(): void {
    const { item, titles, messages, region } = this;
    if (!item && !titles.length && !messages.length) return;
    const texts = [...new Set([...titles.splice(0), ...messages.splice(0)])];
    this.item = undefined;
    if (!this.enabled) return;
    this.attach();
    const { label, role = 'button', value } = item?.options ?? {};
    const object = item?.object as Visual | undefined;
    const said = object
      ? [readLabel(label) ?? (textIn(object) || object.name), role, readLabel(value)]
          .filter(Boolean)
          .join(', ')
      : '';
    if (texts.length || said !== this.lastSaid) region.textContent = sentences([...texts, said]);
    this.lastSaid = said;
  }
}
