import { deviceOf, type ActionDefinition, type ActionMap, type Part } from 'phaser-input-system';
import { POSITIVE, check, demand } from '../../util/checks';
import { LABEL, hasFeature, withDefaults } from '../checks';
import type { Context } from '../context';
import { $addRow, $beforeLayout, $wantedWidth } from '../internal';
import { confirm } from '../menu/dialog';
import type { Menu } from '../menu/menu';
import type { Page } from '../menu/page';
import type { Cell } from '../menu/rows';
import type { Label } from '../strings';
import { Button } from '../widgets/button';
import { Note } from '../widgets/note';
import { BindingCell, ResetButton } from './cells';
import { Rebinder, directionsFor, type Column } from './rebinder';
import { saveNotice } from './save-notice';
import { createTouchEditor } from './touch-editor';

const COLUMN_WIDTH = 140;
const LABEL_WIDTH = 220;

/** Options for `kit.controls` and `kit.controlsTab`. */
export interface ControlsOptions {
  /** @defaultValue 'Controls' */
  title?: Label;
  /** Saves the bindings under this key, and restores them now, as `inputSystem.configure` does. */
  storageKey?: string;
  /** A device that is named again shows its next binding. @defaultValue ['keyboard', 'gamepad'] */
  columns?: readonly ('keyboard' | 'gamepad')[];
  /** Which actions to list. @defaultValue all but those that are bound only to touch */
  filter?: (action: ActionDefinition) => boolean;
  /** The maps are live at the same time, so they can conflict with each other. @defaultValue false */
  together?: boolean;
  /** Milliseconds that a capture waits. @defaultValue 8000 */
  timeout?: number;
  /** Takes presses from this player only. */
  player?: number;
  /** Offers the touch layout editor, while the game has on-screen controls. @defaultValue true */
  touchLayout?: boolean;
}

const isRebindable = ({ defaults }: ActionDefinition): boolean =>
  !defaults.length || defaults.some((it) => (deviceOf(it) ?? 'touch') !== 'touch');

/** A table of actions by devices, in a page. */
export class ControlsPage {
  readonly options;
  private readonly maps: ActionMap[];
  private readonly columns: Column[];
  private readonly rebinder: Rebinder;
  private readonly resets = new Map<ActionDefinition, ResetButton>();

  /** Only checks, so that a mistake leaves no half-built menu behind. */
  constructor(
    private readonly kit: Context,
    maps: ActionMap | readonly ActionMap[],
    options?: ControlsOptions,
  ) {
    const defaults = {
      title: (() => kit.strings.controls) as Label,
      storageKey: '',
      columns: ['keyboard', 'gamepad'] as Column['device'][],
      filter: isRebindable,
      together: false,
      timeout: 8000,
      player: undefined as number | undefined,
      touchLayout: true,
    };
    this.options = withDefaults(defaults, options, { title: LABEL });
    const { columns, timeout, together, player } = this.options;
    const isMap = (map: ActionMap): boolean =>
      !!map?.actions && Object.values(map.actions).every((it) => it.defaults);
    const isDevice = (name: string): boolean => name === 'keyboard' || name === 'gamepad';
    this.maps = [maps].flat();
    demand(this.maps.length && this.maps.every(isMap), 'maps', 'made by actionMap()', maps);
    const valid = columns.length > 0 && columns.length < 5 && columns.every(isDevice);
    demand(valid, 'columns', 'one to four of "keyboard" and "gamepad"', columns);
    // Without a limit, someone with only a pad could not leave a capture of its buttons.
    check('timeout', timeout, POSITIVE);
    this.columns = columns.map((device, i) => {
      const slot = columns.slice(0, i).filter((it) => it === device).length;
      return {
        device,
        slot,
        get name() {
          const name = kit.strings[device];
          return slot ? kit.strings.extraColumn(name, slot + 1) : name;
        },
      };
    });
    this.rebinder = new Rebinder(kit, { timeout, player, against: together ? this.maps : [] });
  }

  fill(menu: Menu, page: Page): void {
    const { kit, maps, columns, options } = this;
    const { inputSystem } = kit;
    if (options.storageKey) inputSystem.configure({ storageKey: options.storageKey });
    const notice = saveNotice(kit, maps);
    menu.notice.text = (): string => (menu.page === page ? notice() : '');
    page[$wantedWidth] = kit.scaled(LABEL_WIDTH + columns.length * COLUMN_WIDTH) + kit.minTarget;

    const names = ['', ...columns.map((column) => () => column.name), ''];
    const headings = names.map((name) => new Note(kit, name, 'column'));
    page[$addRow]({ cells: headings, widths: this.widths }, true);
    for (const map of maps) {
      const actions = Object.values(map.actions).filter(options.filter);
      if (maps.length > 1 && actions.length) page.heading(() => kit.strings.mapName(map.name));
      for (const action of actions)
        for (const part of [undefined, ...directionsFor(action)]) this.addRow(page, action, part);
    }

    const editTouch = (): void => {
      const editor = createTouchEditor(kit);
      void editor.open().then(() => editor.destroy());
    };
    const touch = new Button(kit, page, () => kit.strings.touchLayout, editTouch);
    const resetAll = new Button(
      kit,
      page,
      () => kit.strings.resetAll,
      () => this.resetAll(),
      {
        danger: true,
      },
    );
    page[$addRow]({ cells: [touch, resetAll], marginTop: kit.theme.gap });
    page[$beforeLayout] = (): void => {
      touch.visible =
        options.touchLayout &&
        hasFeature(kit.scene, 'touchControlsFeature') &&
        inputSystem.touchControls.length > 0;
      for (const [action, reset] of this.resets) reset.enabled = !this.rebinder.isDefault(action);
    };
  }

  private readonly widths = (available: number): number[] => {
    const { columns, kit } = this;
    const { minTarget } = kit;
    const shared = available - minTarget;
    const share = shared / (columns.length + 1.15);
    const width = Math.floor(Math.max(minTarget, Math.min(kit.scaled(COLUMN_WIDTH), share)));
    return [shared - width * columns.length, ...columns.map(() => width), minTarget];
  };

  private addRow(page: Page, action: ActionDefinition, part: Part | undefined): void {
    const { kit, rebinder } = this;
    const cells: Cell[] = [
      part
        ? new Note(kit, () => kit.strings[part], 'detail')
        : new Note(kit, () => action.label, 'label'),
      ...this.columns.map(
        (column) =>
          new BindingCell(
            kit,
            page,
            () => kit.strings.binding(rebinder.nameOf(action, part), column.name),
            () => rebinder.promptFor(action, column, part),
            () => rebinder.rebind(action, column, part),
          ),
      ),
    ];
    if (!part) {
      const label = (): string => kit.strings.resetAction(action.label);
      this.resets.set(action, new ResetButton(kit, page, label, () => rebinder.reset(action)));
    }
    cells.push(part ? new Note(kit, '', 'label') : this.resets.get(action)!);
    page[$addRow]({ cells, widths: this.widths });
  }

  /** Only what is listed: `bindings.reset()` would also take other maps and the touch layout. */
  private async resetAll(): Promise<void> {
    const { kit } = this;
    const { player } = this.options;
    if (!(await confirm(kit, () => kit.strings.confirmResetAll, { danger: true, player }))) return;
    for (const action of this.resets.keys())
      if (!this.rebinder.isDefault(action)) kit.inputSystem.bindings.reset(action);
  }
}
