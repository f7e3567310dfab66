import { actionMap, button } from 'phaser-input-system';
import { createKit } from 'phaser-input-system/kit';
import { destroyGames } from 'phaser-input-system/testing';
import { paintedOn, play } from './support';

afterEach(() => {
  destroyGames();
  jest.restoreAllMocks();
});

const map = actionMap('lasting', { jump: button('Space'), pause: button('KeyP') });

function build(kit, openOn?) {
  const menu = kit.menu('Settings', { pauses: true, openOn });
  const page = menu.tab('General');
  page.slider('Volume', 0.5, () => {});
  page.slots(2);
  kit.controlsTab(menu, map);
  menu.bind('KeyX', () => {}, { label: 'Drop', hold: 500 });
  menu.open();
  return menu;
}

const listenersOn = (emitter) =>
  Object.fromEntries(emitter.eventNames().map((name) => [name, emitter.listenerCount(name)]));

const census = ({ game, scene }) => ({
  textures: game.textures.getTextureKeys().length,
  listeners: [game.events, game.scale, scene.events].map(listenersOn),
  objects: scene.children.length,
});

test('restarting a scene with menus and a capture open leaves nothing behind', async () => {
  const { t, scene, settle, use, shortcut, kit } = await play();
  const counts = [];
  for (let i = 0; i < 3; i++) {
    const fresh = createKit(scene);
    build(fresh);
    fresh.prompt(0, 0, map.actions.jump);
    fresh.actionBar();
    await settle();
    await shortcut('RB', 'Controls');
    await use('Jump, Keyboard');
    scene.scene.restart();
    await settle();
    counts.push(census(t));
  }
  expect(counts).toEqual(Array(3).fill({ ...counts[0], textures: 0, objects: 0 }));
  expect(() => kit.menu('Late')).toThrow('Call createKit in create()');
});

test('a destroyed menu and a closed dialog leave no listener or texture', async () => {
  const { t, kit, settle, use, inputSystem, ui } = await play();
  const { pause } = inputSystem.use(map).actions;
  const count = () => [census(t), [kit.events, pause, ui].map(listenersOn)];
  // Screen space starts on first use, and stays.
  const first = build(kit);
  await settle();
  first.destroy();
  await settle();
  const before = count();
  const menu = build(kit, pause);
  kit.confirm('Sure?');
  await settle();
  await use('Yes');
  menu.destroy();
  await settle();
  expect(count()).toEqual(before);
});

test('steady frames neither paint nor lay out, and moving the focus paints nothing new', async () => {
  const { t, kit, settle, press, shortcut } = await play();
  const menu = build(kit);
  kit.prompt(0, 0, map.actions.jump);
  await settle();
  await shortcut('RB', 'Controls');
  const paint = jest.spyOn(t.game.textures, 'addImage');
  const measure = jest.spyOn(menu.title, 'resize');
  const hitTest = jest.spyOn(t.inputSystem.view, 'hits');
  t.step(60);
  expect([paint, measure, hitTest].map((it) => it.mock.calls.length)).toEqual([0, 0, 0]);
  press('Down');
  expect([paint.mock.calls.length, measure.mock.calls.length]).toEqual([0, 0]);
});

test('a menu paints nothing until it opens', async () => {
  const { t, kit, settle } = await play();
  kit.controls(map);
  await settle();
  expect(census(t).textures).toBe(0);
});

test('a long list paints its rows only as they come near the window', async () => {
  const { t, kit, settle } = await play();
  const menu = kit.menu('Levels', { isActivated: true });
  const rows = Array.from({ length: 500 }, (_, i) => menu.button(`Level ${i}`, () => {}));
  await settle();
  expect(census(t).textures).toBeLessThan(25);
  menu.scroller.scrollY = menu.scroller.maxScrollY;
  expect([paintedOn(rows[499]), rows[250].height]).toEqual([['Level 499'], 46]);
});

test('a label that throws is reported, and the other menus are still laid out', async () => {
  const { kit, settle } = await play();
  const errors = [];
  const onError = (event) => (event.preventDefault(), errors.push(event.error.message));
  window.addEventListener('error', onError);
  kit.menu('Broken', { isActivated: true, layer: 'hud' }).note(() => JSON.parse('{'));
  const menu = build(kit);
  await settle();
  window.removeEventListener('error', onError);
  expect([errors.length > 0, menu.panel.width > 300]).toEqual([true, true]);
});
