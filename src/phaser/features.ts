import type { ActionDefinition } from '../core/actions/definition';
import { CORE_EVENTS } from '../core/pipeline/events';
import { check, demand, isRecord } from '../util/checks';
import { unknownName } from '../util/names';
import type { AnyFeature, FeatureId } from './feature';
import type { GameInput } from './game-input';

type Table = 'members' | 'factories' | 'options';

/** The names that the built-in features add, so that using a missing one says what to install. */
export const BUILT_IN: Record<Table | 'events', Record<string, string>> = {
  members: {
    view: 'view',
    touchControls: 'touchControls',
    feedKeys: 'touchControls',
    gestures: 'gestures',
    ui: 'menus',
    drags: 'drag',
    bindings: 'rebinding',
    players: 'players',
    label: 'prompts',
    prompt: 'prompts',
    scope: 'scopes',
    systemBack: 'systemBack',
    tilt: 'tilt',
  },
  factories: {
    joystick: 'touchControls',
    dpad: 'touchControls',
    touchButton: 'touchControls',
    screen: 'menus',
    dragArea: 'drag',
    dragItem: 'drag',
    cursor: 'cursor',
  },
  options: {
    touchArea: 'touchControls',
    storageKey: 'rebinding',
    browserBack: 'systemBack',
    gestures: 'gestures',
    focusRing: 'menus',
    announce: 'menus',
    menuControls: 'menus',
    confirmButton: 'menus',
  },
  events: {
    join: 'players',
    leave: 'players',
    disconnect: 'players',
    reconnect: 'players',
    bindingsproblem: 'rebinding',
  },
};

/** `needs`, then each feature itself, with no repeats. Optional features come early too, if present. */
export function inSetupOrder(features: readonly AnyFeature[]): AnyFeature[] {
  const wanted = new Map<string, AnyFeature>();
  const want = (feature: AnyFeature): void => {
    demand(
      feature?.name && typeof feature.setup === 'function',
      'feature',
      'a feature, such as menusFeature',
      feature,
    );
    wanted.set(feature.name, feature);
    feature.needs?.forEach(want);
  };
  features.forEach(want);
  const ordered: AnyFeature[] = [];
  const place = ({ name }: FeatureId): void => {
    const feature = wanted.get(name);
    if (!feature) return;
    wanted.delete(name);
    [...(feature.needs ?? []), ...(feature.worksWith ?? [])].forEach(place);
    ordered.push(feature);
  };
  features.forEach(place);
  return ordered;
}

/** The features that one game has installed. */
export class Features {
  /** Everything that `inputSystem.on` can listen for. @internal */
  readonly events = [...CORE_EVENTS];
  private readonly installed = new Map<string, { feature: AnyFeature; service: unknown }>();

  has(name: string): boolean {
    return this.installed.has(name);
  }

  /** A feature's service, if the game has that feature. */
  find<Service>({ name }: FeatureId<Service>): Service | undefined {
    return this.installed.get(name)?.service as Service | undefined;
  }

  /** The same, but it throws if the feature is missing, and says that `what` needs it. */
  get<Service>(id: FeatureId<Service>, what: string): Service {
    const { name } = id;
    if (this.has(name)) return this.find(id)!;
    throw new Error(`${what} needs ${name}. Add it to the plugin: createInputSystem(${name}, …).`);
  }

  /** Throws if an action's default bindings use a control of a missing feature. */
  checkControls(action: ActionDefinition): void {
    for (const { name, feature } of action.featureControls)
      this.get({ name: feature! }, `The control "${name}"`);
  }

  /** Throws for a player who can never exist. */
  checkPlayer(player: number | undefined): void {
    if (player) this.get({ name: 'playersFeature' }, `Player ${player}`);
  }

  /** @internal */
  install(feature: AnyFeature, input: GameInput): void {
    if (this.has(feature.name)) return;
    for (const table of ['members', 'factories', 'options'] as const) {
      for (const name of Object.keys(feature[table] ?? {})) {
        const other = this.ownerOf(table, name)?.feature.name;
        if (other) throw new Error(`${feature.name} and ${other} both add "${name}".`);
      }
    }
    this.events.push(...(feature.events ?? []));
    this.installed.set(feature.name, { feature, service: feature.setup(input) });
  }

  /** A member, a factory or an option, with its feature's service. Throws if no feature adds it. @internal */
  lookUp<T extends Table>(
    table: T,
    name: string,
    what: string,
  ): [NonNullable<AnyFeature[T]>[string], unknown] {
    const owner = this.ownerOf(table, name);
    if (owner) return [owner.feature[table]![name] as never, owner.service];
    this.checkBuiltIn(table, name, what);
    const known = [...this.installed.values()].flatMap(({ feature }) =>
      Object.keys(feature[table] ?? {}),
    );
    throw unknownName(table === 'options' ? 'option' : 'name', name, known);
  }

  /** Throws if a name belongs to a built-in feature that is missing. @internal */
  checkBuiltIn(table: keyof typeof BUILT_IN, name: string, what: string): void {
    if (Object.hasOwn(BUILT_IN[table], name))
      this.get({ name: `${BUILT_IN[table][name]}Feature` }, what);
  }

  /** @internal */
  configure(config: object): void {
    demand(isRecord(config), 'config', 'an object of options', config);
    const changes = Object.entries(config).flatMap(([name, value]) => {
      const [{ rule, apply }, service] = this.lookUp('options', name, `The option "${name}"`);
      if (value === undefined) return [];
      check(name, value, rule);
      return () => apply(service, value as never);
    });
    for (const change of changes) change();
  }

  private ownerOf(
    table: Table,
    name: string,
  ): { feature: AnyFeature; service: unknown } | undefined {
    return [...this.installed.values()].find(({ feature }) =>
      Object.hasOwn(feature[table] ?? {}, name),
    );
  }
}
