import type { Refusal } from './compiled-binding';
import type { Press } from './device';

/**
 * What became of a press at one binding: `taken`; `silenced` by a more specific chord; `consumed`
 * by a higher priority; `stale`, so waiting for a fresh press; `incomplete`, as part of a chord or
 * sequence; or not heard, because the binding is `disabled`, its scene is `paused`, it is `blocked`
 * by a menu, or it belongs to another `player`.
 */
export type Outcome = 'taken' | 'silenced' | 'consumed' | 'stale' | 'incomplete' | Refusal;

/** One binding's part in a press's route. */
export interface RouteStep {
  /** `map.action`, or the name of a screen's binding. */
  readonly binding: string;
  outcome: Outcome;
}

/** The route that a press took. */
export interface RouteReport extends Press {
  /** `typed` means that a key went to a text field. Which key is not recorded. */
  readonly result: 'handled' | 'blocked' | 'unhandled' | 'typed';
  /** What took the press ahead of all bindings, or the screen that blocked it. */
  readonly by: string | undefined;
  readonly steps: readonly RouteStep[];
}
