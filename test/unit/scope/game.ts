import { actionMap, button, vector } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

const map = actionMap('hero', { move: vector('WASD'), jump: button('Space') });

afterEach(() => {
  destroyGames();
  jest.restoreAllMocks();
});

/** A game with one object and its scope. `note(x)` is a callback that adds `x` to `log`. */
export async function play() {
  const t = await bootGame({ scene: { key: 'game' } });
  const { scene, inputSystem } = t;
  const owner = scene.add.rectangle(0, 0, 1, 1);
  const log = [];
  const note = (entry) => () => void log.push(entry);
  const hero = inputSystem.use(map).actions;
  return { t, scene, inputSystem, owner, scope: inputSystem.scope(owner), hero, log, note };
}

/** The messages of the errors that are reported as uncaught from now on. */
export function catchUncaught() {
  const messages: string[] = [];
  jest.spyOn(globalThis, 'queueMicrotask').mockImplementation((report) => {
    try {
      report();
    } catch (error) {
      messages.push(error.message);
    }
  });
  return messages;
}
