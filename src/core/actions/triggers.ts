/** What a trigger knows. There is one for each action of each handle. */
export interface TriggerInput {
  /** Whether any binding is held. */
  readonly down: boolean;
  /** True only in the call for the moment that `down` changed. */
  readonly justDown: boolean;
  readonly justUp: boolean;
  /** Milliseconds that the current or last press has lasted. */
  readonly heldFor: number;
  /** Milliseconds from the last release until now, or until the current press. */
  readonly idleFor: number;
  /** The bindings' merged value. */
  readonly value: number;
  /** What the trigger last returned. */
  readonly active: boolean;
  /** Shown as the action's `progress`. */
  progress: number;
  /** A number for the trigger's own use. A cancel sets it back to 0. */
  count: number;
  /** Makes one fresh press, as of `ago` milliseconds back, whatever the trigger returns. */
  press(ago?: number): void;
}

/** Says whether the action is down. Called at each press and release, and on each frame. */
export type Trigger = (input: TriggerInput) => boolean;
