import type { ActionMap } from '../core/actions/action-map';
import type { Binding } from '../core/actions/binding';
import type { ActionDefinition } from '../core/actions/definition';
import { MODIFIERS, type Modifier } from '../core/devices/control-names';
import { DeviceQueue } from '../core/devices/device-queue';
import {
  settingsFor,
  type DeviceIdentity,
  type SettingsSource,
} from '../core/pipeline/action-bindings';
import { Activity } from '../core/pipeline/activity';
import { Clock } from '../core/pipeline/clock';
import type { ControlState } from '../core/pipeline/device';
import { Devices } from '../core/pipeline/devices';
import { Dispatcher } from '../core/pipeline/dispatcher';
import { InputHandle, type HandleOptions } from '../core/pipeline/handle';
import { Handles } from '../core/pipeline/handles';
import { Processor, type Interceptor } from '../core/pipeline/processor';
import { RouteReporter } from '../core/pipeline/route-report';
import { SceneList } from '../core/pipeline/scene-events';
import { GamePointer } from '../core/pointers/game-pointer';
import { PointerEventPoster } from '../core/pointers/pointer-events';
import { Pointers } from '../core/pointers/pointers';
import { pointerKind } from '../core/pointers/touch';
import { attempt } from '../util/callbacks';
import { BOOLEAN } from '../util/checks';
import { remove } from '../util/list';
import { BasicRouter } from './basic-router';
import { deviceHostOf } from './device-host';
import type { AnyFeature, Feature, FeatureId } from './feature';
import { Features, inSetupOrder } from './features';
import { Hearing, lockableOf, type Blocker, type Listener } from './hearing';
import { Locks, type Lockable } from './locks';
import { Hooks, type Phases } from './phases';
import type { PointerRouter } from './pointer-router';
import { Stepper } from './stepper';
import type { View } from './view';
import { pixelSizeOf } from './viewport';

/** Options for `createHandle`. */
export interface FeatureHandleOptions<M extends ActionMap>
  extends HandleOptions<M>, Omit<Listener, 'player'> {
  /** Its callbacks for keys, clicks and taps run inside the browser's own event. It needs `viewFeature`. @defaultValue false */
  immediate?: boolean;
}

/** What `viewFeature` sets up. */
export interface ViewService {
  readonly view: View;
  readonly router: PointerRouter;
}

const viewId: FeatureId<ViewService> = { name: 'viewFeature' };

/** What `inputSystem.configure` takes with no feature. */
export interface CoreConfig {
  /** Goes on hearing pads while another window has the focus. @defaultValue false */
  padsInBackground?: boolean;
}

const coreOptions: Feature<Devices> = {
  name: 'core',
  setup: (input) => input.devices,
  options: {
    padsInBackground: {
      rule: BOOLEAN,
      apply: (devices, value: boolean) => (devices.padsInBackground = value),
    },
  },
};

const inputs = new WeakMap<Phaser.Game, GameInput>();

/** All the input of one game. Its public members are what features use. */
export class GameInput {
  /** Aborts when the game is destroyed. Pass it to `addEventListener`. */
  readonly signal: AbortSignal;
  /** @internal */
  readonly queue = new DeviceQueue();
  readonly clock = new Clock(this.queue);
  readonly dispatcher = new Dispatcher();
  readonly scenes = new SceneList(this.dispatcher);
  readonly features = new Features();
  readonly hearing = new Hearing(new Locks(this.game, this.clock));
  readonly activity = new Activity(this.scenes, this.queue);
  readonly processor = new Processor(
    this.clock,
    new RouteReporter(this.activity, this.hearing, this.scenes),
  );
  readonly pointers = new Pointers(this.clock, this.queue);
  readonly devices: Devices;
  /** @internal */
  router: BasicRouter = new BasicRouter(this);
  /** @internal */
  readonly gamePointer = new GamePointer(
    this.processor,
    new PointerEventPoster(this.scenes, this.clock, this.pointers),
    () => this.hearing.pointersReachGame,
  );
  /** The handles made by `inputSystem.use`. @internal */
  readonly gameHandles = new Set<InputHandle>();
  /** @internal */
  readonly handles = new Handles(this.clock, this.dispatcher, this.processor);
  /** @internal */
  readonly hooks = new Hooks();
  /** @internal */
  readonly stepper: Stepper;

  /** @internal */
  static of(game: Phaser.Game): GameInput {
    return inputs.get(game) ?? new GameInput(game);
  }

  private constructor(readonly game: Phaser.Game) {
    const lifetime = new AbortController();
    const { keyboard, mouse, touch } = game.input;
    inputs.set(game, this);
    this.signal = lifetime.signal;
    this.devices = new Devices(deviceHostOf(this), {
      keyboard: keyboard?.target ?? window,
      mouse: mouse?.target ?? game.canvas,
      touch: touch?.target ?? game.canvas,
    });
    this.stepper = new Stepper(this);
    this.clock.now = game.loop.now;
    this.queue.pixelSize = pixelSizeOf(game.scale);
    if (game.device.input.touch) this.activity.device = 'touch';

    this.install(coreOptions);
    this.on('reset', () => this.handles.cancelAll());
    game.events.once('destroy', () => lifetime.abort());
  }

  /** Screen space and hit testing. A feature that uses this needs `viewFeature`. */
  get view(): View {
    return this.features.get(viewId, 'input.view').view;
  }

  /** Decides who owns each press. A feature that uses this needs `viewFeature`. */
  get pointerRouter(): PointerRouter {
    return this.features.get(viewId, 'input.pointerRouter').router;
  }

  /** Sets up the features, and those that they need, unless the game has them already. */
  install(...features: readonly AnyFeature[]): void {
    for (const feature of inSetupOrder(features)) this.features.install(feature, this);
  }

  /** Runs a callback in a phase, until the function returned is called. */
  on<P extends keyof Phases>(phase: P, callback: (...args: Phases[P]) => void): () => void {
    return this.hooks.add(phase, callback);
  }

  /** Makes an action map live until the handle is destroyed. It follows rebinding, as any handle does. */
  createHandle<M extends ActionMap>(
    map: M,
    options: FeatureHandleOptions<M> = {},
    onDestroy?: () => void,
  ): InputHandle<M> {
    return new InputHandle(
      this.handles,
      map,
      options,
      {
        refusal: (enabled, state) => this.hearing.refusal(options, state, enabled),
        unlockedAt: (state) => this.hearing.locks.unlockedAt(lockableOf(state), options.scene),
      },
      onDestroy,
    );
  }

  /** Lets something keep input from the game. Call `refresh` whenever its answers change. */
  block(blocker: Blocker): () => void {
    this.router.patchPhaser?.();
    this.hearing.blockers.push(blocker);
    this.refresh();
    return () => {
      remove(this.hearing.blockers, blocker);
      this.refresh();
    };
  }

  /**
   * Gives every press, or one player's, to `onPress` alone, until the function returned is called.
   * Meanwhile nothing else hears them, and no browser default happens. The inspector shows `name` as the taker.
   */
  grab(name: string, onPress: (state: ControlState) => void, player?: number): () => void {
    const interceptor: Interceptor = (state) =>
      (player ?? state.device.player) === state.device.player
        ? (attempt(onPress, state), name)
        : undefined;
    const { interceptors } = this.processor;
    this.router.patchPhaser?.();
    interceptors.unshift(interceptor);
    this.hearing.grabs.push(player);
    this.refresh();
    return () => {
      if (remove(interceptors, interceptor)) remove(this.hearing.grabs, player);
      this.refresh();
    };
  }

  /** Cancels whatever is no longer heard, and offers held controls to whatever now is. */
  refresh(): void {
    this.dispatcher.batch(() => {
      this.handles.refresh();
      for (const touch of this.pointers.touches)
        if (this.isLocked(pointerKind(touch))) this.pointers.cancel(touch);
      this.pointers.refresh();
      this.gamePointer.events.refresh();
      this.hooks.run('refresh');
    });
  }

  /** An action's bindings as they are now, for one device. @defaultValue player 0's keyboard */
  bindingsOf(
    action: ActionDefinition,
    device: DeviceIdentity = this.devices.keyboard,
  ): readonly Binding[] {
    return settingsFor(this.handles.settingsOf(action), device).bindings;
  }

  /** Makes `source` give every action's bindings and options. Call it again whenever they have changed. */
  supplyBindings(source: SettingsSource): void {
    this.handles.settingsOf = source;
    this.handles.updateBindings();
    this.scenes.announce('bindingschange');
    this.refresh();
  }

  /** Whether a live binding would take a control that is not on a pad, with these modifiers held. */
  wouldTake(name: string, modifiers: Modifier[] = []): boolean {
    const isBound = (modifier: Modifier): boolean => this.wouldTake(`${MODIFIERS[modifier]}Left`);
    return (
      this.hearing.isGrabbed ||
      this.processor.matcher.wouldTake(this.devices.stateOf(name), modifiers, isBound)
    );
  }

  /** The players that some handle is limited to. */
  get playersWithHandles(): number[] {
    return [...this.handles.all].flatMap(({ player }) => player ?? []);
  }

  /** The handles that hear a control that is not on a pad. */
  takersOf(name: string): InputHandle[] {
    const bindings = this.processor.matcher.liveBindings(this.devices.stateOf(name));
    return bindings.map(({ receiver }) => receiver.owner as InputHandle);
  }

  /**
   * Processes the queue now, and not in the next step. That step carries on from here, so `update`
   * sees what it would have seen anyway. During a step or a callback this does nothing.
   */
  flush(): void {
    this.stepper.flush();
  }

  /** Whether Phaser has locked a device for the whole game. @internal */
  isLocked(device: Lockable): boolean {
    return this.hearing.locks.has(device);
  }
}

/** A scene's game's input. Throws if the game does not have the plugin. */
export function gameInputOf(scene: Phaser.Scene): GameInput {
  const input = inputs.get(scene?.sys.game);
  if (input) return input;
  throw new Error(
    "Install the plugin first: this.plugins.install('InputSystem', InputSystemPlugin, true, 'inputSystem').",
  );
}
