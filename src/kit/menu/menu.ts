import { Action, type ScreenOptions } from 'phaser-input-system';
import { check, demand, oneOf } from '../../util/checks';
import { LABEL } from '../checks';
import type { Context } from '../context';
import { Plate } from '../draw/tile';
import { read, type Label } from '../strings';
import { ActionBar } from '../widgets/action-bar';
import { Note } from '../widgets/note';
import { Narrator } from './narrator';
import { Page } from './page';
import { stack, type Row } from './rows';
import { TabStrip } from './tab-strip';

const DEFAULT_WIDTH = 320;
/** A view with a side shorter than this gets tighter spacing. */
const SMALL_VIEW = 480;

/** Options for `kit.menu`: those of a screen, and these. */
export interface MenuOptions extends Omit<ScreenOptions, 'title' | 'space'> {
  /** A live action that opens it. A second press closes it, unless `back` is given. */
  openOn?: Action;
  /** Of its rows, in CSS pixels, where the view has room. @defaultValue 320, or what its rows need */
  width?: number;
  /** @defaultValue 'center' */
  align?: 'center' | 'top';
  /** Whether it dims what is behind it. @defaultValue true */
  backdrop?: boolean;
  /** @defaultValue true */
  actionBar?: boolean;
}

/** A Screen with a backdrop, a centred panel, a title, rows or tabs, and an action bar. */
export class Menu extends Page {
  /** Its heading. Set its `text` to change it. */
  readonly title: Note;
  /** A warning that stays in view under the rows, while its `text` is not empty. */
  readonly notice: Note;
  readonly actionBar: ActionBar | undefined;
  /** The panel behind its rows. */
  readonly panel: Phaser.GameObjects.Image;
  private readonly plate: Plate;
  private readonly shade: Plate | undefined;
  private strip: TabStrip | undefined;

  /** `spoken` is what a screen reader hears when it opens. @internal */
  constructor(
    kit: Context,
    title: Label,
    private readonly settings: MenuOptions = {},
    spoken = title,
  ) {
    const {
      openOn,
      width,
      align = 'center',
      backdrop = true,
      actionBar = true,
      ...rest
    } = settings;
    check('title', title, LABEL);
    demand(!openOn || openOn instanceof Action, 'openOn', 'an action such as hero.pause', openOn);
    demand(width === undefined || width >= 120, 'width', 'at least 120', width);
    check('align', align, oneOf('center', 'top'));
    super(kit, { backLabel: kit.strings.back, ...rest, title: read(spoken) });
    this.panel = this.plate = new Plate(kit, (pen) => {
      const { radius, panel, border } = pen.theme;
      pen
        .whole(0.5, 2 * radius)
        .fill(panel)
        .stroke(border);
    });
    this.addAt(this.panel, 0);
    if (backdrop) {
      this.shade = new Plate(kit, (pen) => pen.whole(-8, 0).fill(pen.theme.backdrop));
      this.addAt(this.shade, 0);
    }
    this.add((this.title = new Note(kit, title, 'title')));
    this.add((this.notice = new Note(kit, '', 'notice')));
    if (actionBar) this.add((this.actionBar = new ActionBar(kit, this)));
    if (openOn) this.openWith(openOn);
    this.scene.sys.add.existing(this);
    kit.listen(this, 'layout', () => this.isOpen && this.visible && this.layOut());
    const narrator = new Narrator(kit.inputSystem.ui);
    kit.listen(this, 'layout', () =>
      this.isActivated
        ? narrator.follow(this.page, this.notice.text)
        : narrator.follow(undefined, ''),
    );
    kit.invalidate();
  }

  /** The page that is showing: one of its tabs, or itself. */
  get page(): Page {
    return this.strip?.pages[this.strip.control.index] ?? this;
  }

  /** Pushes it. The promise gives what `close` is given, or `undefined` after Back. */
  open<Result = unknown>(): Promise<Result | undefined> {
    return this.kit.inputSystem.ui.push<Result>(this);
  }

  /** Adds a tab, and returns its page for filling. Add every tab before the menu is first shown. */
  tab(label: Label): Page {
    check('label', label, LABEL);
    if (!this.rows.isEmpty) throw new Error('A menu has rows or tabs, not both.');
    if (this.strip?.isFixed) throw new Error('Add every tab before the menu is first shown.');
    const page = new Page(this.kit, { title: read(label) });
    (this.strip ??= new TabStrip(this)).add(label, page);
    this.kit.invalidate();
    return page;
  }

  /** Turns to a tab, counting from 0. */
  showTab(index: number): this {
    if (!this.strip) throw new Error('This menu has no tabs. Add them with menu.tab().');
    this.strip.control.select(index);
    return this;
  }

  /** @internal */
  override addRow(row: Row, fixed?: boolean): void {
    if (!this.strip) return super.addRow(row, fixed);
    for (const cell of row.cells) cell.destroy();
    throw new Error('A menu has rows or tabs, not both. Add this to the page from menu.tab().');
  }

  private openWith(action: Action): void {
    const open = (): unknown => this.isOpen || this.open();
    action.on('press', open);
    this.once('destroy', () => action.off('press', open));
    // Not consumed, so that Back keeps its place in the action bar when both are Escape.
    if (this.options.back === undefined) this.bind(action, () => this.close(), { consume: false });
  }

  private layOut(): void {
    const { kit, page, strip, title, notice, settings } = this;
    const { theme, safeArea: area } = kit;
    const pages = strip?.pages ?? [this];
    const small = Math.min(area.width, area.height) < SMALL_VIEW;
    const padding = small ? Math.min(12, theme.padding) : theme.padding;
    const margin = small ? 6 : theme.padding;
    const spacing = small ? theme.gap : theme.gap * 1.5;
    page.prepare?.();

    const wanted = settings.width ?? Math.max(DEFAULT_WIDTH, ...pages.map((it) => it.wantedWidth));
    const width = Math.max(120, Math.min(wanted, area.width - 2 * (margin + padding)));
    const spaced = (height: number): number => height && height + spacing;
    const stripHeight = spaced(strip?.layOut(width) ?? 0);
    const noticeHeight = spaced(notice.heightFor(width));
    const needed = Math.max(...pages.map((it) => it.rows.heightFor(width)));
    const underBody = needed ? spacing : 0;
    const bar = this.actionBar?.arrange(width) ?? 0;
    const barHeight = bar && bar + underBody;
    const free = area.height - 2 * (margin + padding) - stripHeight - noticeHeight - barHeight;
    // In a very low view the rows matter more than a title, unless the title is a question.
    const cramped = free - spaced(title.heightFor(width)) < Math.min(needed, 2.5 * theme.rowHeight);
    title.visible = !cramped || !this.actionBar;
    const titleHeight = title.visible ? spaced(title.heightFor(width)) : 0;
    const body = Math.min(needed, Math.max(theme.rowHeight, free - titleHeight));
    const height = titleHeight + stripHeight + body + noticeHeight + barHeight + 2 * padding;

    const left = area.x + (area.width - width) / 2;
    const top = area.y + (settings.align === 'top' ? margin : (area.height - height) / 2);
    const bodyTop = top + padding + titleHeight + stripHeight;
    kit.place(this.plate.resize(width + 2 * padding, height), left + width / 2, top + height / 2);
    stack(kit, [{ cells: [title] }], width, top + padding, left);
    strip?.layOut(width, top + padding + titleHeight, left);
    this.scroller.setVisible(!strip);
    page.rows.layOut(left, bodyTop, width, body);
    stack(kit, [{ cells: [notice] }], width, bodyTop + body + underBody, left);
    this.actionBar?.fit(left, bodyTop + body + noticeHeight + underBody, width);
    // Oversized, so that a slide never shows its edge.
    const view = kit.inputSystem.view.viewport;
    this.shade?.resize(8, 8).setDisplaySize(4 * view.width, 4 * view.height);
  }
}
