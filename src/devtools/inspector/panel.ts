import type { TouchRecord } from 'phaser-input-system';
import { TITLES, type Row, type SectionName } from './section';
import { STYLE } from './style';

const INDENT = 12;

/** Strings become text nodes, so a player's or a pad's name can never be markup. */
function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function rowElement({ name, notes, depth = 0 }: Row): HTMLElement {
  const spans = notes.map(({ text, tone }) => element('span', tone, text));
  const row = element('div', 'row', element('b', '', name), element('div', '', ...spans));
  row.style.paddingLeft = `${depth * INDENT}px`;
  return row;
}

/**
 * The inspector's look. It is in the page and not the canvas, so that it stays sharp and legible at
 * any game scale. Pointers pass through it.
 */
export class Panel {
  private readonly host = element('div', 'phaser-input-inspector');
  private readonly header = element('header', '');
  private readonly markers = element('div', '');
  private readonly sections = new Map<SectionName, HTMLElement>();
  private readonly drawn = new Map<HTMLElement, string>();

  constructor(
    private readonly game: Phaser.Game,
    corner: string,
    names: SectionName[],
  ) {
    const state = element('div', 'state');
    const panel = element('div', `panel ${corner.replace('-', ' ')}`, this.header, state);
    for (const name of names) {
      const section = element('section', name);
      this.sections.set(name, section);
      (name === 'presses' ? panel : state).append(section);
    }
    this.host.setAttribute('aria-hidden', 'true');
    this.host
      .attachShadow({ mode: 'open' })
      .append(element('style', '', STYLE), panel, this.markers);
  }

  /** In fullscreen, only what is inside the fullscreen element is drawn. */
  attach(): void {
    const parent = document.fullscreenElement ?? document.body;
    if (this.host.parentNode !== parent) parent.append(this.host);
  }

  detach(): void {
    this.host.remove();
  }

  showStatus(status: string): void {
    this.update(this.header, status, () => [element('b', '', 'Input'), status]);
  }

  showRows(name: SectionName, rows: Row[]): void {
    this.update(this.sections.get(name)!, rows, () => [
      element('h2', '', rows.length ? TITLES[name] : `${TITLES[name]}: none`),
      ...rows.map(rowElement),
    ]);
  }

  showTouches(touches: readonly TouchRecord[]): void {
    const { canvasBounds, displayScale } = this.game.scale;
    const marks = touches.map(({ x, y, owner }) => ({
      owner,
      left: `${canvasBounds.x - scrollX + x / displayScale.x}px`,
      top: `${canvasBounds.y - scrollY + y / displayScale.y}px`,
    }));
    this.update(this.markers, marks, () =>
      marks.map(({ owner, ...position }) => {
        const marker = element('div', 'touch', element('span', '', owner));
        Object.assign(marker.style, position);
        return marker;
      }),
    );
  }

  private update(target: HTMLElement, content: unknown, build: () => (Node | string)[]): void {
    const key = JSON.stringify(content);
    if (this.drawn.get(target) === key) return;
    this.drawn.set(target, key);
    target.replaceChildren(...build());
  }
}
