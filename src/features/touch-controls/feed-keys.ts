import {
  Action,
  FedKeys,
  button,
  combinationsOf,
  controls,
  properBinding,
  shapeOf,
  vector,
} from '../../feature';
import type {
  ActionDefinition,
  Binding,
  ControlName,
  GameInput,
  InputHandle,
  SceneInput,
} from '../../feature';
import { BOOLEAN, INDEX, checkOptions, demand, isRecord } from '../../util/checks';
import { remove, toArray } from '../../util/list';
import { quote } from '../../util/names';
import { usKey } from '../../util/us-keyboard';
import { Direction } from './direction';

/** A binding, or a live action. */
export type KeySource = Binding | Action;

/** What works each key. `Arrows` and `WASD` take vectors, and any other key takes buttons. */
export type KeySources = {
  readonly [Key in ControlName | (string & {})]?: KeySource | readonly KeySource[];
};

/** Options for `inputSystem.feedKeys`. */
export interface FeedKeysOptions {
  /** Its bindings hear only this player's devices. @defaultValue every device */
  player?: number;
  /** A held key sends further `keydown` events, as a real one does. @defaultValue false */
  repeat?: boolean;
}

/** What `inputSystem.feedKeys` returns. */
export interface KeyFeed {
  /** Disabling releases its keys. */
  enabled: boolean;
  /** Releases its keys and ends it. Its scene does this when it stops. */
  destroy(): void;
}

/** How far a stick must be pushed, past its dead zone, to press a key. */
const MIN_PUSH = 0.2;
const CENTRE = { x: 0, y: 0 };
/** Milliseconds before a held key repeats, and between repeats. */
const REPEAT_DELAY = 500;
const REPEAT_INTERVAL = 1000 / 30;

/** One key that one action works. */
interface FedKey {
  readonly code: string;
  readonly keyCode: number;
  /** For a key of a preset, the way that the action must point. */
  readonly part: readonly [x: number, y: number] | undefined;
  readonly handle: Pick<InputHandle, 'refusal'>;
  readonly repeats: boolean;
  down: boolean;
  nextRepeat: number;
}

/** The keys that a name stands for: one, or a preset's four. */
function keysNamed(name: string): Pick<FedKey, 'code' | 'keyCode' | 'part'>[] {
  // `[KeyCodes.SPACE]` as a property gives "32".
  const meant =
    name.length > 1 &&
    +name &&
    [...controls.keys()].find((it) => usKey(it, false).keyCode === +name);
  if (meant) throw new Error(`feedKeys takes names, not key codes. For ${name}, write "${meant}".`);
  const proper = properBinding(name) as string;
  const combinations = combinationsOf(proper, 'button');
  // `Shift` has a combination for each side, of which the left is enough.
  return combinations.slice(0, shapeOf(proper) === 'vector' ? 4 : 1).map(({ held, direction }) => {
    const [{ name: code, device }] = held;
    const { keyCode } = usKey(code, false);
    if (proper.includes('+') || device !== 'keyboard' || !keyCode) {
      throw new Error(
        `feedKeys cannot press ${quote(name)}. Name one key that Phaser knows, "Arrows" or "WASD", and then what works it: { Space: 'Pad.South' }.`,
      );
    }
    return { code, keyCode, part: direction };
  });
}

/** Turns actions into presses of Phaser's own keys, for all the scenes of one game. */
export class KeyFeeder {
  private readonly keyboard: FedKeys;
  private readonly held: FedKey[] = [];
  /** Changes wait for the step, since an action can be cancelled in the middle of a real key's event. */
  private readonly changes: [code: string, down: boolean, time: number][] = [];

  constructor(private readonly input: GameInput) {
    this.keyboard = new FedKeys(input.game, input.signal);
    input.on('end', () => this.send());
  }

  add(scene: SceneInput, sources: KeySources, options: FeedKeysOptions = {}): KeyFeed {
    demand(isRecord(sources), 'keys', "such as { Space: 'Pad.South' }", sources);
    const { player, repeat = false } = checkOptions(options, { player: INDEX, repeat: BOOLEAN });
    const definitions: Record<string, ActionDefinition> = {};
    const entries = Object.entries(sources).map(([name, given]) => {
      const keys = keysNamed(name);
      const isPreset = keys.length > 1;
      demand(given, name, 'a binding or an action', given);
      const all = toArray(given!);
      const actions = all.filter((it) => it instanceof Action);
      const misfit = isPreset && actions.find((it) => it.definition.shape !== 'vector');
      if (misfit)
        throw new Error(`"${name}" takes a vector, not the action "${misfit.definition.id}".`);
      const bindings = all.filter((it): it is Binding => !(it instanceof Action));
      definitions[name] = (isPreset ? vector : button)(bindings, { label: name });
      return { name, keys, actions };
    });

    const handle = scene.use({ name: 'feedKeys', actions: definitions }, { player });
    const stops = entries.flatMap(({ name, keys, actions }) =>
      [handle.actions[name], ...actions].map((action) =>
        this.follow(
          action,
          keys.map((key) => ({ ...key, handle, repeats: repeat, down: false, nextRepeat: 0 })),
        ),
      ),
    );
    const destroy = (): void => {
      handle.destroy();
      for (const stop of stops.splice(0)) stop();
    };
    scene.onEnd(destroy);
    return {
      get enabled() {
        return handle.enabled;
      },
      set enabled(enabled) {
        handle.enabled = enabled;
      },
      destroy,
    };
  }

  /** Makes keys follow an action, until the function returned is called. */
  private follow(action: Action, keys: FedKey[]): () => void {
    const direction = new Direction(MIN_PUSH);
    const hold = (down: boolean): void => {
      direction.update(down ? action : CENTRE);
      // Releases go first, so that a turn never holds two opposite keys.
      for (let i = 0; i < 2 * keys.length; i++) {
        const key = keys[i % keys.length];
        const wanted = down && !key.handle.refusal() && (!key.part || direction.has(key.part));
        if (!wanted || i >= keys.length) this.set(key, wanted);
      }
    };
    const press = (): void => hold(true);
    const release = (): void => hold(false);
    const listeners = {
      press,
      release,
      cancel: release,
      ...(keys[0].part && { change: () => hold(action.down) }),
    };
    const entries = Object.entries(listeners) as ['press', () => void][];
    for (const [event, listener] of entries) action.on(event, listener);
    return () => entries.forEach(([event, listener]) => action.off(event, listener));
  }

  private set(key: FedKey, down: boolean): void {
    if (key.down === down) return;
    const time = this.input.clock.eventTime;
    key.down = down;
    key.nextRepeat = time + REPEAT_DELAY;
    if (down) this.held.push(key);
    else remove(this.held, key);
    this.changes.push([key.code, down, time]);
  }

  private send(): void {
    const { held, changes, keyboard } = this;
    const { now } = this.input.clock;
    // A live action goes on after the feed that listens to it has stopped hearing.
    for (let i = held.length - 1; i >= 0; i--)
      if (held[i].handle.refusal()) this.set(held[i], false);
    while (changes.length) keyboard.set(...changes.shift()!);
    for (let i = 0; i < held.length; i++) {
      const key = held[i];
      if (now < key.nextRepeat) continue;
      key.nextRepeat = Math.max(key.nextRepeat + REPEAT_INTERVAL, now);
      if (key.repeats) keyboard.repeat(key.code, now);
      else keyboard.catchUp(key.code, key.keyCode, now);
    }
  }
}
