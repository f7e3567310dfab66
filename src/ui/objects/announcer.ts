import { attempt } from '../../util/callbacks';
import { textIn, type Visual } from '../../view/objects';
import type { FocusItem } from '../focus-item';

const HIDDEN =
  'position:fixed;top:0;left:0;width:1px;height:1px;overflow:hidden;contain:strict;clip-path:inset(50%);white-space:nowrap';

const read = (text: string | (() => string) | undefined): string | void =>
  typeof text === 'function' ? attempt(text) : text;

/** Tells screen readers what has focus, through a live region beside the canvas. */
export class Announcer {
  enabled = true;
  private readonly region = document.createElement('div');
  private readonly titles: string[] = [];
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
  prepare(): void {
    const { region, game } = this;
    // Phaser moves the canvas for fullscreen, and nothing outside it is heard then.
    if (this.enabled && region.previousSibling !== game.canvas) game.canvas.after(region);
  }

  /** Words that come ahead of the focused item's, such as a screen's title. */
  say(text: string | undefined): void {
    if (text) this.titles.push(text);
  }

  /** With no menu open, nothing of the last one is left to be found. */
  clear(): void {
    this.item = undefined;
    this.titles.length = 0;
    this.region.textContent = '';
  }

  touched(item: FocusItem, gained: boolean): void {
    this.item = item;
    if (gained) this.lastSaid = '';
  }

  /** Once a frame, so that a screen's title and its first item are one announcement. */
  speak(): void {
    const { item, titles, region } = this;
    if (!item && !titles.length) return;
    const title = [...new Set(titles.splice(0))].join('. ');
    this.item = undefined;
    if (!this.enabled) return;
    this.prepare();
    const { label, role = 'button', value } = item?.options ?? {};
    const object = item?.object as Visual | undefined;
    const said = object
      ? [read(label) ?? (textIn(object) || object.name), role, read(value)]
          .filter(Boolean)
          .join(', ')
      : '';
    if (title || said !== this.lastSaid)
      region.textContent = [title, said].filter(Boolean).join(/[.?!…]$/.test(title) ? ' ' : '. ');
    this.lastSaid = said;
  }
}
