import { destroyGames } from 'phaser-input-system/testing';
import { bootMenus } from './menus';

afterEach(destroyGames);

async function paused() {
  const game = await bootMenus();
  const screen = game.menu('a', { pauses: 'game' });
  game.ui.push(screen);
  return { ...game, screen, sys: game.world.sys, scenes: game.t.game.scene };
}

test('pauses are counted, and last while their screen is covered', async () => {
  const { ui, menu, screen, world, sys } = await paused();
  ui.push(menu('b'));
  expect(sys.isPaused()).toBe(true);
  const last = menu('c', { pauses: [world] });
  ui.push(last);
  screen.close();
  expect(sys.isPaused()).toBe(true);
  last.close();
  expect(sys.isActive()).toBe(true);
});

test('the scene does not resume between one menu and the next', async () => {
  const { ui, menu, items, press, world, log } = await paused();
  world.events.on('resume', () => log.push('resume'));
  items.a.onConfirm = () => (ui.pop(), ui.push(menu('b', { pauses: 'game' })));
  expect([press('Enter'), log]).toEqual(['b', []]);
});

test('a scene that the game had paused is not resumed', async () => {
  const { ui, menu, world } = await bootMenus();
  world.sys.pause();
  ui.push(menu('a', { pauses: 'game' }));
  ui.pop();
  expect(world.sys.isPaused()).toBe(true);
});

test("a scene that the game resumes under the menu is the game's again", async () => {
  const { t, screen, sys } = await paused();
  sys.resume();
  t.step();
  expect(sys.isActive()).toBe(true);
  sys.pause();
  screen.close();
  expect(sys.isPaused()).toBe(true);
});

test.each(['stop', 'remove'])('closing does not undo a %s of the scene', async (how) => {
  const { t, screen, sys, scenes } = await paused();
  scenes[how]('game');
  t.step();
  screen.close();
  t.step();
  expect([sys.isActive(), sys.isPaused()]).toEqual([false, false]);
});

test('a scene that restarts under the menu gets no update until it closes', async () => {
  const { t, screen, world, sys, log } = await paused();
  world.events.on('update', () => log.push('update'));
  world.scene.restart();
  t.step(3);
  expect([sys.isPaused(), log]).toEqual([true, []]);
  screen.close();
  expect(sys.isActive()).toBe(true);
});

test('a scene that wakes under the menu is paused', async () => {
  const { t, ui, menu, world } = await bootMenus();
  const { sys } = world;
  sys.sleep();
  ui.push(menu('a', { pauses: 'game' }));
  sys.wake();
  t.step();
  expect(sys.isPaused()).toBe(true);
});

test('a screen that pauses its own scene keeps its items and bindings', async () => {
  const { t, ui, scene, menu, press, log } = await bootMenus();
  const screen = menu('a b', { pauses: true });
  screen.bind('KeyX', () => log.push('x'));
  ui.push(screen);
  press('ArrowDown', 'Enter', 'KeyX');
  t.touch.tap(100, 100);
  t.step();
  expect([scene.sys.isPaused(), log]).toEqual([true, ['b', 'x', 'a']]);
  press('Escape');
  expect(scene.sys.isActive()).toBe(true);
});

test("a menu lets go of the game while the menu's own scene sleeps", async () => {
  const { t, scene, sys, press, log } = await paused();
  scene.sys.sleep();
  press('Space');
  expect([sys.isActive(), log]).toEqual([true, ['jump']]);
  scene.sys.wake();
  t.step();
  expect([sys.isPaused(), press()]).toEqual([true, 'a']);
});
