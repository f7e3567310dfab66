import { actionMap, button, createInputSystem, systemBackFeature } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

const map = actionMap('game', { pause: button('System.Back') });

afterEach(() => {
  destroyGames();
  jest.restoreAllMocks();
  for (const name of ['CloseWatcher', 'Capacitor']) delete window[name];
});

test('Back drives an action with no other feature', async () => {
  const plugin = createInputSystem(systemBackFeature);
  const t = await bootGame({
    plugins: { scene: [{ key: 'InputSystem', plugin, mapping: 'inputSystem' }] },
  });
  expect(t.inputSystem.systemBack()).toBe(false);
  const { pause } = t.inputSystem.configure({ browserBack: true }).use(map).actions;
  const { length } = history;
  expect(t.inputSystem.systemBack()).toBe(true);
  t.step();
  expect([pause.justPressed, history.length]).toEqual([true, length]);
});

describe('in a browser on Android', () => {
  async function play(depth = 0) {
    const watchers = new Set<any>();
    window['CloseWatcher'] = class {
      constructor() {
        watchers.add(this);
      }
      destroy() {
        watchers.delete(this);
      }
    };
    const t = await bootGame();
    const { ui } = t.inputSystem;
    const open = () => ui.push(t.scene.add.screen());
    t.inputSystem.use(map).actions.pause.on('press', open);
    for (let i = 0; i < depth; i++) open();
    t.step();
    /** After each press, how many menus are open, or `left` if the browser had it. */
    const back = (times) =>
      Array.from({ length: times }, () => {
        const [watcher] = watchers;
        if (!watchers.delete(watcher)) return 'left';
        watcher.onclose();
        t.step();
        return ui.depth;
      });
    return { t, back, open };
  }

  test.each([
    [0, [1, 0, 'left']],
    [1, [0, 1, 'left']],
    [4, [3, 2, 1, 0, 'left']],
  ])('with Pause on Back and %d menus open, nothing but Back leaves', async (depth, expected) => {
    const { back } = await play(depth);
    expect(back(expected.length)).toEqual(expected);
  });

  test('any other press gives Back to the game again', async () => {
    const { t, back } = await play();
    const pad = t.connectPad();
    for (const act of [() => t.touch.tap(9, 9), () => t.keys.press('A'), () => pad.press('West')]) {
      expect(back(2)).toEqual([1, 0]);
      act();
      t.step();
    }
    expect(back(3)).toEqual([1, 0, 'left']);
  });

  test('a title screen that answers Back with a question can be left', async () => {
    const { t, back, open } = await play();
    t.scene.add.screen({ isActivated: true }).bind('System.Back', open);
    t.step();
    expect(back(3)).toEqual([2, 1, 'left']);
  });
});

test('under Capacitor, Back closes menus and no native listener is left', async () => {
  const native = new Set<() => void>();
  const App = {
    addListener: async (_, callback) => {
      const own = () => callback();
      native.add(own);
      return { remove: () => native.delete(own) };
    },
  };
  window['Capacitor'] = { Plugins: { App } };
  // As Capacitor's bridge does.
  jest.spyOn(document, 'addEventListener').mockImplementation((type) => {
    if (type === 'backbutton') void App.addListener('backButton', () => {});
  });
  const t = await bootGame();
  const { ui } = t.inputSystem;
  for (let i = 0; i < 10; i++) {
    ui.push(t.scene.add.screen());
    t.step();
    expect(native.size).toBe(1);
    native.forEach((callback) => callback());
    t.step();
    await new Promise((done) => setTimeout(done));
    expect([ui.depth, native.size]).toEqual([0, 0]);
  }
});
