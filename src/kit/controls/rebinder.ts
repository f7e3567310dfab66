import { captureShapeOf, deviceOf, directionsOf, menuControls } from 'phaser-input-system';
import type {
  ActionDefinition,
  ActionMap,
  Binding,
  Bindings,
  Conflict,
  ConflictPolicy,
  Part,
  PromptInfo,
} from 'phaser-input-system';
import {
  lastPadOf,
  controlsNamed,
  gameInputOf,
  mainControlOf,
  shapeOf,
} from 'phaser-input-system/feature';
import type { Control, Device } from 'phaser-input-system/feature';
import { read } from '../../util/callbacks';
import type { Context } from '../context';
import { choose, confirm, createDialog } from '../menu/dialog';
import type { Menu } from '../menu/menu';
import type { Label } from '../strings';
import { isSameData } from '../../util/checks';

const PARTS = {
  button: [],
  axis: ['negative', 'positive'],
  vector: ['up', 'down', 'left', 'right'],
} as const;

export type ColumnDevice = 'keyboard' | 'gamepad';

/** One of an action's bindings on a device, or one direction of it. */
export interface Place {
  readonly action: ActionDefinition;
  readonly device: ColumnDevice;
  /** Counts the bindings that are shown for the device. */
  readonly slot: number;
  readonly part?: Part;
}

/** The directions that get rows. An action that starts on a wheel or a mouse has none. */
export const directionsFor = ({ shape, defaults }: ActionDefinition): readonly Part[] =>
  !defaults.length || defaults.some(directionsOf) ? PARTS[shape] : [];

const unique = <T>(list: T[]): T[] => [...new Set(list)];

/** Reads and changes bindings for a controls page, and asks the player whatever that takes. */
export class Rebinder {
  /** The player whose bindings are shown. Without one, they are everyone's. */
  owner: number | undefined;

  constructor(
    private readonly kit: Context,
    /** `player` is the only one who works the page, if there is one. */
    private readonly options: { timeout: number; player?: number },
    /** The other maps that can conflict with an action's own. */
    private readonly rivalsOf: (action: ActionDefinition) => ActionMap[],
  ) {}

  get bindings(): Bindings {
    const { bindings } = this.kit.inputSystem;
    return this.owner === undefined ? bindings : bindings.forPlayer(this.owner);
  }

  /** Player 0 has the keyboard, and another player only if it is split. */
  canUse(device: ColumnDevice): boolean {
    const { owner } = this;
    return (
      device === 'gamepad' || !owner || this.kit.inputSystem.players.seating.keyboard === owner
    );
  }

  /** On a split keyboard, each player sees their own half. A capture of directions leaves a wheel or a mouse in place, so those come last. */
  shown(
    action: ActionDefinition,
    device: ColumnDevice,
    all = this.bindings.get(action),
  ): Binding[] {
    const { devices } = gameInputOf(this.kit.scene);
    const isOwn = (binding: Binding): boolean =>
      device === 'gamepad' ||
      this.owner === undefined ||
      Math.max(0, devices.keyboardFor(mainControlOf(binding)).player) === this.owner;
    const own = all.filter((it) => deviceOf(it) === device && isOwn(it));
    return action.shape === 'button' ? own : unique([...own.filter(directionsOf), ...own]);
  }

  /** What is bound in one place, if anything is. */
  promptAt({ action, device, slot, part }: Place): PromptInfo | undefined {
    const whole = this.shown(action, device)[slot];
    const binding = whole && part ? directionsOf(whole)?.[part] : whole;
    return binding ? this.describe(binding) : undefined;
  }

  /** Whether a place is empty because its default went to what the player had chosen it for. */
  isLacking(place: Place): boolean {
    const withheld = place.slot ? [] : this.bindings.getWithheld(place.action);
    return this.shown(place.action, place.device, withheld).length > 0 && !this.promptAt(place);
  }

  directionName({ options }: ActionDefinition, part: Part): string {
    return read(options.labels?.[part] ?? this.kit.strings[part]);
  }

  nameOf(action: ActionDefinition, part?: Part): string {
    return part
      ? this.kit.strings.direction(action.label, this.directionName(action, part))
      : action.label;
  }

  /** How far the stick or trigger of an action is pushed, before any dead zone. */
  stickOf(action: ActionDefinition): () => { x: number; y: number } {
    const input = gameInputOf(this.kit.scene);
    const parts =
      this.shown(action, 'gamepad')
        .map((it) => (shapeOf(it) === 'button' ? { positive: it as string } : directionsOf(it)))
        .find((it) => it && mainControlOf(it).analog) ?? {};
    const [left, right, up, down] = [
      parts.left ?? parts.negative,
      parts.right ?? parts.positive,
      parts.up,
      parts.down,
    ].map((chord) => (chord ? controlsNamed(mainControlOf(chord).name) : []));
    const value = { x: 0, y: 0 };
    const push = (pad: Device | undefined, half: Control[]): number => {
      let most = 0;
      for (let i = 0; pad && i < half.length; i++) most = Math.max(most, pad.stateOf(half[i]).x);
      return most;
    };
    return () => {
      const pad = lastPadOf(input, this.owner);
      value.x = push(pad, right) - push(pad, left);
      value.y = push(pad, down) - push(pad, up);
      return value;
    };
  }

  /** Keys have no whole stick to offer, so there an axis or a vector is taken a direction at a time. */
  async rebind(place: Place, hasDirectionRows: boolean): Promise<void> {
    const { action, device, part } = place;
    const { bindings } = this;
    const all = bindings.get(action).filter((it) => deviceOf(it) === device);
    const current = this.shown(action, device, all)[place.slot];
    const isButtons = !hasDirectionRows && !!current && !mainControlOf(current).analog;
    const directions = part
      ? [part]
      : device === 'keyboard' || isButtons
        ? PARTS[captureShapeOf(action)]
        : [];
    const candidates = directions.length ? all.filter(directionsOf) : all;
    const slot = candidates.includes(current) ? candidates.indexOf(current) : candidates.length;
    for (const next of directions.length ? directions : [undefined])
      if (this.kit.stopped || !(await this.capture(bindings, { action, device, slot, part: next })))
        return;
  }

  /** Asks which of these bindings to clear. */
  async clear(places: Place[]): Promise<void> {
    const { kit, bindings } = this;
    const { action } = places[0];
    const bound = places.flatMap(({ device, slot }) => this.shown(action, device)[slot] ?? []);
    const answers = bound.map((it) => () => kit.strings.clearBinding(this.describe(it).label));
    const index = await choose(kit, () => action.label, [...answers, () => kit.strings.cancel], {
      player: this.options.player,
    });
    if (index === undefined || !bound[index]) return;
    const rest = bindings.get(action).filter((it) => !isSameData(it, bound[index]));
    const { required } = bindings.preview(action, rest);
    if (required) await this.refuse(() => action.label, required);
    else bindings.set(action, rest);
  }

  /** A default may since have been given to another action, which is a conflict like any other. */
  async reset(action: ActionDefinition): Promise<void> {
    const { bindings } = this;
    const against = this.rivalsOf(action);
    const { conflicts, policies, required } = bindings.preview(
      action,
      bindings.getDefaults(action),
      { against },
    );
    if (conflicts.length && !policies.length) return this.refuse(() => action.label, required!);
    const conflict = conflicts.length
      ? await this.ask(() => action.label, conflicts, policies)
      : 'allow';
    if (conflict !== 'refuse') bindings.reset(action, { conflict, against, toDefaults: true });
  }

  /** Only what is listed: `bindings.reset()` would also take other maps and the touch layout. */
  async resetAll(listed: ActionDefinition[]): Promise<void> {
    const { kit, bindings } = this;
    if (
      !(await confirm(kit, () => kit.strings.confirmResetAll, {
        danger: true,
        player: this.options.player,
      }))
    )
      return;
    // A swap may have changed a menu control that is not listed, which must not be left on another's default.
    const { siblings: menu } = menuControls.actions.back;
    const actions = unique([...listed, ...(listed.some((it) => it.siblings === menu) ? menu : [])]);
    bindings.reset(
      actions.filter((it) => !bindings.isDefault(it)),
      { toDefaults: true },
    );
  }

  private describe(binding: Binding): PromptInfo {
    return this.kit.describe(binding, {
      device: deviceOf(binding),
      player: this.owner ?? this.options.player,
    });
  }

  private async capture(bindings: Bindings, place: Place): Promise<boolean> {
    const { action, device, slot, part } = place;
    const name = (): string => this.nameOf(action, part);
    const dialog = this.openPrompt(name, place);
    // The game may close it, as by `ui.pop()`, and so may a player whose input is not being captured.
    const abandoned = new AbortController();
    const abandon = (): void => abandoned.abort();
    dialog.once('close', abandon);
    const { status, required } = await bindings.capture(action, {
      ...{ device, slot, part },
      timeout: this.options.timeout,
      player: bindings.player ?? this.options.player,
      against: this.rivalsOf(action),
      signal: abandoned.signal,
      conflict: (conflicts, policies) => {
        dialog.off('close', abandon).close();
        return this.ask(name, conflicts, policies);
      },
    });
    dialog.close();
    if (required) await this.refuse(name, required);
    return status === 'bound';
  }

  /** The dialog that says what to press, and how to cancel. */
  private openPrompt(name: () => string, { action, device, part }: Place): Menu {
    const { kit, owner } = this;
    const { inputSystem } = kit;
    const { player, timeout } = this.options;
    const forButton = device === 'gamepad' ? 'pressButton' : 'pressKey';
    const message = (): string =>
      kit.strings[part || captureShapeOf(action) === 'button' ? forButton : 'moveStick'];
    const isAmongOthers =
      owner !== undefined &&
      (owner > 0 || inputSystem.devices.pads.some((pad) => pad && pad.player > 0));
    const dialog = createDialog(
      kit,
      isAmongOthers ? () => kit.strings.forPlayer(kit.strings.player(owner + 1), name()) : name,
      { message, player },
    );

    const hasPad = inputSystem.devices.pads.some(
      (pad) => pad && (player ?? pad.player) === pad.player,
    );
    const padBack = (): string | false =>
      device === 'keyboard' &&
      hasPad &&
      kit.describe(menuControls.actions.back, { device: 'gamepad', player: owner ?? player }).label;
    // Escape and the touch screen are player 0's.
    const waysOut = (): string[] =>
      [!player && this.describe('Escape').label, padBack()].filter((it): it is string => !!it);
    const deadline = kit.time + timeout;
    let seconds = Math.ceil(timeout / 1000);
    dialog.note(() => kit.strings.countdown(seconds, waysOut(), !(owner ?? player)));
    kit.listen(dialog, 'step', () => {
      const left = Math.max(1, Math.ceil((deadline - kit.time) / 1000));
      if (left !== seconds) kit.invalidate();
      seconds = left;
    });
    // Only the owner's input is captured, so for the others this is an ordinary dialog.
    // The button is only for pointers: with the focus, it would invite the owner to press confirm.
    if (owner && player === undefined)
      dialog.button(
        () => kit.strings.cancel,
        () => dialog.close(),
      ).item.options.focusable = false;
    void dialog.open();
    return dialog;
  }

  private async ask(
    title: Label,
    conflicts: Conflict[],
    policies: ConflictPolicy[],
  ): Promise<ConflictPolicy> {
    const { kit } = this;
    const words = {
      swap: 'swap',
      replace: 'replace',
      allow: 'keepBoth',
      refuse: 'cancel',
    } as const;
    // With nothing to give in return, a swap would be the same as replacing.
    const canSwap = conflicts.some((it) => it.displaced);
    const answers: ConflictPolicy[] = [
      ...policies.filter((it) => canSwap || it !== 'swap'),
      'refuse',
    ];
    const message = (): string =>
      kit.strings.conflict(
        unique(conflicts.map((it) => this.describe(it.binding).label)).join(', '),
        unique(conflicts.map((it) => this.nameOf(it.action, it.part))),
      );
    const index = await choose(
      kit,
      title,
      answers.map((it) => () => kit.strings[words[it]]),
      { message, player: this.options.player },
    );
    return index === undefined ? 'refuse' : answers[index];
  }

  private async refuse(title: Label, required: ActionDefinition): Promise<void> {
    const { kit } = this;
    if (kit.stopped) return;
    await choose(kit, title, [() => kit.strings.ok], {
      message: () => kit.strings.required(required.label),
      player: this.options.player,
    });
  }
}
