import type { Feature } from './feature';
import type { ViewService } from './game-input';
import { locator } from './locator';
import { PointerRouter } from './pointer-router';
import { View } from './view';
import { ViewportWatcher } from './viewport';

/**
 * Screen space, hit testing and pointer ownership: `inputSystem.view`. The features that draw, or
 * that take pointers, bring it with them.
 */
export const viewFeature: Feature<ViewService> = {
  name: 'viewFeature',
  setup(input) {
    const router = (input.router = new PointerRouter(input));
    // The locator is shared, and its last object would keep this game in memory.
    input.signal.addEventListener('abort', () => locator.at());
    const watcher = new ViewportWatcher(input.game, input.signal);
    return { router, view: new View(input.game, router, input.pointers, input.hearing, watcher) };
  },
  members: {
    view({ router, view }) {
      // A game that makes widgets may set `clipsInput`, which Phaser's hit test must then respect.
      router.patchPhaser();
      return view;
    },
  },
};
