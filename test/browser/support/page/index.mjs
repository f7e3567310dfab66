import { installClock } from './clock.mjs';
import { installEvents } from './events.mjs';
import { installGame } from './game.mjs';
import { installPads } from './pads.mjs';

/** Sets up `window.harness` and `window.log`, ahead of a document's own scripts. */
export const pageScript = `(() => {
  // A frame that a script adds starts out blank, and keeps that window when its page arrives.
  if (window.harness || !(window.frameElement?.src || location.href).startsWith('http:')) return;
  window.harness = {};
  window.log = [];
  for (const install of [${[installClock, installEvents, installPads, installGame]}]) install(harness);
})()`;
