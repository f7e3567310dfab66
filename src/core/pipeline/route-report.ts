import type { Activity } from './activity';
import type { Refusal } from './compiled-binding';
import { pressOf, type ControlState, type Press } from './device';
import { hasStandardName } from './pad-layout';
import type { SceneList } from './scene-events';

/**
 * What became of a press at one binding: `taken`; `silenced` by a more specific chord; `consumed`
 * by a higher priority; `stale`, so waiting for a fresh press; `incomplete`, as part of a chord or
 * sequence; or not heard, because the binding is `disabled`, its scene is `paused`, Phaser's input is `locked`, it is `blocked`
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

/** What may keep input from the game, such as the menus. */
export interface Blocking {
  /** The name of what keeps this player's input from the game, if anything does. */
  blockerOf(player?: number): string | undefined;
  reportBlocked(press: Press): void;
}

/** Reports each routed press to the device in use, to whatever blocked it, and as a `route` event. */
export class RouteReporter {
  constructor(
    private readonly activity: Activity,
    private readonly blocking: Blocking,
    private readonly scenes: SceneList,
  ) {}

  /** Whether anyone wants `steps`. */
  isTracing(): boolean {
    return this.scenes.hasListeners('route');
  }

  routed(state: ControlState, fresh: boolean, steps: RouteStep[] | undefined): void {
    const { control, device, claimedBy } = state;
    const isButton = control.shape === 'button';
    if (fresh && !control.relative && device.kind !== 'touch') this.activity.use(device);
    // Such a press comes again under its standard name.
    if (!claimedBy && !state.holders.length && hasStandardName(state)) return;
    const handled = !!claimedBy || state.holders.length > 0;
    const blocker = handled ? undefined : this.blocking.blockerOf(device.player);
    if (fresh && isButton && blocker !== undefined) this.blocking.reportBlocked(pressOf(state));
    if (!steps || control.relative) return;
    if (fresh ? isButton || steps.length : steps.some((step) => step.outcome === 'stale')) {
      const result = handled ? 'handled' : blocker === undefined ? 'unhandled' : 'blocked';
      this.scenes.announce('route', { ...pressOf(state), result, by: claimedBy ?? blocker, steps });
    }
  }
}
