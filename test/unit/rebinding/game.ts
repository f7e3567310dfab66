import { actionMap, axis, button, vector } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

export const KEY = 'game.bindings';

export const onFoot = actionMap('onFoot', {
  move: vector(['WASD', 'Arrows', 'Pad.LeftStick']),
  look: vector('Pad.RightStick'),
  lean: axis({ negative: 'KeyQ', positive: 'KeyE' }),
  jump: button(['Space', 'Pad.South']),
  fire: button(['KeyF', 'Mouse.Left', 'Pad.RT']),
  save: button('Ctrl+KeyS'),
});

afterEach(() => {
  destroyGames();
  jest.restoreAllMocks();
  localStorage.clear();
});

/** A game with `onFoot` live. `told` collects its `bindingsproblem` messages. */
export async function play(storageKey?: string) {
  const t = await bootGame();
  const { inputSystem } = t;
  const told: string[] = [];
  inputSystem.on('bindingsproblem', ({ message }) => told.push(message));
  if (storageKey) inputSystem.configure({ storageKey });
  const hero = inputSystem.use(onFoot).actions;
  t.step();
  return { t, inputSystem, hero, told, bindings: inputSystem.bindings };
}

export const textOf = (bindings: object, rest = {}) =>
  JSON.stringify({ version: 1, bindings, ...rest });

export const stored = (key = KEY) => JSON.parse(localStorage.getItem(key));
