import { attempt } from '../../util/callbacks';
import { subtree, type GameObject } from '../../view/objects';
import type { FocusItem } from '../focus-item';

const HIDDEN =
  'position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap';

const read = (text: string | (() => string) | undefined): string | void =>
  typeof text === 'function' ? attempt(text) : text;

/** The words in a Text, a BitmapText, or a Container of them. */
const textIn = (object: GameObject): string =>
  subtree(object)
    .map((it) => it.visible && (it as { text?: unknown }).text)
    .filter((text) => text && typeof text === 'string')
    .join(' ');

/** Tells screen readers what has focus, through a live region beside the canvas. */
export class Announcer {
  enabled = true;
  private region: HTMLElement | undefined;
  private readonly titles: string[] = [];
  private item: FocusItem | undefined;
  private lastSaid = '';

  constructor(private readonly game: Phaser.Game) {
    game.events.once('destroy', () => this.region?.remove());
  }

  /** A live region is only heard if it was there before its text changed. */
  prepare(): void {
    if (this.region || !this.enabled) return;
    this.region = document.createElement('div');
    this.region.setAttribute('role', 'status');
    this.region.setAttribute('aria-live', 'polite');
    this.region.style.cssText = HIDDEN;
    this.game.canvas.after(this.region);
  }

  opened(title: string | undefined): void {
    if (title) this.titles.push(title);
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
    if (!region || !this.enabled) return;
    const { label, role = 'button', value } = item?.options ?? {};
    const object = item?.object as GameObject | undefined;
    const said = object
      ? [read(label) ?? (textIn(object) || object.name), role, read(value)]
          .filter(Boolean)
          .join(', ')
      : '';
    if (title || said !== this.lastSaid)
      region.textContent = [title, said].filter(Boolean).join('. ');
    this.lastSaid = said;
  }
}
