import { actionMap } from 'phaser-input-system';
import { bootGame } from 'phaser-input-system/testing';

/** Logs the edges of a handle's actions as `name event`. */
export function trace(actions, log: string[] = [], prefix = '') {
  for (const [name, action] of Object.entries<any>(actions)) {
    for (const event of ['press', 'release', 'cancel']) {
      action.on(event, () => log.push(`${prefix}${name} ${event}`));
    }
  }
  return log;
}

/** Boots a game that uses one map. `next()` steps a frame and returns its edges. */
export async function useActions(definitions, options?) {
  const t = await bootGame();
  const handle = t.inputSystem.use(actionMap('test', definitions), options);
  const log = trace(handle.actions);
  const next = (frames = 1, ms?) => {
    t.step(frames, ms);
    return log.splice(0);
  };
  return { t, handle, actions: handle.actions as any, log, next };
}

/** Runs `body`, and returns the messages of the errors that were reported as uncaught. */
export async function uncaughtIn(body) {
  const messages: string[] = [];
  const listener = (event) => {
    event.preventDefault();
    messages.push(event.error.message);
  };
  window.addEventListener('error', listener);
  body();
  await Promise.resolve();
  window.removeEventListener('error', listener);
  return messages;
}
