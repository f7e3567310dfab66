import { actionMap, button, menuControls } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

/** Screens over a game that uses X. */
async function setUp() {
  const t = await bootGame();
  const scene = t.scene as any;
  const { ui } = scene.inputSystem;
  const log: string[] = [];
  const game = scene.inputSystem.use(actionMap('game', { use: button('KeyX') }));
  game.actions.use.on('press', () => log.push('game'));
  ui.on('blocked', (press) => log.push(`blocked ${press.control}`));
  return {
    ui,
    open(title, options = {}, parent = ui) {
      const screen = scene.add.screen({ title, ...options });
      parent.push(screen);
      return screen;
    },
    bind: (screen, name, options = {}, keys: any = 'KeyX') =>
      (screen ?? ui).bind(keys, () => log.push(name), options),
    /** Holds a key for a time, and returns what came of it. */
    press(key = 'KeyX', ms = 0) {
      t.keys.down(key);
      t.step(ms / 10, 10);
      t.keys.up(key);
      t.step(1, 10);
      return log.splice(0);
    },
  };
}

test('a press goes to system, then persistent, then leaf to root, then the game', async () => {
  const { open, bind, press } = await setUp();
  const root = open('root', { mode: 'all' });
  const leaf = open('leaf', {}, root);
  const bindings = {
    root: bind(root, 'root'),
    persistent: bind(undefined, 'persistent'),
    leaf: bind(leaf, 'leaf'),
    system: bind(undefined, 'system', { system: true }),
  };
  for (const name of ['system', 'persistent', 'leaf', 'root']) {
    expect(press()).toEqual([name]);
    bindings[name].remove();
  }
  expect(press()).toEqual(['game']);
});

test('a binding that does not consume shares its press, and a disabled one is skipped', async () => {
  const { open, bind, press } = await setUp();
  const root = open('root');
  const leaf = open('leaf', {}, root);
  bind(leaf, 'disabled').enabled = false;
  bind(leaf, 'leaf', { consume: false });
  bind(root, 'root');
  expect(press().sort()).toEqual(['leaf', 'root']);
});

test('a menu reports a press that nothing in it takes as blocked', async () => {
  const { open, press } = await setUp();
  open('menu');
  expect(press()).toEqual(['blocked KeyX']);
});

test("a modal screen cuts off its ancestors' bindings, but not persistent ones", async () => {
  const { open, bind, press } = await setUp();
  const root = open('root');
  bind(root, 'root');
  bind(undefined, 'persistent', {}, 'KeyP');
  open('dialog', { modal: true }, root);
  expect([press(), press('KeyP')]).toEqual([['blocked KeyX'], ['persistent']]);
});

test('a binding can be kept to menus, or to the game', async () => {
  const { open, bind, press } = await setUp();
  const inMenu = bind(undefined, 'in menu', { mode: 'menu' });
  bind(undefined, 'in game', { mode: 'game' });
  inMenu.invoke();
  expect(press()).toEqual(['in game']);
  open('menu');
  expect(press()).toEqual(['in menu']);
});

test('a binding can fire on release, or repeat', async () => {
  const { bind, press } = await setUp();
  bind(undefined, 'release', { event: 'release' });
  bind(undefined, 'repeat', { event: 'repeat' }, 'KeyR');
  expect(press('KeyX', 900)).toEqual(['release']);
  expect(press('KeyR', 900).length).toBeGreaterThan(1);
});

test('a press that shares its control with a hold fires on early release only', async () => {
  const { open, bind, press } = await setUp();
  const root = open('root');
  bind(root, 'hold', { hold: 300 });
  bind(open('leaf', {}, root), 'tap');
  expect([press('KeyX', 100), press('KeyX', 400)]).toEqual([['tap'], ['hold']]);
});

test('two holds on one control pass a tap on once, and not after either has fired', async () => {
  const { bind, press } = await setUp();
  bind(undefined, 'short', { hold: 300 });
  bind(undefined, 'long', { hold: 900 });
  expect(press('KeyX', 100)).toEqual(['game']);
  expect(press('KeyX', 500)).toEqual(['short']);
  expect(press('KeyX', 1000)).toEqual(['short', 'long']);
});

test('a hold reports its progress, and 0 when it is let go', async () => {
  const { bind, press } = await setUp();
  const seen: number[] = [];
  bind(undefined, 'hold', { hold: 100, onProgress: (it) => seen.push(it) });
  press('KeyX', 30);
  expect(seen).toEqual([0.1, 0.2, 0.3, 0].map((it) => expect.closeTo(it)));
});

test("a screen's own binding for Back replaces closing, for a call as for a key", async () => {
  const { ui, open, bind, press } = await setUp();
  const menu = open('menu');
  bind(menu, 'mine', {}, menuControls.actions.back);
  expect(ui.back()).toBe(true);
  expect([press('Escape'), menu.isOpen]).toEqual([['mine', 'mine'], true]);
});
