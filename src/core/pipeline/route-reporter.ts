import type { RouteObserver } from './arbiter';
import type { Pipeline } from './pipeline';
import type { RouteStep } from './route-report';
import { pressOf, type Signal } from './device';

/** Passes on where each press went: to the device in use, to the menu that blocked it, and to `route`. */
export class RouteReporter implements RouteObserver {
  constructor(private readonly pipeline: Pipeline) {}

  isTracing(): boolean {
    return this.pipeline.audiences.listenFor('route');
  }

  routed(signal: Signal, fresh: boolean, steps: RouteStep[] | undefined): void {
    const { activity, barrier, audiences } = this.pipeline;
    const { control, source, claimedBy } = signal;
    const isButton = control.shape === 'button';
    if (fresh && !control.relative && source.kind !== 'touch') activity.use(source);
    const handled = !!claimedBy || signal.grips.length > 0;
    const blocker = handled ? undefined : barrier?.blocker(source.player);
    if (fresh && isButton && blocker !== undefined) barrier!.blocked(signal);
    if (!steps || control.relative) return;
    if (fresh ? isButton || steps.length : steps.some((step) => step.outcome === 'stale')) {
      const result = handled ? 'handled' : blocker === undefined ? 'unhandled' : 'blocked';
      audiences.announce('route', { ...pressOf(signal), result, by: claimedBy ?? blocker, steps });
    }
  }
}
