import { deviceOf, directionsOf, menuControls } from 'phaser-input-system';
import type { ActionDefinition, ActionMap, Part } from 'phaser-input-system';
import { gameInputOf } from 'phaser-input-system/feature';
import { BOOLEAN, POSITIVE, check, demand, either } from '../../util/checks';
import { LABEL, hasFeature, withDefaults } from '../checks';
import type { Context } from '../context';
import { $addRow, $beforeLayout, $wantedWidth } from '../internal';
import type { Menu } from '../menu/menu';
import type { Page } from '../menu/page';
import type { Row } from '../menu/rows';
import type { Label } from '../strings';
import { Button } from '../widgets/button';
import { Note } from '../widgets/note';
import { BindingCell, IconButton, PlayerTab } from './cells';
import { addOptionRows } from './option-rows';
import { padSetupButton } from './pad-setup';
import { Rebinder, directionsFor, type ColumnDevice } from './rebinder';
import { saveNotice } from './save-notice';
import { createTouchEditor } from './touch-editor';

const COLUMN_WIDTH = 140;
const LABEL_WIDTH = 200;
const MAX_TABS = 8;

/** Options for `kit.controls` and `kit.controlsTab`. */
export interface ControlsOptions {
  /** @defaultValue 'Controls' */
  title?: Label;
  /** Saves the bindings under this key, and restores them now, as `inputSystem.configure` does. */
  storageKey?: string;
  /** A device that is named again shows its next binding. @defaultValue ['keyboard', 'gamepad'] */
  columns?: readonly ColumnDevice[];
  /** Which actions to list. @defaultValue all that a key or a pad can work, or that are `adjustable` */
  filter?: (action: ActionDefinition) => boolean;
  /**
   * Which maps are live at the same time, and so can conflict: all, none, or those in one group.
   * @defaultValue any two, unless their defaults share a control
   */
  together?: boolean | readonly (readonly ActionMap[])[];
  /** Milliseconds that a capture waits. @defaultValue 8000 */
  timeout?: number;
  /** Only this player works it, and it changes only their controls. */
  player?: number;
  /** Whether each player has controls of their own, and a tab. @defaultValue true once there are several */
  perPlayer?: boolean;
  /** Offers the touch layout editor, while the game has on-screen controls. @defaultValue true */
  touchLayout?: boolean;
}

/** One action's part of the table. */
interface Section {
  readonly action: ActionDefinition;
  /** Its own row, and then one for each further set of bindings than the columns have room for. */
  readonly rows: (Row & { clear: IconButton })[];
  readonly reset: IconButton;
  /** The row that a further one goes after. */
  last: Row;
}

const isMap = (map: ActionMap): boolean =>
  !!map?.actions && Object.values(map.actions).every((it) => it.defaults);

const onKeysOrPad = (binding: ActionDefinition['defaults'][number]): boolean =>
  (deviceOf(binding) ?? 'touch') !== 'touch';

/** An action that ends with another's press has no bindings of its own. */
const isListed = ({ defaults, options }: ActionDefinition): boolean =>
  !!options.adjustable?.length ||
  (defaults.length ? defaults.some(onKeysOrPad) : !options.endsWith);

const defaultControls = ({ actions }: ActionMap): string[] =>
  Object.values(actions)
    .flatMap(({ defaults }) => defaults.filter(onKeysOrPad))
    .flatMap((binding) => Object.values(directionsOf(binding) ?? [binding as string]));

/** A game would not give one control to two maps that are live together. Menus are never live with the game. */
function seemTogether(a: ActionMap, b: ActionMap): boolean {
  const controls = new Set(defaultControls(a));
  return ![a, b].includes(menuControls) && !defaultControls(b).some((it) => controls.has(it));
}

/** A table of actions by devices, in a page. */
export class ControlsPage {
  readonly options;
  private readonly maps: ActionMap[];
  private readonly rebinder: Rebinder;
  private readonly sections: Section[] = [];
  private readonly cells: BindingCell[] = [];
  private readonly tabs: PlayerTab[] = [];
  /** The player whose tab was last chosen. */
  private chosen: number | undefined;
  private hasJustOpened = false;

  /** Only checks, so that a mistake leaves no half-built menu behind. */
  constructor(
    private readonly kit: Context,
    maps: ActionMap | readonly ActionMap[],
    options?: ControlsOptions,
  ) {
    const defaults = {
      title: (() => kit.strings.controls) as Label,
      storageKey: '',
      columns: ['keyboard', 'gamepad'] as ColumnDevice[],
      filter: isListed,
      together: undefined as ControlsOptions['together'],
      timeout: 8000,
      player: undefined as number | undefined,
      perPlayer: undefined as boolean | undefined,
      touchLayout: true,
    };
    const isGroups = (value: unknown): boolean =>
      Array.isArray(value) && value.every((it) => Array.isArray(it) && it.every(isMap));
    this.options = withDefaults(defaults, options, {
      title: LABEL,
      together: either(BOOLEAN, [
        isGroups,
        'groups of maps, such as [[onFoot, general], [inTank, general]]',
      ]),
      perPlayer: BOOLEAN,
    });
    const { columns, timeout, player } = this.options;
    const isDevice = (name: string): boolean => name === 'keyboard' || name === 'gamepad';
    this.maps = [maps].flat();
    demand(this.maps.length && this.maps.every(isMap), 'maps', 'made by actionMap()', maps);
    const valid = columns.length > 0 && columns.length < 5 && columns.every(isDevice);
    demand(valid, 'columns', 'one to four of "keyboard" and "gamepad"', columns);
    // Without a limit, someone with only a pad could not leave a capture of its buttons.
    check('timeout', timeout, POSITIVE);
    this.rebinder = new Rebinder(kit, { timeout, player }, (action) => this.rivalsOf(action));
  }

  fill(menu: Menu, page: Page): void {
    const { kit, maps, options, rebinder, sections } = this;
    const { inputSystem } = kit;
    const { columns } = options;
    if (options.storageKey) inputSystem.configure({ storageKey: options.storageKey });
    const notice = saveNotice(kit, maps);
    menu.notice.text = (): string => (menu.page === page ? notice() || this.lackingNotice() : '');
    page[$wantedWidth] =
      kit.scaled(LABEL_WIDTH + columns.length * COLUMN_WIDTH) + 2 * kit.minTarget;
    // It opens on the tab of the player who opened it.
    menu.on('close', () => (this.chosen = undefined));
    page.on('open', () => (this.hasJustOpened = true));

    if (options.player === undefined && options.perPlayer !== false) this.addTabs(menu, page);
    const names = [
      '',
      ...columns.map((device, i) => () => this.columnName(device, this.slotOf(i, 0))),
      '',
      '',
    ];
    page[$addRow](
      { cells: names.map((name) => new Note(kit, name, 'column')), widths: this.widths },
      true,
    );
    for (const map of maps) {
      const actions = Object.values(map.actions).filter(options.filter);
      if (maps.length > 1 && actions.length) page.heading(() => kit.strings.mapName(map.name));
      for (const action of actions) this.addSection(page, action);
    }

    const editTouch = (): void => {
      const editor = createTouchEditor(kit);
      void editor.open().then(() => editor.destroy());
    };
    const touch = new Button(kit, page, () => kit.strings.touchLayout, editTouch);
    const resetListed = (): unknown => rebinder.resetAll(sections.map(({ action }) => action));
    const resetAll = new Button(kit, page, () => kit.strings.resetAll, resetListed, {
      danger: true,
    });
    const pad = padSetupButton(kit, page, options.player);
    page[$addRow]({ cells: [pad, touch, resetAll], marginTop: kit.theme.gap });
    page[$beforeLayout] = (): void => {
      touch.visible =
        options.touchLayout &&
        hasFeature(kit.scene, 'touchControlsFeature') &&
        inputSystem.touchControls.length > 0;
      this.updateTabs();
      for (const section of sections) this.updateSection(page, section);
      this.updateCells();
    };
  }

  private rivalsOf(action: ActionDefinition): ActionMap[] {
    const { together } = this.options;
    const own = this.maps.find(({ actions }) => Object.values(actions).includes(action))!;
    if (typeof together === 'object') return together.filter((group) => group.includes(own)).flat();
    return this.maps.filter((other) => other !== own && (together ?? seemTogether(own, other)));
  }

  /** The players who have controls of their own here. With none, the page changes everyone's. */
  private get owners(): number[] {
    const { inputSystem, scene } = this.kit;
    const { player, perPlayer } = this.options;
    if (perPlayer === false) return [];
    if (player !== undefined) return [player];
    const list = hasFeature(scene, 'playersFeature') ? inputSystem.players.list : [0];
    // A spare pad is a second player even in a game for one, which shows in how it uses its maps.
    const handles = inputSystem.handles.filter(({ map }) => this.maps.includes(map));
    const isMultiplayer = list.length > 1 && (!handles.length || handles.some((it) => it.player));
    return perPlayer || isMultiplayer || inputSystem.bindings.players.length
      ? list.slice(0, MAX_TABS)
      : [];
  }

  private addTabs(menu: Menu, page: Page): void {
    const { kit, tabs } = this;
    const choose = (index: number): void => {
      const { owners } = this;
      this.chosen = owners[(index + owners.length) % owners.length];
      kit.invalidate();
    };
    for (let i = 0; i < MAX_TABS; i++)
      tabs.push(
        new PlayerTab(
          kit,
          page,
          () => kit.strings.player((this.owners[i] ?? i) + 1),
          () => choose(i),
        ).setVisible(false),
      );
    page[$addRow]({ cells: tabs, isRequired: true }, true);
    // In a menu that has tabs of its own, these buttons turn those.
    if (menu === page) {
      const turn = (way: number) => (): void => choose(this.owners.indexOf(this.chosen!) + way);
      menu.bind(menuControls.actions.previousTab, turn(-1));
      menu.bind(menuControls.actions.nextTab, turn(1));
    }
    if (!hasFeature(kit.scene, 'playersFeature')) return;
    const { inputSystem } = kit;
    const update = (): void => kit.invalidate();
    inputSystem.on('join', update).on('leave', update);
    page.once('destroy', () => inputSystem.off('join', update).off('leave', update));
  }

  private updateTabs(): void {
    const { owners } = this;
    const { lastUsed } = gameInputOf(this.kit.scene).activity;
    const owner = [this.chosen, lastUsed?.player, owners[0]].find((it) => owners.includes(it!));
    this.rebinder.owner = this.chosen = owner;
    this.tabs.forEach((tab, i) => {
      tab.visible = owners.length > 1 && i < owners.length;
      tab.isCurrent = owners[i] === owner;
    });
  }

  /**
   * A player with no keyboard has no use for its column, and the focus moves out of it within its row.
   * It does so too when the page is opened by pad.
   */
  private updateCells(): void {
    const { cells, rebinder, kit } = this;
    const isUsable = ({ place }: BindingCell): boolean => rebinder.canUse(place.device);
    const wantsPad = this.hasJustOpened && kit.inputSystem.device === 'gamepad';
    const suits = (it: BindingCell): boolean =>
      wantsPad ? it.place.device === 'gamepad' : isUsable(it);
    this.hasJustOpened = false;
    const focused = cells.find((it) => it === kit.inputSystem.ui.focused && !suits(it));
    const isInRow = ({ place }: BindingCell): boolean =>
      place.action === focused?.place.action && place.part === focused.place.part;
    cells.find((it) => isInRow(it) && suits(it))?.item.focus();
    for (const cell of cells) cell.enabled = isUsable(cell);
  }

  private readonly widths = (available: number): number[] => {
    const { columns } = this.options;
    const { kit } = this;
    const { minTarget } = kit;
    const shared = available - 2 * minTarget;
    const share = shared / (columns.length + 1.15);
    const width = Math.floor(Math.max(minTarget, Math.min(kit.scaled(COLUMN_WIDTH), share)));
    return [shared - width * columns.length, ...columns.map(() => width), minTarget, minTarget];
  };

  /** Which of its device's bindings a column shows, in an action's first row or a further one. */
  private slotOf(column: number, row: number): number {
    const { columns } = this.options;
    const countIn = (list: readonly ColumnDevice[]): number =>
      list.filter((it) => it === columns[column]).length;
    return countIn(columns.slice(0, column)) + row * countIn(columns);
  }

  private columnName(device: ColumnDevice, slot: number): string {
    const { strings } = this.kit;
    return slot ? strings.extraColumn(strings[device], slot + 1) : strings[device];
  }

  private addSection(page: Page, action: ActionDefinition): void {
    const { kit, rebinder, widths } = this;
    const first = this.bindingsRow(page, action, 0);
    const label = (): string => kit.strings.resetAction(action.label);
    const reset = new IconButton(kit, page, label, 'resetIcon', () => rebinder.reset(action));
    first.cells.push(reset);
    const directions = directionsFor(action).map((part) => {
      const name = new Note(kit, () => rebinder.directionName(action, part), 'detail');
      return {
        cells: [name, ...this.cellsOf(page, action, 0, part), this.blank(), this.blank()],
        widths,
      };
    });
    for (const row of [first, ...directions]) page[$addRow](row);
    this.sections.push({ action, rows: [first], reset, last: directions.at(-1) ?? first });
    addOptionRows(page, action, rebinder);
  }

  private updateSection(page: Page, section: Section): void {
    const { rebinder } = this;
    const { action, rows } = section;
    const all = rebinder.bindings.get(action);
    const isBound = (row: number): boolean =>
      this.options.columns.some(
        (device, i) => rebinder.shown(action, device, all)[this.slotOf(i, row)],
      );
    while (isBound(rows.length)) {
      rows.push({ ...this.bindingsRow(page, action, rows.length), after: section.last });
      page[$addRow]((section.last = rows.at(-1)!));
    }
    rows.forEach(({ cells, clear }, row) => {
      clear.enabled = isBound(row);
      for (const cell of cells) cell.visible = !row || clear.enabled;
    });
    section.reset.enabled = !rebinder.bindings.isDefault(action);
  }

  private bindingsRow(page: Page, action: ActionDefinition, row: number): Section['rows'][number] {
    const { kit, rebinder } = this;
    const name = row
      ? new Note(kit, () => kit.strings.alternative, 'detail')
      : new Note(kit, () => action.label, 'label');
    const cells = this.cellsOf(page, action, row);
    const places = cells.map(({ place }) => place);
    const label = (): string =>
      kit.strings.clearAction(row ? kit.strings.extraColumn(action.label, row + 1) : action.label);
    const clear = new IconButton(kit, page, label, 'clearIcon', () => rebinder.clear(places));
    return {
      cells: [name, ...cells, clear, ...(row ? [this.blank()] : [])],
      widths: this.widths,
      clear,
    };
  }

  private cellsOf(page: Page, action: ActionDefinition, row: number, part?: Part): BindingCell[] {
    const { kit, rebinder } = this;
    const cells = this.options.columns.map((device, i) => {
      const place = { action, device, slot: this.slotOf(i, row), part };
      const label = (): string =>
        kit.strings.binding(rebinder.nameOf(action, part), this.columnName(device, place.slot));
      return new BindingCell(kit, page, label, rebinder, place, () => rebinder.rebind(place, !row));
    });
    this.cells.push(...cells);
    return cells;
  }

  private blank(): Note {
    return new Note(this.kit, '', 'label');
  }

  /** The cell that says so may be out of view. */
  private lackingNotice(): string {
    const lacking = this.cells.filter(({ place }) => this.rebinder.isLacking(place));
    return lacking.length
      ? this.kit.strings.lacking([...new Set(lacking.map(({ place }) => place.action.label))])
      : '';
  }
}
