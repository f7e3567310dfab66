/** @jest-environment node */
import { ScreenTree } from '../../../src/features/menus/screen-tree';
import { node, titles } from './layouts';

function pushed(...nodes) {
  const tree = new ScreenTree(() => {});
  for (const it of nodes) tree.push(it);
  return { tree, route: (player?) => titles([...tree.route(player).nodes]) };
}

test('a push hides the screen beneath, and a close brings it back', () => {
  const [a, b] = [node('a'), node('b')];
  const { tree, route } = pushed(a, b);
  expect([route(), a.active, a.shown]).toEqual([['b'], false, false]);
  tree.close(b);
  expect([route(), a.active, a.shown]).toEqual([['a'], true, true]);
});

test('a modal screen leaves only the screen just beneath it showing', () => {
  const nodes = [node('a'), node('b'), node('c', { modal: true })];
  expect(pushed(...nodes).route()).toEqual(['c']);
  expect(nodes.map((it) => it.shown)).toEqual([false, true, true]);
});

test('a screen can be closed from the middle of its stack', () => {
  const [a, b, c] = [node('a'), node('b'), node('c')];
  const { tree, route } = pushed(a, b, c);
  tree.close(b);
  expect(route()).toEqual(['c']);
  tree.close(c);
  expect(route()).toEqual(['a']);
});

test('roots go by layer, then by time, and each layer is a stack of its own', () => {
  const all = (title, layer) => node(title, { mode: 'all', layer });
  const nodes = [all('high', 'modal'), all('old', 'menu'), all('low', 5), all('new', 'menu')];
  expect(pushed(...nodes).route()).toEqual(['high', 'new', 'low']);
  expect(nodes.map((it) => it.drawIndex)).toEqual([3, 1, 0, 2]);
});

test.each(['menu', 99])('a HUD on the layer %s neither covers nor outranks a menu', (layer) => {
  const menu = node('menu', { mode: 'all' });
  const { tree, route } = pushed(menu, node('hud', { mode: 'game', layer }));
  expect(route()).toEqual(['menu', 'hud']);
  expect(tree.route().top).toBe(menu);
});

test('a menu that opens inside a HUD is routed and drawn above older menus', () => {
  const [hud, older] = [node('hud', { mode: 'game' }), node('older')];
  const { route } = pushed(hud, older, node('shop', { mode: 'menu' }, hud));
  expect(route()).toEqual(['shop', 'hud']);
  expect(hud.drawIndex).toBeGreaterThan(older.drawIndex);
});

test('a tree is routed from leaf to root, and its deepest screen decides the mode', () => {
  const root = node('root');
  const child = node('child', {}, root);
  const { tree, route } = pushed(root, child);
  expect(tree.route().blocker).toBe(child);
  tree.push(node('leaf', { mode: 'all' }, child));
  expect([route(), tree.route().blocker]).toEqual([['leaf', 'child', 'root'], undefined]);
});

test('a modal screen cuts off its ancestors, and their newer children too', () => {
  const root = node('root');
  const page = node('page', {}, root);
  const { tree, route } = pushed(root);
  tree.activate(page, false);
  tree.push(node('dialog', { modal: true }, page));
  tree.activate(node('ticker', {}, root), false);
  expect(route()).toEqual(['dialog']);
});

test('closing a screen closes what was pushed inside it, and keeps its pages', async () => {
  const root = node('root');
  const page = node('page', {}, root);
  const { tree } = pushed();
  const results = [tree.push(root), tree.push(node('dialog', {}, root))];
  tree.activate(page, false);
  tree.close(root, 'done');
  expect(await Promise.all(results)).toEqual(['done', undefined]);
  expect([titles(tree.open), page.active]).toEqual([['page'], false]);
});

test("a player's screen blocks that player alone", () => {
  const { tree, route } = pushed(node('one', { player: 1 }), node('two', { player: 2 }));
  expect([route(0), route(1), route(2), route()]).toEqual([[], ['one'], ['two'], []]);
  tree.push(node('shared'));
  expect([route(0), route(1)]).toEqual([['shared'], ['shared']]);
});

test('a screen whose scene sleeps steps aside, and only a HUD stops for a pause', () => {
  const [hud, a, b] = [node('hud', { mode: 'game' }), node('a', { mode: 'all' }), node('b')];
  const { tree, route } = pushed(hud, a, b);
  b.host.state = 'absent';
  tree.prepare();
  expect(route()).toEqual(['a', 'hud']);
  hud.host.state = a.host.state = 'paused';
  tree.prepare();
  expect(route()).toEqual(['a']);
});

test('pushing an open or a destroyed screen throws, and changes nothing', () => {
  const a = node('a');
  const { tree } = pushed(a, node('b'));
  expect(() => tree.push(a)).toThrow('"a" is already open');
  expect(() => tree.push(Object.assign(node('c'), { destroyed: true }))).toThrow('destroyed');
  expect(titles(tree.open)).toEqual(['a', 'b']);
});
