import type { ActionMap } from '../core/actions/action-map';
import type { Binding } from '../core/actions/binding';
import type { ActionDefinition } from '../core/actions/definition';
import { MODIFIERS, type Modifier } from '../core/devices/control-names';
import { control } from '../core/devices/controls';
import type { DeviceHost } from '../core/devices/device-host';
import { DeviceQueue } from '../core/devices/device-queue';
import {
  settingsFor,
  type DeviceIdentity,
  type SettingsSource,
} from '../core/pipeline/action-bindings';
import { Activity } from '../core/pipeline/activity';
import { Clock } from '../core/pipeline/clock';
import type { ControlState, Pad } from '../core/pipeline/device';
import { Devices } from '../core/pipeline/devices';
import { Dispatcher } from '../core/pipeline/dispatcher';
import { InputHandle, type HandleOptions } from '../core/pipeline/handle';
import { Handles } from '../core/pipeline/handles';
import { Intake } from '../core/pipeline/intake';
import { Processor, type Interceptor } from '../core/pipeline/processor';
import { RouteReporter } from '../core/pipeline/route-report';
import { SceneList } from '../core/pipeline/scene-events';
import { GamePointer } from '../core/pointers/game-pointer';
import { PointerEventPoster } from '../core/pointers/pointer-events';
import { PointerIntake } from '../core/pointers/pointer-intake';
import { Pointers } from '../core/pointers/pointers';
import { pointerKind } from '../core/pointers/touch';
import { attempt } from '../util/callbacks';
import { BOOLEAN } from '../util/checks';
import { enlist, remove } from '../util/list';
import { knownName } from '../util/names';
import { BasicRouter } from './basic-router';
import type { AnyFeature, Feature, FeatureId } from './feature';
import { Features, inSetupOrder } from './features';
import { Hearing, lockableOf, type Blocker, type Listener } from './hearing';
import { Locks, type Lockable } from './locks';
import type { PointerRouter } from './pointer-router';
import type { View } from './view';
import { pageToView, pixelSizeOf } from './viewport';

/** When a feature's code can run. The first five are the parts of a step, in order. */
export interface Phases {
  /** Before the queue is processed. Poll a device here, and `devices.send` what has changed. */
  poll: [];
  /** Before input is routed, and again after callbacks have run. Catch up with what the game has changed. */
  prepare: [];
  /**
   * The devices' input has been routed. Mouse events dispatched on the canvas now are routed next.
   * They do not change the device in use, and are not recorded, since a replay makes them again.
   */
  simulate: [];
  /** The frame's input has been routed, and its last events have not gone out. */
  update: [];
  /** The frame's events have gone out, and the scenes are about to update. */
  end: [];
  /** Who may hear has changed for the whole game. End what may no longer go on. */
  refresh: [];
  /** At most once a step, after `wouldTake` may have begun to give other answers. */
  listenersChanged: [];
  /** The page lost focus. End what is under way without any control being held. */
  reset: [];
  connect: [pad: Pad];
  disconnect: [pad: Pad];
}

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

/** Inside a browser event, a timestamp further than this past the last step is not trusted. */
const MAX_EVENT_LEAD = 250;

/** Keeps two callbacks that enable each other's actions from freezing the game. */
const MAX_DELIVERY_ROUNDS = 8;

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

/** All the input of one game. It runs once a step, before any scene. Its public members are what features use. */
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
  private readonly handles = new Handles(this.clock, this.dispatcher, this.processor);
  private readonly intake: Intake;
  private readonly hooks: Record<keyof Phases, ((pad: Pad) => void)[]> = {
    poll: [],
    prepare: [],
    simulate: [],
    update: [],
    end: [],
    refresh: [],
    listenersChanged: [],
    reset: [],
    connect: [],
    disconnect: [],
  };
  /** From when input for a step is first processed, perhaps in a browser event, until that step ends. */
  private frameHasBegun = false;
  private isStepping = false;
  /** The game steps although its loop is not running. */
  private isSteppedByHand = false;
  private reportedRevision = -1;

  /** @internal */
  static of(game: Phaser.Game): GameInput {
    return inputs.get(game) ?? new GameInput(game);
  }

  private constructor(readonly game: Phaser.Game) {
    const lifetime = new AbortController();
    const { keyboard, mouse, touch } = game.input;
    inputs.set(game, this);
    this.signal = lifetime.signal;
    this.devices = new Devices(this.deviceHost(), {
      keyboard: keyboard?.target ?? window,
      mouse: mouse?.target ?? game.canvas,
      touch: touch?.target ?? game.canvas,
    });
    this.intake = new Intake(this, new PointerIntake(this));
    this.clock.now = game.loop.now;
    this.queue.pixelSize = pixelSizeOf(game.scale);
    if (game.device.input.touch) this.activity.device = 'touch';

    this.install(coreOptions);
    this.on('reset', () => this.handles.cancelAll());
    game.events
      .on('prestep', this.step, this)
      .on('poststep', () => {
        this.clock.betweenFrames = true;
        this.isStepping = false;
        this.followGame();
      })
      .on('pause', this.followGame, this)
      .on('resume', this.followGame, this)
      .once('destroy', () => lifetime.abort());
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
    return enlist(
      this.hooks[knownName('phase', phase, Object.keys(this.hooks))],
      callback as never,
    );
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
      this.run('refresh');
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
    const { queue } = this;
    if (this.isStepping || this.dispatcher.busy || this.hearing.gamePaused || queue.waitsForStep)
      return;
    queue.early = true;
    this.devices.runTaps();
    queue.early = false;
    this.process(() => {
      this.intake.drain(MAX_EVENT_LEAD);
      this.deliver();
    });
  }

  /** @internal */
  run(phase: keyof Phases, pad?: Pad): void {
    const hooks = this.hooks[phase];
    for (let i = 0; i < hooks.length; i++) attempt(hooks[i], pad);
  }

  /** Catches up with what the game has changed. @internal */
  prepare(): void {
    const locksChanged = this.hearing.locks.update();
    // Features go first, or an unlocked key could reach the game past a menu that has just appeared.
    this.run('prepare');
    if (locksChanged) this.refresh();
  }

  /** Whether Phaser has locked a device for the whole game. @internal */
  isLocked(device: Lockable): boolean {
    return this.hearing.locks.has(device);
  }

  /** Lets the game react to the input so far, so that the next press meets what came of it. @internal */
  deliver(): void {
    const { processor, dispatcher } = this;
    processor.reroute();
    // A callback may enable an action, which picks up a held control and has events of its own.
    for (let round = 0; round < MAX_DELIVERY_ROUNDS && dispatcher.pending; round++) {
      this.handles.collect();
      dispatcher.deliver();
      this.prepare();
      processor.reroute();
    }
  }

  private step(time: number): void {
    const { queue, devices } = this;
    this.isSteppedByHand = !this.game.loop.running;
    this.followGame();
    // A scene that threw in the last step kept it from ending.
    this.isStepping = false;
    queue.time = time;
    queue.pixelSize = pixelSizeOf(this.game.scale);
    devices.pollPads();
    this.run('poll');
    devices.runTaps();
    this.isStepping = true;
    this.clock.previous = this.clock.now;
    this.clock.now = queue.time;
    this.clock.eventTime = Math.min(
      Math.max(this.clock.previous, this.clock.eventTime),
      queue.time,
    );
    this.process(this.finishFrame);
    this.frameHasBegun = false;
    this.run('end');
    this.reportListeners();
  }

  private readonly finishFrame = (): void => {
    const { clock } = this;
    this.intake.drain();
    if (this.hooks.simulate.length) {
      this.deliver();
      this.queue.simulating = true;
      this.run('simulate');
      this.intake.drain();
      this.queue.simulating = false;
    }
    // What is derived from the frame's events, such as a long press, counts as after them.
    clock.eventId++;
    clock.eventTime = clock.now;
    this.pointers.tick();
    this.run('update');
    this.processor.endFrame();
    this.handles.collect();
    this.processor.reroute();
    this.handles.endFrame();
    this.deliver();
    // Passing the time allocates it.
    if (this.scenes.hasListeners('step')) this.scenes.announce('step', clock.now);
    this.dispatcher.deliver();
  };

  /** Runs some of a frame's work, and begins that frame if this is the first. */
  private process(work: () => void): void {
    const { clock, dispatcher } = this;
    dispatcher.busy = true;
    try {
      if (!this.frameHasBegun) {
        this.frameHasBegun = true;
        clock.frame++;
        clock.betweenFrames = false;
        this.handles.beginFrame();
        this.processor.beginFrame();
        this.pointers.beginFrame();
      }
      this.run('prepare');
      work();
    } finally {
      dispatcher.busy = clock.draining = false;
    }
  }

  private reportListeners(): void {
    if (this.reportedRevision === this.processor.revision) return;
    this.reportedRevision = this.processor.revision;
    this.run('listenersChanged');
  }

  /**
   * Catches up with a pause or a lock, most of which come with no event. A game that is paused, or
   * whose loop sleeps, takes no steps, so nothing may be left held, nor be heard late.
   */
  private followGame(): void {
    const { hearing, game } = this;
    const paused =
      game.isPaused || (game.loop.started && !game.loop.running && !this.isSteppedByHand);
    if (hearing.locks.update()) this.refresh();
    if (hearing.gamePaused === paused) return;
    // Whatever is in the queue on resuming counts as pressed earlier, so the pads must be in it too.
    if (!paused) this.devices.pollPads();
    hearing.gamePaused = paused;
    this.refresh();
    this.reportListeners();
  }

  /** Whether a key would scroll the page around the game's iframe, although the game has a use for it at times. */
  private keepsFromHostPage(name: string, modifiers: Modifier[]): boolean {
    return (
      window.top !== window &&
      !modifiers.length &&
      /^(Arrow|Space|Page|Home|End)/.test(name) &&
      this.processor.matcher
        .bindingsOn(control(name))
        .some(({ receiver }) => receiver.refusal() !== 'disabled')
    );
  }

  private deviceHost(): DeviceHost {
    const { game, queue, signal } = this;
    return {
      queue,
      signal,
      canvas: game.canvas,
      toView(event): void {
        // Phaser's idea of where the canvas is can be half a second old.
        if (event.type === 'down') game.scale.updateBounds();
        pageToView(game.scale, event);
      },
      wouldTake: (name, modifiers) =>
        this.wouldTake(name, modifiers) || this.keepsFromHostPage(name, modifiers),
      beforeEvent: () => this.followGame(),
      assignPointer: (event, identifier): boolean => {
        if (event.type === 'down' && this.handles.all.size) this.devices.focus.leaveTextField();
        this.run('prepare');
        if (!queue.simulating) this.devices.runPointerTaps(event);
        return this.router.assign(event, identifier);
      },
      afterEvent: (firstIndex) => this.router.afterEvent?.(firstIndex),
    };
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
