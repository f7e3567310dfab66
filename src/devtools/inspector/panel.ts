import type { TouchRecord } from 'phaser-input-system';
import { TITLES, type Row, type SectionName } from './section';
import { STYLE } from './style';

const INDENT = 12;
const LINE_HEIGHT = 16;
/** How much of a pane's height one press of a scroll button moves. */
const PAGE = 0.7;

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

/** It never takes the focus, so the keys stay with the game. */
function button(className: string, text: string, title: string, onclick: () => void): HTMLElement {
  const onmousedown = (event: Event): void => event.preventDefault();
  return Object.assign(element('button', className, text), {
    title,
    tabIndex: -1,
    onclick,
    onmousedown,
  });
}

/**
 * The inspector's look. It is in the page and not the canvas, so that it stays sharp and legible at
 * any game scale. Pointers pass through all of it but its buttons.
 */
export class Panel {
  private readonly host = element('div', 'phaser-input-inspector');
  private readonly panel: HTMLElement;
  private readonly status = element('span', 'status');
  private readonly markers = element('div', '');
  /** The two parts that scroll: the game's state, and the recent presses. */
  private readonly panes = [element('div', 'state'), element('div', 'log')];
  private readonly sections = new Map<SectionName, HTMLElement>();
  private readonly drawn = new Map<HTMLElement, string>();

  constructor(
    private readonly game: Phaser.Game,
    corner: string,
    names: SectionName[],
    onClose: () => void,
  ) {
    const header = element(
      'header',
      '',
      element('b', '', 'Input'),
      this.status,
      button('scroll', '▲', 'Scroll up', () => this.turnPage(-1)),
      button('scroll', '▼', 'Scroll down', () => this.turnPage(1)),
      button('fold', '', 'Fold or unfold', () => this.panel.classList.toggle('folded')),
      button('close', '×', 'Hide', onClose),
    );
    this.panel = element('div', `panel ${corner.replace('-', ' ')}`, header, ...this.panes);
    for (const name of names) {
      const section = element('section', name);
      this.sections.set(name, section);
      this.panes[name === 'presses' ? 1 : 0].append(section);
    }
    this.host.setAttribute('aria-hidden', 'true');
    this.host
      .attachShadow({ mode: 'open' })
      .append(element('style', '', STYLE), this.panel, this.markers);
  }

  /** In fullscreen, only what is inside the fullscreen element is drawn. */
  attach(): void {
    const parent = document.fullscreenElement ?? document.body;
    if (this.host.parentNode === parent) return;
    parent.append(this.host);
    addEventListener('wheel', this.onWheel, { capture: true, passive: true });
  }

  detach(): void {
    this.host.remove();
    removeEventListener('wheel', this.onWheel, { capture: true });
  }

  showStatus(status: string): void {
    this.update(this.status, status, () => [status]);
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

  /** Shows the scroll buttons only while something is cut off. Call it after drawing. */
  measure(): void {
    const overflows = this.panes.some((pane) => pane.scrollHeight > pane.clientHeight + 1);
    this.panel.classList.toggle('overflows', overflows);
  }

  private turnPage(direction: number): void {
    for (const pane of this.panes) pane.scrollTop += direction * pane.clientHeight * PAGE;
  }

  /** The panes take no pointer events, so the browser does not scroll them by itself. */
  private readonly onWheel = ({ clientX, clientY, deltaY, deltaMode }: WheelEvent): void => {
    for (const pane of this.panes) {
      const { left, top, right, bottom } = pane.getBoundingClientRect();
      if (clientX >= left && clientX <= right && clientY >= top && clientY <= bottom)
        pane.scrollTop += deltaY * (deltaMode ? LINE_HEIGHT : 1);
    }
  };

  private update(target: HTMLElement, content: unknown, build: () => (Node | string)[]): void {
    const key = JSON.stringify(content);
    if (this.drawn.get(target) === key) return;
    this.drawn.set(target, key);
    target.replaceChildren(...build());
  }
}
