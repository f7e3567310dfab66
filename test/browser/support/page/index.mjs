import { installClock } from './clock.mjs';
import { installEvents } from './events.mjs';
import { installGame } from './game.mjs';
import { installPads } from './pads.mjs';

/** Sets up `window.harness` and `window.log`, ahead of a document's own scripts. */
export const pageScript = `(() => {
  if (location.protocol !== 'http:') return;
  window.harness = {};
  window.log = [];
  for (const install of [${[installClock, installEvents, installPads, installGame]}]) install(harness);
})()`;
