import {
  actionIn,
  button,
  causeOf,
  pressOf,
  type Action,
  type ActionDefinition,
  type ActionRef,
  type BindingList,
  type ControlState,
  type GameInput,
  type InputHandle,
  type Press,
  type Refusal,
} from '../../feature';
import { attempt } from '../../util/callbacks';
import { ANY, BOOLEAN, DURATION, FUNCTION, check, checkOptions, oneOf } from '../../util/checks';
import type { Feedback, FeedbackPoster } from './feedback';
import { menuControls } from './menu-controls';
import { readLabel, type Label, type ScreenNode } from './screen-node';

/** Bindings, or an action whose bindings to follow, rebinding included. */
export type Bindable = BindingList | Exclude<ActionRef, string>;

/** Options for `screen.bind` and `ui.bind`. */
export interface BindOptions {
  /** Lists it in the action bar. */
  label?: Label;
  /** Milliseconds to hold. Anything else on the same control then fires on an early release. */
  hold?: number;
  /** Follows a hold from 0 to 1, and back to 0 if it is let go. */
  onProgress?: (progress: number) => void;
  /** Whether a press stops here. @defaultValue true */
  consume?: boolean;
  /** Works only while a menu blocks the game, or only while none does. @defaultValue 'any' */
  mode?: 'menu' | 'game' | 'any';
  /** `repeat` fires on the press and again while held. @defaultValue 'press' */
  event?: 'press' | 'release' | 'repeat';
  /** For `ui.bind`: comes before all other bindings, as for fullscreen. */
  system?: boolean;
  /** Leaves a menu its confirm, its directions and clicks on its items, as the key that opens it must. */
  yields?: boolean;
}

const RULES = {
  label: ANY,
  hold: DURATION,
  onProgress: FUNCTION,
  consume: BOOLEAN,
  mode: oneOf('menu', 'game', 'any'),
  event: oneOf('press', 'release', 'repeat'),
  system: BOOLEAN,
  yields: BOOLEAN,
};

/** Handle priorities, in the order that a press is offered. The game's handles come below them all. */
const SYSTEM = 4e12;
const HOLD = 3e12;
const PERSISTENT = 2e12;
const SCREENS = 1e12;
const MAX_SCENES = 1e6;

/** Each screen has three priorities: from the lowest, navigation, its Back and its other bindings. */
export const navigationPriority = (node: ScreenNode): number => SCREENS + 3 * node.routeIndex;

/** What a binding needs from the router. */
export interface BindingOwner {
  readonly input: GameInput;
  readonly feedback: FeedbackPoster;
  refusal(binding: ScreenBinding, state?: ControlState): Refusal | undefined;
  canInvoke(binding: ScreenBinding): boolean;
  /** If a hold was let go early, its press goes on to the other bindings. */
  holdEnded(state: ControlState, early: boolean): void;
  changed(): void;
}

/** A binding of a screen, or a persistent one. */
export class ScreenBinding {
  /** @internal */
  readonly handle: InputHandle<{ name: string; actions: { action: ActionDefinition } }>;
  /** @internal */
  readonly node: ScreenNode | undefined;
  /** @internal */
  readonly action: Action;
  /** It follows `menuControls.actions.back`. @internal */
  readonly isBack: boolean;
  /** For a persistent binding: its scene's place, so that the upper scene comes first. @internal */
  sceneIndex = MAX_SCENES;
  /** What its presses post. @internal */
  feedback: Feedback['type'] | undefined;
  /** @internal */
  onRemove: (() => void) | undefined;

  /** @internal */
  constructor(
    private readonly owner: BindingOwner,
    /** Its screen, or for a persistent binding, its scene. */
    { node, scene = node?.scene }: { node?: ScreenNode; scene?: Phaser.Scene },
    target: Bindable,
    private readonly callback: (press: Press | undefined) => void,
    readonly options: BindOptions = {},
    /** It is the Back that its screen came with. @internal */
    readonly closes = false,
  ) {
    this.node = node;
    check('callback', callback, FUNCTION);
    const {
      label,
      hold,
      event = 'press',
      consume = true,
      onProgress,
    } = checkOptions(options, RULES);
    const followed = actionIn(target);
    const own = button(followed?.defaults ?? (target as BindingList), {
      label: readLabel(label),
      hold,
      repeat: event === 'repeat',
    });
    const definition = { ...own, id: followed?.id ?? '' };
    this.isBack = definition.id === menuControls.actions.back.id;
    if (node && consume) this.feedback = this.isBack ? 'back' : 'confirm';
    // Menus keep `System.Back` among their defaults even in a game without that feature.
    if (!this.isBack) owner.input.features.checkControls(definition);
    if (hold && consume) {
      definition.triggers.unshift((input) => {
        const cause = causeOf(this.action);
        const early = input.heldFor < hold;
        if (cause && (input.justUp || (input.down && !early))) owner.holdEnded(cause, early);
        return input.down;
      });
    }
    const map = { name: node?.host.title() ?? 'persistent', actions: { action: definition } };
    this.handle = owner.input.createHandle(map, {
      consume,
      priority: this.priority,
      scene,
      aboveBlockers: true,
      immediate: true,
      refusal: (state) => owner.refusal(this, state),
    });
    this.action = this.handle.actions.action;
    this.action.on(event === 'release' ? event : 'press', (action) => this.run(causeOf(action)));
    if (onProgress) this.action.on('progress', ({ progress }) => onProgress(progress));
  }

  /** @internal */
  get priority(): number {
    const { node, closes, options } = this;
    const place = node ? navigationPriority(node) + (closes ? 1 : 2) : PERSISTENT + this.sceneIndex;
    return options.system ? SYSTEM + place : options.hold ? HOLD + place / 4 : place;
  }

  /** How far a hold has got, from 0 to 1. */
  get progress(): number {
    return this.action.progress;
  }

  /** A disabled binding is skipped, and leaves the action bar. */
  get enabled(): boolean {
    return this.handle.enabled;
  }

  set enabled(enabled: boolean) {
    this.handle.enabled = enabled;
    this.owner.changed();
  }

  /**
   * Runs its callback, unless it is out of reach. With `feedback`, it counts as an act of the
   * player, as a click in an action bar should.
   */
  invoke({ feedback = false } = {}): void {
    if (!this.owner.canInvoke(this)) return;
    if (feedback) this.run(undefined);
    else attempt(this.callback);
  }

  /** Ends it for good. */
  remove(): void {
    this.onRemove?.();
    this.owner.changed();
    this.handle.destroy();
  }

  private run(cause: ControlState | undefined): void {
    const type = this.node?.mode === 'game' ? undefined : this.feedback;
    const feedback = { type, object: undefined, player: cause?.device.player ?? 0 };
    this.owner.feedback.during(feedback, () => this.callback(cause && pressOf(cause)));
  }
}
