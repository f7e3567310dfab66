import { Action, type Point, type Rect, type ScreenOptions, type UI } from 'phaser-input-system';
import { check, demand, oneOf } from '../../util/checks';
import { subtree } from '../../phaser/objects';
import { LABEL, hasFeature } from '../checks';
import type { Context } from '../context';
import { Decoration, SkinnedObject } from '../draw/skinned-object';
import {
  $addRow,
  $arrange,
  $beforeLayout,
  $erase,
  $heightFor,
  $place,
  $placePanel,
  $rows,
  $wantedWidth,
} from '../internal';
import type { Label } from '../strings';
import { ActionBar } from '../widgets/action-bar';
import { Note } from '../widgets/note';
import { Page } from './page';
import { stack, type Row } from './rows';
import { TabStrip } from './tab-strip';

const DEFAULT_WIDTH = 320;
const MIN_WIDTH = 120;
/** A view with a side shorter than this gets tighter spacing. */
const SMALL_VIEW = 480;

/** Options for `kit.menu`: those of a screen, and these. */
export interface MenuOptions extends Omit<ScreenOptions, 'title' | 'space'> {
  /** A live action that opens it. A second press closes it, unless `back` is given. */
  openOn?: Action;
  /** Of its rows, in theme pixels, where the view has room. @defaultValue 320, or what its rows need */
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
  readonly panel: Phaser.GameObjects.Container;
  /** Chooses another place for the panel than the one that it is given, in theme pixels. @internal */
  [$placePanel]: ((panel: Rect) => Point) | undefined;
  readonly #settings: MenuOptions;
  readonly #panel: Decoration;
  readonly #backdrop: Decoration | undefined;
  #isDrawn = false;
  #strip: TabStrip | undefined;

  /** `spoken` is what a screen reader hears when it opens. @internal */
  constructor(kit: Context, title: Label, settings: MenuOptions = {}, spoken = title) {
    const {
      openOn,
      width,
      align = 'center',
      backdrop = true,
      actionBar = true,
      ...rest
    } = settings;
    check('title', title, LABEL);
    demand(!openOn || openOn instanceof Action, 'openOn', 'an action from use()', openOn);
    const least = kit.scaled(MIN_WIDTH);
    demand(width === undefined || width >= least, 'width', `at least ${least}`, width);
    check('align', align, oneOf('center', 'top'));
    const labels = { backLabel: () => kit.strings.back, cancelLabel: () => kit.strings.cancel };
    super(kit, { ...labels, ...rest, title: spoken });
    this.#settings = settings;
    this.panel = this.#panel = new Decoration(kit, (pen) => pen.background('panel'));
    this.addAt(this.panel, 0);
    if (backdrop) {
      this.#backdrop = new Decoration(kit, (pen) => pen.background('backdrop'));
      this.addAt(this.#backdrop, 0);
    }
    this.add((this.title = new Note(kit, title, 'title')));
    this.add((this.notice = new Note(kit, '', 'notice')));
    if (actionBar) this.add((this.actionBar = new ActionBar(kit, this)));
    if (openOn) this.#openWith(openOn);
    this.scene.sys.add.existing(this);
    kit.listen(this, 'layout', () => this.isOpen && this.visible && this.#layOut());
    kit.listen(this, 'step', () => this.#isDrawn && !this.visible && !this.isOpen && this.#erase());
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
    return this.#strip?.pages[this.#strip.control.index] ?? this;
  }

  /** Pushes it. The promise gives what `close` is given, or `undefined` after Back. */
  open<Result = unknown>(): Promise<Result | undefined> {
    return this.kit.inputSystem.ui.push<Result>(this);
  }

  /** Adds a tab, and returns its page for filling. Add every tab before the menu is first shown. */
  tab(label: Label): Page {
    check('label', label, LABEL);
    if (!this[$rows].isEmpty) throw new Error('A menu has rows or tabs, not both.');
    if (this.#strip?.isFixed) throw new Error('Add every tab before the menu is first shown.');
    const page = new Page(this.kit, { title: label });
    (this.#strip ??= new TabStrip(this)).add(label, page);
    this.kit.invalidate();
    return page;
  }

  /** Turns to a tab, counting from 0. */
  showTab(index: number): this {
    if (!this.#strip) throw new Error('This menu has no tabs. Add them with menu.tab().');
    this.#strip.control.select(index);
    return this;
  }

  /** @internal */
  override [$addRow](row: Row, fixed?: boolean): void {
    if (!this.#strip) return super[$addRow](row, fixed);
    for (const cell of row.cells) cell.destroy();
    throw new Error('A menu has rows or tabs, not both. Add this to the page from menu.tab().');
  }

  #openWith(action: Action): void {
    const open = (): unknown => this.isOpen || this.open();
    const close = (): void => {
      this.kit.inputSystem.ui.feedback('back');
      this.close();
    };
    action.on('press', open);
    // A player who could rebind it away would have no way back to the controls screen.
    if (hasFeature(this.scene, 'rebindingFeature')) this.kit.inputSystem.bindings.require(action);
    this.once('destroy', () => action.off('press', open));
    // Not consumed, so that Back keeps its place in the action bar when both are Escape.
    if (this.options.back === undefined) this.bind(action, close, { consume: false, yields: true });
  }

  #layOut(): void {
    const { kit, page, title, notice } = this;
    const strip = this.#strip;
    const settings = this.#settings;
    const { theme, rowHeight, safeArea: area } = kit;
    const pages = strip?.pages ?? [this];
    const small = Math.min(area.width, area.height) < kit.scaled(SMALL_VIEW);
    const padding = small ? Math.min(kit.scaled(12), theme.padding) : theme.padding;
    const margin = small ? kit.scaled(6) : theme.padding;
    const spacing = small ? theme.gap : Math.round(theme.gap * 1.5);
    this.#isDrawn = true;
    for (const other of pages) if (other !== page) other[$rows].erase();
    page[$beforeLayout]?.();

    const wanted =
      settings.width ?? Math.max(kit.scaled(DEFAULT_WIDTH), ...pages.map((it) => it[$wantedWidth]));
    const width = Math.max(
      kit.scaled(MIN_WIDTH),
      Math.min(wanted, area.width - 2 * (margin + padding)),
    );
    const spaced = (height: number): number => height && height + spacing;
    const stripHeight = spaced(strip?.layOut(width) ?? 0);
    const noticeHeight = spaced(notice[$heightFor](width));
    const needed = Math.max(...pages.map((it) => it[$rows].heightFor(width)));
    const underBody = needed ? spacing : 0;
    const bar = this.actionBar?.[$arrange](width) ?? 0;
    const barHeight = bar && bar + underBody;
    const free = area.height - 2 * (margin + padding) - stripHeight - noticeHeight - barHeight;
    // In a very low view the rows matter more than a title, unless the title is a question.
    const head = this.options.modal ? 0 : page[$rows].headHeight(width, true);
    const cramped =
      free - spaced(title[$heightFor](width)) < Math.min(needed, head + 2.5 * rowHeight);
    title.visible = !cramped || !this.actionBar;
    const titleHeight = title.visible ? spaced(title[$heightFor](width)) : 0;
    const body = Math.min(needed, Math.max(rowHeight, free - titleHeight));
    const height = titleHeight + stripHeight + body + noticeHeight + barHeight + 2 * padding;

    const box = {
      x: area.x + (area.width - width) / 2 - padding,
      y: area.y + (settings.align === 'top' ? margin : (area.height - height) / 2),
      width: width + 2 * padding,
      height,
    };
    const { x, y: top } = this[$placePanel]?.(box) ?? box;
    const left = x + padding;
    const bodyTop = top + padding + titleHeight + stripHeight;
    kit.place(this.#panel.resize(box.width, height), left + width / 2, top + height / 2);
    stack(kit, [{ cells: [title] }], width, top + padding, left);
    strip?.layOut(width, top + padding + titleHeight, left);
    this.scroller.setVisible(!strip);
    page[$rows].layOut(left, bodyTop, width, body);
    stack(kit, [{ cells: [notice] }], width, bodyTop + body + underBody, left);
    this.actionBar?.[$place](left, bodyTop + body + noticeHeight + underBody, width);
    this.#layOutBackdrop();
  }

  #layOutBackdrop(): void {
    const { skin, unit, inputSystem } = this.kit;
    const { width, height } = inputSystem.view.viewport;
    // A plain colour is oversized, so that a slide never shows its edge. A picture fits the view.
    const scale = (skin.has('backdrop') ? 1 : 3) / unit;
    this.#backdrop?.resize(scale * width, scale * height);
    this.#backdrop?.setPosition(Math.round(width / 2), Math.round(height / 2));
  }

  /** A closed menu holds no textures. */
  #erase(): void {
    this.#isDrawn = false;
    for (const object of subtree(this)) if (object instanceof SkinnedObject) object[$erase]();
  }
}

/** Reads out what cannot be focused: a page's paragraphs as it appears, and the menu's notice. */
class Narrator {
  private page: Page | undefined;
  private notice = '';

  constructor(private readonly ui: UI) {}

  /** Call with no page while the menu is closed or covered. */
  follow(page: Page | undefined, notice: string): void {
    const turned = page !== this.page;
    const texts = turned && page ? page[$rows].paragraphs() : [];
    if (page && (turned || notice !== this.notice)) texts.push(notice);
    for (const text of texts) if (text) this.ui.announce(text);
    this.page = page;
    this.notice = notice;
  }
}
