import { actionMap, button, vector } from 'phaser-input-system';
import { bootGame } from 'phaser-input-system/testing';

const onFoot = actionMap('onFoot', {
  move: vector(['WASD', 'Arrows', 'Pad.LeftStick']),
  jump: button(['Space', 'Pad.South']),
  fire: button(['Mouse.Left', 'Touch.Press']),
});

/** A game with a hero in the scene `game`, and menus of named rows in the scene `menus`. */
export async function bootMenus() {
  const t = await bootGame({
    scene: [{ key: 'game' }, { key: 'menus', active: true }, { key: 'title' }] as any,
  });
  const [world, scene] = t.game.scene.scenes as any[];
  const log: string[] = [];
  const hero = world.inputSystem.use(onFoot).actions;
  for (const name of ['jump', 'fire']) hero[name].on('press', () => log.push(name));
  const { ui } = scene.inputSystem;
  const items: Record<string, any> = {};

  /** Rows are 50 apart, from y = 100. Confirming one logs its name. */
  function menu(names = '', options = {}, { x = 100, within = scene } = {}) {
    const screen = within.add.screen(options);
    names.match(/\S+/g)?.forEach((name, row) => {
      const object = within.add.rectangle(x, 100 + 50 * row, 100, 40).setName(name);
      items[name] = screen.item(object, () => log.push(name));
    });
    return screen;
  }

  /** Presses each key on a frame of its own, and returns the name of what then has the focus. */
  function press(...keys) {
    for (const key of keys) {
      t.keys.press(key);
      t.step();
    }
    return ui.focused?.name;
  }

  function tapPad(pad, name) {
    pad.press(name);
    t.step();
    pad.release(name);
    t.step();
  }

  return { t, world, scene, ui, hero, log, items, menu, press, tapPad };
}

/** Runs `act`, and returns the messages of the errors that were reported as uncaught. */
export function uncaughtIn(act) {
  const queue = jest.spyOn(globalThis, 'queueMicrotask').mockImplementation(() => {});
  act();
  const tasks = queue.mock.calls.map(([task]) => task);
  queue.mockRestore();
  return tasks.flatMap((task) => {
    try {
      task();
      return [];
    } catch (error) {
      return error.message;
    }
  });
}
