import { lastPadOf } from '../../feature';
import type {
  ActionDefinition,
  ActionSettings,
  DeviceIdentity,
  GameInput,
  Pad,
  PadLayout,
} from '../../feature';
import { isSameData } from '../../util/checks';
import type { MenuBindings, Orientation, RebindingApi, TouchLayout } from './api';
import { Changes } from './changes';
import { withOptions, type LayoutEntry } from './entries';
import { InForce, type Whose } from './in-force';
import { Captures } from './listener';
import { ProblemLog, declaredAction } from './readings';
import { MAX_NAME_LENGTH, type Report, type Saved } from './saved-format';

export const padPath = (id: string): string[] => ['pads', id.trim().slice(0, MAX_NAME_LENGTH)];

/** Holds one game's changes, and hands the core what is in force whenever that changes. */
export class BindingStore implements RebindingApi {
  revision = 0;
  /** The player's own, or a sandbox's. */
  changes: Changes;
  readonly captures: Captures;
  private readonly own: Changes;
  private menu: MenuBindings | undefined;
  /** The ids of actions that are required although their options do not say so. */
  private readonly required = new Set<string>();
  /** The layout that the core was last given for each pad id, as JSON. */
  private readonly taught = new Map<string, string>();
  private players: number[] = [];
  private cached: InForce | undefined;

  constructor(readonly input: GameInput) {
    input.devices.taughtLayoutOf = (id) => {
      this.taught.set(id, JSON.stringify(this.padLayoutOf(id)));
      return this.padLayoutOf(id);
    };
    this.changes = this.own = new Changes(new ProblemLog(this.report));
    this.captures = new Captures(input, (device) =>
      this.menu ? input.bindingsOf(this.menu.back, device) : ['Pad.East'],
    );
  }

  get inForce(): InForce {
    return (this.cached ??= new InForce(
      this.changes,
      this.input.devices,
      this.menu,
      ({ id, options }) => options.required || this.required.has(id),
    ));
  }

  /** For use in the middle of an edit. Returns what is in force with the changes so far. */
  forgetInForce(): InForce {
    this.cached = undefined;
    return this.inForce;
  }

  /** A player's bindings on the pad that they last used. */
  whose(player: number | undefined): Whose {
    if (!this.menu?.isSwapped) return { player, swapped: false };
    const pad = lastPadOf(this.input, player);
    return { player, swapped: !!pad && this.menu.isSwapped(pad) };
  }

  layoutOf(name: string, orientation?: Orientation): TouchLayout | undefined {
    const entry: LayoutEntry | undefined = this.changes.at(['layout', name]);
    if (!entry) return;
    const { width, height } = this.input.view.viewport;
    const { portrait, landscape, ...both } = entry;
    const layout =
      { portrait, landscape }[orientation ?? (height > width ? 'portrait' : 'landscape')] ?? both;
    return Object.keys(layout).length ? layout : undefined;
  }

  padLayoutOf(id: string): PadLayout | undefined {
    return this.changes.at(padPath(id)) as PadLayout | undefined;
  }

  supplyMenuBindings(menu: MenuBindings): void {
    const isFirst = !this.menu;
    this.menu = menu;
    // The first call comes as the game is set up, and changes no binding.
    if (!isFirst || this.revision) this.changed();
  }

  require({ id }: ActionDefinition): void {
    if (this.required.has(id)) return;
    this.required.add(id);
    if (this.changes.saved.entries.size) this.changed();
  }

  useStorage(key: string): void {
    if (this.own.useStorage(key)) this.changed();
  }

  /** Runs `change` on top of what another tab may have saved, and saves the result. */
  edit<T>(change: (changes: Changes) => T): T {
    let result!: T;
    const differs = this.changes.edit(() => {
      this.cached = undefined;
      result = change(this.changes);
    });
    if (differs) this.changed();
    return result;
  }

  /** Puts what `read` gives in force, away from storage, until the function returned is called. */
  sandbox(read: (report: Report) => Saved): () => void {
    const sandbox = new Changes(new ProblemLog(this.report));
    sandbox.replace(read(sandbox.problems.note));
    this.changes = sandbox;
    this.changed();
    return () => {
      if (this.changes === sandbox) this.changes = this.own;
      this.changed();
    };
  }

  /** A handle without a player hears each device by its own player's bindings, and has player 0's options. */
  private readonly settingsOf = (given: ActionDefinition, player?: number): ActionSettings => {
    // A screen's binding that follows an action is in no map, and has that action's id.
    const isInMap = given.siblings.length > 0;
    const action = isInMap ? given : declaredAction(given.id);
    if (!action) return { bindings: given.defaults };
    const { inForce } = this;
    const isSwapped = inForce.isMenuControl(action) ? this.menu!.isSwapped : undefined;
    const [usual, ...others] = (
      player === undefined ? [undefined, ...this.players] : [player]
    ).flatMap((owner) =>
      (isSwapped ? [false, true] : [false]).map((swapped) => ({
        owner,
        bindings: inForce.bindings(action, { player: owner, swapped }),
        appliesTo: (device: DeviceIdentity) =>
          (owner ?? device.player) === device.player && !!isSwapped?.(device) === swapped,
      })),
    );
    const differs = others.some(({ bindings }) => !isSameData(bindings, usual.bindings));
    const options = isInMap ? inForce.options(action, player ?? 0) : {};
    return {
      bindings: usual.bindings,
      // Reversed, so that a player's own bindings are found before everyone's.
      exceptions: differs ? others.reverse() : undefined,
      definition: Object.keys(options).length ? withOptions(action, options) : undefined,
    };
  };

  /** Waits for the next step, so that a listener added just after `configure` still hears of it. */
  private readonly report: Report = (problem) => {
    const { game, scenes, dispatcher } = this.input;
    game.events.once('prestep', () => {
      if (!scenes.hasListeners('bindingsproblem')) return console.warn(problem.message);
      dispatcher.batch(() => scenes.announce('bindingsproblem', problem));
    });
  };

  private changed(): void {
    this.revision++;
    this.cached = undefined;
    this.players = this.changes.players;
    this.input.dispatcher.batch(() => {
      this.updatePads();
      this.input.supplyBindings(this.settingsOf);
    });
  }

  /** Renames the controls of each pad whose taught layout has changed, and cancels what it holds. */
  private updatePads(): void {
    const { devices, processor } = this.input;
    const isStale = (pad?: Pad): pad is Pad =>
      !!pad?.layout && JSON.stringify(this.padLayoutOf(pad.id)) !== this.taught.get(pad.id);
    for (const pad of devices.pads.filter(isStale)) {
      processor.cancelDevice(pad);
      devices.updateLayout(pad);
    }
  }
}
