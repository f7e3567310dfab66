import { actionIn, type ActionRef } from '../../core/actions/action-ref';
import type { BindingList } from '../../core/actions/binding';
import { button, type ActionDefinition } from '../../core/actions/definition';
import type { Action } from '../../core/pipeline/action';
import { InputHandle, type Gate } from '../../core/pipeline/handle';
import type { Pipeline } from '../../core/pipeline/pipeline';
import { pressOf, type Press, type Signal } from '../../core/pipeline/device';
import { attempt } from '../../util/callbacks';
import { ANY, BOOLEAN, DURATION, FUNCTION, check, checkOptions, oneOf } from '../../util/checks';
import { menuControls } from './menu-controls';
import type { ScreenNode } from './screen-node';

/** Bindings, or an action whose bindings to follow, rebinding included. */
export type Bindable = BindingList | Exclude<ActionRef, string>;

/** Options for `screen.bind` and `ui.bind`. */
export interface BindOptions {
  /** Lists it in the action bar. */
  label?: string;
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
}

const RULES = {
  label: ANY,
  hold: DURATION,
  onProgress: FUNCTION,
  consume: BOOLEAN,
  mode: oneOf('menu', 'game', 'any'),
  event: oneOf('press', 'release', 'repeat'),
  system: BOOLEAN,
};

/** What a binding needs from the router. */
export interface BindingOwner {
  readonly pipeline: Pipeline;
  gateFor(binding: ScreenBinding): Gate;
  canInvoke(binding: ScreenBinding): boolean;
  /** If a hold was let go early, its press is due to whoever else wants it. */
  holdEnded(signal: Signal, early: boolean): void;
  changed(binding: ScreenBinding, removed: boolean): void;
}

/** A binding of a screen, or a persistent one. */
export class ScreenBinding {
  /** @internal */
  readonly handle: InputHandle<{ name: string; actions: { action: ActionDefinition } }>;
  /** @internal */
  readonly action: Action;
  /** It follows `menuControls.actions.back`. @internal */
  readonly isBack: boolean;
  /** It is the Back that its screen came with. @internal */
  closes = false;
  /** What it ends with: its screen, or the scene's `ui` that made it. @internal */
  holder: object | undefined;

  /** @internal */
  constructor(
    private readonly owner: BindingOwner,
    /** @internal */
    readonly node: ScreenNode | undefined,
    target: Bindable,
    private readonly callback: (press: Press | undefined) => void,
    readonly options: BindOptions,
  ) {
    this.holder = node;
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
      label,
      hold,
      repeat: event === 'repeat',
    });
    const definition = { ...own, id: followed?.id ?? '' };
    this.isBack = definition.id === menuControls.actions.back.id;
    if (hold && consume) {
      definition.triggers.unshift((input) => {
        const { signal } = this.action.collector;
        const early = input.heldFor < hold;
        if (signal && (input.justUp || (input.down && !early))) owner.holdEnded(signal, early);
        return input.down;
      });
    }
    const map = { name: node?.host.title() ?? 'persistent', actions: { action: definition } };
    this.handle = new InputHandle(owner.pipeline, map, { consume }, owner.gateFor(this));
    this.action = this.handle.actions.action;
    this.action.on(event === 'release' ? event : 'press', ({ collector: { signal } }) =>
      callback(signal && pressOf(signal)),
    );
    if (onProgress) this.action.on('progress', ({ progress }) => onProgress(progress));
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
    this.owner.changed(this, false);
  }

  /** Runs its callback, as clicking it in an action bar does. Does nothing if it is out of reach. */
  invoke(): void {
    if (this.owner.canInvoke(this)) attempt(this.callback);
  }

  /** Ends it for good. */
  remove(): void {
    this.owner.changed(this, true);
    this.handle.destroy();
  }
}
