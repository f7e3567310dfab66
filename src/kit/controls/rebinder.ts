import { deviceOf, directionsOf } from 'phaser-input-system';
import type {
  ActionDefinition,
  ActionMap,
  Binding,
  Conflict,
  ConflictPolicy,
  Part,
  PromptInfo,
} from 'phaser-input-system';
import type { Context } from '../context';
import { choose, createDialog } from '../menu/dialog';

const PARTS = {
  button: [],
  axis: ['negative', 'positive'],
  vector: ['up', 'down', 'left', 'right'],
} as const;

/** Which of a device's bindings a column shows. */
export interface Column {
  device: 'keyboard' | 'gamepad';
  slot: number;
  name: string;
}

/** The directions that get rows. An action that starts on a wheel or a mouse has none. */
export const directionsFor = ({ shape, defaults }: ActionDefinition): readonly Part[] =>
  !defaults.length || defaults.some(directionsOf) ? PARTS[shape] : [];

/** Reads and changes bindings for a controls page, and asks the player whatever that takes. */
export class Rebinder {
  constructor(
    private readonly kit: Context,
    private readonly options: { timeout: number; against: ActionMap[]; player?: number },
  ) {}

  /** What is bound in one place, if anything is. */
  promptFor(action: ActionDefinition, column: Column, part?: Part): PromptInfo | undefined {
    const { device, slot } = column;
    const all = this.kit.inputSystem.bindings.get(action).filter((it) => deviceOf(it) === device);
    // A capture of directions leaves a wheel or a mouse in place, so those come last.
    const steered = all.filter(directionsOf);
    const binding = part
      ? steered.map(directionsOf)[slot]?.[part]
      : [...new Set([...steered, ...all])][slot];
    return binding ? this.describe(binding) : undefined;
  }

  nameOf({ label }: ActionDefinition, part?: Part): string {
    const { strings } = this.kit;
    return part ? strings.direction(label, strings[part]) : label;
  }

  isDefault(action: ActionDefinition): boolean {
    const current = this.kit.inputSystem.bindings.get(action);
    return JSON.stringify(current) === JSON.stringify(action.defaults);
  }

  /** Keys have no whole stick to offer, so a whole axis or vector is taken a direction at a time. */
  async rebind(action: ActionDefinition, column: Column, part?: Part): Promise<void> {
    const directions = !part && column.device === 'keyboard' ? PARTS[action.shape] : [];
    for (const next of directions.length ? directions : [part])
      if (this.kit.stopped || !(await this.capture(action, column, next))) return;
  }

  /** A default may since have been given to another action, which is a conflict like any other. */
  async reset(action: ActionDefinition): Promise<void> {
    const { bindings } = this.kit.inputSystem;
    const { against } = this.options;
    const conflicts = bindings.reset(action, { conflict: 'refuse', against });
    if (!conflicts.length) return;
    const conflict = await this.ask(action.label, conflicts);
    if (conflict !== 'refuse') bindings.reset(action, { conflict, against });
  }

  private describe(binding: Binding): PromptInfo {
    return this.kit.describe(binding, { device: deviceOf(binding), player: this.options.player });
  }

  private async capture(action: ActionDefinition, column: Column, part?: Part): Promise<boolean> {
    const { kit, options } = this;
    const { strings } = kit;
    const name = this.nameOf(action, part);
    const onPad = column.device === 'gamepad';
    const forButton = onPad ? strings.pressButton : strings.pressKey;
    const message = part || action.shape === 'button' ? forButton : strings.moveStick;
    const dialog = createDialog(kit, name, { message, player: options.player });

    const deadline = kit.time + options.timeout;
    let seconds = Math.ceil(options.timeout / 1000);
    dialog.note(() => strings.countdown(seconds));
    kit.listen(dialog, 'step', () => {
      const left = Math.max(1, Math.ceil((deadline - kit.time) / 1000));
      if (left !== seconds) kit.invalidate();
      seconds = left;
    });

    // The game may close it, as by `ui.pop()`.
    const abandoned = new AbortController();
    const abandon = (): void => abandoned.abort();
    void dialog.once('close', abandon).open();
    const { status } = await kit.inputSystem.bindings.capture(action, {
      device: column.device,
      slot: column.slot,
      ...options,
      part,
      signal: abandoned.signal,
      conflict: (conflicts) => {
        dialog.off('close', abandon).close();
        return this.ask(name, conflicts);
      },
    });
    dialog.close();
    return status === 'bound';
  }

  private async ask(title: string, conflicts: Conflict[]): Promise<ConflictPolicy> {
    const { strings } = this.kit;
    const answers: [ConflictPolicy, string][] = [
      ['swap', strings.swap],
      ['replace', strings.replace],
      ['allow', strings.keepBoth],
      ['refuse', strings.cancel],
    ];
    // With nothing to give in return, a swap would be the same as replacing.
    if (!conflicts.some((it) => it.displaced)) answers.shift();
    const unique = (names: string[]): string[] => [...new Set(names)];
    const message = strings.conflict(
      unique(conflicts.map((it) => this.describe(it.binding).label)).join(', '),
      unique(conflicts.map((it) => this.nameOf(it.action, it.part))),
    );
    const labels = answers.map(([, label]) => label);
    const index = await choose(this.kit, title, labels, { message, player: this.options.player });
    return index === undefined ? 'refuse' : answers[index][0];
  }
}
