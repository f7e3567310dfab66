import { destroyGames } from 'phaser-input-system/testing';
import { bootMenus } from './menus';

afterEach(() => {
  destroyGames();
  jest.restoreAllMocks();
});

async function stacked(count) {
  const game = await bootMenus();
  for (let i = 0; i < count; i++) game.ui.push(game.menu());
  game.t.step();
  return game;
}

/** Returns whether the default was prevented. */
function remote(init) {
  const send = (type) =>
    !document.body.dispatchEvent(
      new KeyboardEvent(type, { bubbles: true, cancelable: true, ...init }),
    );
  return [send('keydown'), send('keyup')][0];
}

test.each([
  ['Tizen', { keyCode: 10009, key: 'XF86Back' }],
  ['webOS', { keyCode: 461 }],
  ['Android TV', { key: 'GoBack' }],
])("a %s remote's Back closes one screen, and is left alone with none open", async (_, key) => {
  const { t, ui } = await stacked(2);
  expect(remote(key)).toBe(true);
  t.back();
  t.step();
  expect(ui.depth).toBe(1);
  remote(key);
  t.step();
  expect([ui.depth, remote(key)]).toEqual([0, false]);
});

test('quick presses of a phone’s Back each close a screen', async () => {
  const { t, ui } = await stacked(3);
  t.back();
  t.back();
  t.step();
  expect(ui.depth).toBe(1);
});

test("Cordova's event is listened to only while something would take it", async () => {
  const { t, ui, menu } = await bootMenus();
  let listening = false;
  for (const method of ['addEventListener', 'removeEventListener'] as const) {
    jest.spyOn(document, method).mockImplementation((type) => {
      if (type === 'backbutton') listening = method === 'addEventListener';
    });
  }
  const after = (act) => (act(), t.step(), listening);
  expect(after(() => ui.push(menu('', { back: false })))).toBe(false);
  expect(after(() => ui.push(menu()))).toBe(true);
  // Cordova has replaced addEventListener since, and knows nothing of earlier listeners.
  listening = false;
  expect(after(() => document.dispatchEvent(new Event('deviceready')))).toBe(true);
  expect(after(() => ui.pop())).toBe(false);
});

test("Capacitor's call and event count as one press, in either order", async () => {
  const { t, ui } = await stacked(3);
  expect(t.inputSystem.systemBack()).toBe(true);
  t.back();
  t.back();
  expect(t.inputSystem.systemBack()).toBe(true);
  t.step();
  expect(ui.depth).toBe(1);
});

test('the echo of the Back that closed the last screen does not exit the app', async () => {
  const { t, ui } = await stacked(1);
  const now = jest.spyOn(performance, 'now').mockReturnValue(1000);
  t.back();
  t.step();
  now.mockReturnValue(1200);
  expect([ui.depth, t.inputSystem.systemBack()]).toEqual([0, true]);
  now.mockReturnValue(2000);
  expect(t.inputSystem.systemBack()).toBe(false);
});
