/** @jest-environment node */
import { actionMap } from '../../../src/core/actions/action-map';
import { button } from '../../../src/core/actions/definition';
import { InputHandle } from '../../../src/core/pipeline/handle';
import { Pipeline } from '../../../src/core/pipeline/pipeline';
import { menuControls } from '../../../src/features/menus/menu-controls';
import { Router } from '../../../src/features/menus/router';
import { node, space } from './layouts';

/** A router on a bare pipeline, over a game that uses X. */
function setUp() {
  const pipeline = new Pipeline();
  const log: string[] = [];
  const router = new Router(pipeline, space, {
    changed() {},
    touched() {},
    blocked: (press) => log.push(`blocked ${press.control}`),
  });
  const map = actionMap('game', { use: button('KeyX') });
  const game = new InputHandle(pipeline, map, {}, () => pipeline.refusal(true));
  game.actions.use.on('press', () => log.push('game'));
  const step = (ms) => {
    pipeline.queue.time += ms;
    pipeline.step();
  };
  return {
    router,
    open(title, options = {}, parent?) {
      const screen = node(title, options, parent);
      router.adopt(screen, 'Back', () => router.forest.close(screen));
      router.forest.push(screen);
      return screen;
    },
    bind: (screen, name, options = {}, keys: any = 'KeyX') =>
      router.bind(screen, keys, () => log.push(name), options),
    /** Holds a key for a time, and returns what came of it. */
    press(key = 'KeyX', ms = 0) {
      pipeline.queue.add('control', key).x = 1;
      step(10);
      for (let held = 0; held < ms; held += 10) step(10);
      pipeline.queue.add('control', key);
      step(10);
      return log.splice(0);
    },
  };
}

test('a press goes to system, then persistent, then leaf to root, then the game', () => {
  const { open, bind, press } = setUp();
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

test('a binding that does not consume shares its press, and a disabled one is skipped', () => {
  const { open, bind, press } = setUp();
  const root = open('root');
  const leaf = open('leaf', {}, root);
  bind(leaf, 'disabled').enabled = false;
  bind(leaf, 'leaf', { consume: false });
  bind(root, 'root');
  expect(press().sort()).toEqual(['leaf', 'root']);
});

test('a menu reports a press that nothing in it takes as blocked', () => {
  const { open, press } = setUp();
  open('menu');
  expect(press()).toEqual(['blocked KeyX']);
});

test("a modal screen cuts off its ancestors' bindings, but not persistent ones", () => {
  const { open, bind, press } = setUp();
  const root = open('root');
  bind(root, 'root');
  bind(undefined, 'persistent', {}, 'KeyP');
  open('dialog', { modal: true }, root);
  expect([press(), press('KeyP')]).toEqual([['blocked KeyX'], ['persistent']]);
});

test('a binding can be kept to menus, or to the game', () => {
  const { open, bind, press } = setUp();
  const inMenu = bind(undefined, 'in menu', { mode: 'menu' });
  bind(undefined, 'in game', { mode: 'game' });
  inMenu.invoke();
  expect(press()).toEqual(['in game']);
  open('menu');
  expect(press()).toEqual(['in menu']);
});

test('a binding can fire on release, or repeat', () => {
  const { bind, press } = setUp();
  bind(undefined, 'release', { event: 'release' });
  bind(undefined, 'repeat', { event: 'repeat' }, 'KeyR');
  expect(press('KeyX', 900)).toEqual(['release']);
  expect(press('KeyR', 900).length).toBeGreaterThan(1);
});

test('a press that shares its control with a hold fires on early release only', () => {
  const { open, bind, press } = setUp();
  const root = open('root');
  bind(root, 'hold', { hold: 300 });
  bind(open('leaf', {}, root), 'tap');
  expect([press('KeyX', 100), press('KeyX', 400)]).toEqual([['tap'], ['hold']]);
});

test('two holds on one control pass a tap on once, and not after either has fired', () => {
  const { bind, press } = setUp();
  bind(undefined, 'short', { hold: 300 });
  bind(undefined, 'long', { hold: 900 });
  expect(press('KeyX', 100)).toEqual(['game']);
  expect(press('KeyX', 500)).toEqual(['short']);
  expect(press('KeyX', 1000)).toEqual(['short', 'long']);
});

test('a hold reports its progress, and 0 when it is let go', () => {
  const { bind, press } = setUp();
  const seen: number[] = [];
  bind(undefined, 'hold', { hold: 100, onProgress: (it) => seen.push(it) });
  press('KeyX', 30);
  expect(seen).toEqual([0.1, 0.2, 0.3, 0].map((it) => expect.closeTo(it)));
});

test("a screen's own binding for Back replaces closing, for a call as for a key", () => {
  const { router, open, bind, press } = setUp();
  const menu = open('menu');
  bind(menu, 'mine', {}, menuControls.actions.back);
  expect(router.back()).toBe(true);
  expect([press('Escape'), menu.open]).toEqual([['mine', 'mine'], true]);
});

test('only a menu asks for the browser history', () => {
  const { router, open, bind } = setUp();
  bind(undefined, 'persistent', { mode: 'game' }, 'System.Back');
  bind(open('hud', { mode: 'game' }), 'hud', {}, 'System.Back');
  open('title', { back: false });
  expect(router.wantsSystemBack()).toBe(false);
  open('menu');
  expect(router.wantsSystemBack()).toBe(true);
});
