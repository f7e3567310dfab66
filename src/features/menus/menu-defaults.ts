import { control, controls, properBindings } from '../../feature';
import type {
  ActionDefinition,
  ActionSettings,
  Binding,
  BindingList,
  Devices,
  DeviceIdentity,
  GameInput,
} from '../../feature';
import { checkOptions, isRecord, type Rule } from '../../util/checks';
import { promptsFeature } from '../prompts';
import { rebindingId, type MenuBindings } from '../rebinding/api';
import { menuControls } from './menu-controls';

type Name = keyof typeof menuControls.actions;

/** Bindings for some of the menu controls, in place of the built-in ones. */
export type MenuControlsConfig = { [N in Name]?: BindingList };

/** The pad button that confirms. The other goes back. `auto` is `east` on Nintendo's pads. */
export type ConfirmButton = 'south' | 'east' | 'auto';

const { confirm, back } = menuControls.actions;
const SWAPS: Record<string, string> = { 'Pad.South': 'Pad.East', 'Pad.East': 'Pad.South' };

/** For a half of a split keyboard that has no key for a menu control: the first of these that is on it, and free. */
const SPARE_KEYS: { [N in Name]?: string } = {
  up: 'KeyW ArrowUp KeyI Numpad8',
  down: 'KeyS ArrowDown KeyK Numpad2',
  left: 'KeyA ArrowLeft KeyJ Numpad4',
  right: 'KeyD ArrowRight KeyL Numpad6',
  confirm: 'Space Enter',
  back: 'Escape Backspace',
};

export const MENU_CONTROLS_RULE: Rule = [
  (value) => {
    const bindings: Rule = [(list) => !!properBindings(list as BindingList, 'button'), ''];
    const rules = Object.fromEntries(
      Object.keys(menuControls.actions).map((name) => [name, bindings]),
    );
    return isRecord(value) && !!checkOptions(value, rules);
  },
  "bindings by name, such as { back: ['Escape', 'KeyX'] }",
];

/** The game's defaults for the menu controls. A player's changes go on top of these. */
export class MenuDefaults implements MenuBindings {
  readonly back = back;
  isSwapped: MenuBindings['isSwapped'];
  private config: MenuControlsConfig = {};
  private confirmButton: ConfirmButton = 'south';
  private lists = new Map<string, Binding[]>();
  private keyboardFor: Devices['keyboardFor'];

  constructor(private readonly input: GameInput) {
    this.keyboardFor = input.devices.keyboardFor;
    input.features.find(rebindingId)?.supplyMenuBindings(this);
    input.on('refresh', () => this.keyboardFor !== input.devices.keyboardFor && this.update());
  }

  configure(config: MenuControlsConfig, confirmButton = this.confirmButton): void {
    this.config = { ...this.config, ...config };
    this.confirmButton = confirmButton;
    this.update();
  }

  defaultsOf({ id }: ActionDefinition, swapped: boolean): readonly Binding[] | undefined {
    const list = this.lists.get(id);
    const swaps =
      (swapped || this.confirmButton === 'east') && (id === confirm.id || id === back.id);
    return swaps ? list?.map((it) => SWAPS[it as string] ?? it) : list;
  }

  private update(): void {
    const { input } = this;
    const { familyOf } = input.features.find(promptsFeature)!;
    const rebinding = input.features.find(rebindingId);
    this.keyboardFor = input.devices.keyboardFor;
    this.isSwapped =
      this.confirmButton === 'auto'
        ? ({ id }: DeviceIdentity) => familyOf(id) === 'switch'
        : undefined;
    this.lists = new Map(
      Object.entries(menuControls.actions).map(([name, action]) => {
        const list = [this.config[name as Name] ?? action.defaults].flat();
        // The phone's Back is not a key that a game thinks of when it lists its own.
        return [
          action.id,
          properBindings(action === back ? [...list, 'System.Back'] : list, 'button'),
        ];
      }),
    );
    this.addSpareKeys();
    if (rebinding) rebinding.supplyMenuBindings(this);
    else input.supplyBindings(this.settingsOf);
  }

  /** Gives each half of a split keyboard a way to move, confirm and go back. */
  private addSpareKeys(): void {
    const keys = [...controls.values()].filter(({ device }) => device === 'keyboard');
    const halves = new Set(keys.map(this.keyboardFor));
    for (const half of halves.size > 1 ? halves : []) {
      const isOnHalf = (name: Binding): boolean =>
        keys.includes(control(name as string)) &&
        this.keyboardFor(control(name as string)) === half;
      for (const [name, spares] of Object.entries(SPARE_KEYS)) {
        const list = this.lists.get(menuControls.actions[name as Name].id)!;
        const used = [...this.lists.values()].flat();
        const reserved = Object.values(SPARE_KEYS).join(' ').split(' ');
        const others = keys.map((key) => key.name).filter((key) => !reserved.includes(key));
        const spare = [...spares.split(' '), ...others].find(
          (key) => isOnHalf(key) && !used.includes(key),
        );
        if (spare && !list.some(isOnHalf)) list.push(spare);
      }
    }
  }

  /** For a game without rebinding. */
  private readonly settingsOf = (action: ActionDefinition): ActionSettings => {
    const { isSwapped } = this;
    const bindings = this.defaultsOf(action, false);
    const exceptions = bindings &&
      isSwapped && [{ bindings: this.defaultsOf(action, true)!, appliesTo: isSwapped }];
    return { bindings: bindings ?? action.defaults, exceptions };
  };
}
