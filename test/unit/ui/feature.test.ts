import { Screen, createInputSystem, menuControls, menusFeature } from 'phaser-input-system';
import { createKit } from 'phaser-input-system/kit';
import { bootGame, destroyGames } from 'phaser-input-system/testing';
import { bootMenus } from './menus';

afterEach(destroyGames);

describe('with no other feature', () => {
  async function boot() {
    const plugin = createInputSystem(menusFeature);
    const t = await bootGame({
      plugins: { scene: [{ key: 'InputSystem', plugin, mapping: 'inputSystem' }] },
    });
    return { t, scene: t.scene as any, ui: t.inputSystem.ui };
  }

  test('a menu takes keys and clicks, lists its Back, and closes', async () => {
    const { t, scene, ui } = await boot();
    const log: number[] = [];
    const menu = scene.add.screen();
    for (const y of [100, 200]) menu.item(scene.add.rectangle(100, y, 80, 40), () => log.push(y));
    menu.bind(menuControls.actions.back, () => menu.close(), { label: 'Leave' });
    ui.push(menu);
    expect(ui.actionBar().map((it) => `${it.prompt.label} ${it.label}`)).toEqual(['Esc Leave']);

    t.keys.press('ArrowDown');
    t.keys.press('Enter');
    t.mouse.click(100, 100);
    t.keys.press('Escape');
    t.step();
    expect([log, ui.depth]).toEqual([[200, 100], 0]);
  });

  test('a control or a player of a missing feature names that feature', async () => {
    const { scene, ui } = await boot();
    expect(() => ui.bind('Gesture.Tap', () => {})).toThrow('needs gesturesFeature');
    expect(() => scene.add.screen().bind('System.Back', () => {})).toThrow('systemBackFeature');
    expect(() => scene.add.screen({ player: 1 })).toThrow('needs playersFeature');
  });

  test('Phaser is not patched until the first screen', async () => {
    const { t, scene, ui } = await boot();
    ui.bind('KeyF', () => {});
    t.step();
    expect(Object.hasOwn(t.game.input, 'hitTest')).toBe(false);
    scene.add.screen();
    expect(Object.hasOwn(t.game.input, 'hitTest')).toBe(true);
  });
});

test('a misspelt event of ui throws, with a suggestion', async () => {
  const { ui } = await bootMenus();
  expect(() => ui.on('chnge', () => {})).toThrow('"change"');
});

test("a subclass's own members cannot replace a screen's internals", async () => {
  const { scene, ui, press } = await bootMenus();
  class Shop extends Screen {}
  const shop = scene.add.existing(new Shop(scene));
  for (const name of ['node', 'host', 'follow', 'goBack', 'presence', 'adopt', 'end', 'tick'])
    shop[name] = () => {};
  ui.push(shop);
  expect(ui.top).toBe(shop);
  press('Escape');
  expect(shop.isOpen).toBe(false);
});

describe("callbacks run inside the browser's event", () => {
  const acts = {
    keydown: (t) => t.keys.press('Enter'),
    mouseup: (t, x, y) => t.mouse.click(x, y),
    touchend: (t, x, y) => t.touch.tap(x, y),
  };

  test.each(Object.entries(acts))('of an item and a kit button, for %s', async (type, act) => {
    const { t, scene, ui, log, items, menu } = await bootMenus();
    const note = () => log.push(window.event!.type);
    ui.push(menu('copy'));
    items.copy.onConfirm = note;
    act(t, 100, 100);

    const kitMenu = createKit(scene).menu('Links');
    const button = kitMenu.button('Privacy', note);
    kitMenu.open();
    t.advance(400);
    const box = scene.inputSystem.view.bounds(button);
    act(t, box.x + box.width / 2, box.y + box.height / 2);
    expect(log).toEqual([type, type]);
  });

  test('of a binding, for a key, a click and a tap', async () => {
    const { t, ui, menu } = await bootMenus();
    const log: string[] = [];
    const screen = menu('', { mode: 'all' });
    screen.bind(['KeyC', 'Gesture.Tap'], () => log.push(window.event!.type));
    ui.push(screen);
    t.keys.press('KeyC');
    t.mouse.click(400, 400);
    t.advance(400);
    t.touch.tap(400, 400);
    expect(log).toEqual(['keydown', 'mouseup', 'touchend']);
  });
});

test('a HUD hears at once, and among many the newest is on top and takes a key first', async () => {
  const { t, log, menu } = await bootMenus();
  const huds = ['old', 'new', 'newest'].map((name) => {
    const hud = menu('', { mode: 'game' });
    hud.bind('KeyH', () => log.push(name));
    return hud;
  });
  for (const hud of huds) hud.activate();
  t.keys.press('KeyH');
  huds[2].close();
  t.keys.press('KeyH');
  t.step();
  expect(log).toEqual(['newest', 'new']);
  expect(huds[1].depth).toBeGreaterThan(huds[0].depth);
});
