import { destroyGames } from 'phaser-input-system/testing';
import { bootMenus, uncaughtIn } from './menus';

afterEach(destroyGames);

test('a screen is hidden until pushed, gives its result, and can be pushed again', async () => {
  const { ui, menu, press } = await bootMenus();
  const screen = menu('a');
  expect(screen.visible).toBe(false);
  const first = ui.push(screen);
  expect([screen.visible, screen.isActivated, ui.top === screen, ui.depth]).toEqual([
    true,
    true,
    true,
    1,
  ]);
  screen.close('yes');
  const second = ui.push(screen);
  ui.pop(2);
  const third = ui.push(screen);
  press('Escape');
  expect(await Promise.all([first, second, third])).toEqual(['yes', 2, undefined]);
  expect([screen.visible, ui.depth, ui.pop(), ui.back()]).toEqual([false, 0, undefined, false]);
});

test('a screen tells of opening, being covered and closing, in order', async () => {
  const { ui, menu, log } = await bootMenus();
  const screen = menu();
  for (const event of ['open', 'activate', 'deactivate']) screen.on(event, () => log.push(event));
  screen.on('close', (result) => log.push(`close ${result}`));
  ui.push(screen);
  ui.push(menu());
  ui.pop();
  screen.close(7).close(8);
  expect(log.join()).toBe('open,activate,deactivate,activate,deactivate,close 7');
});

test('a screen activated on creation ignores Back, and lies beneath what is pushed', async () => {
  const { ui, menu, press } = await bootMenus();
  const title = menu('play', { isActivated: true });
  ui.push(menu('sound'));
  expect([title.visible, press()]).toEqual([false, 'sound']);
  expect([press('Escape', 'Escape'), title.visible]).toEqual(['play', true]);
});

test('activation leaves visibility alone when told to', async () => {
  const { ui, menu } = await bootMenus();
  const screen = menu('a', { autoVisible: false });
  ui.push(screen);
  ui.pop();
  expect(screen.visible).toBe(true);
});

test('a screen that the game hides takes no input until it is shown again', async () => {
  const { t, ui, menu, press, log } = await bootMenus();
  const screen = menu('a b');
  screen.bind('KeyX', () => log.push('x'));
  ui.push(screen);
  press('ArrowDown');
  screen.setVisible(false);
  press('KeyX', 'Space');
  screen.setVisible(true);
  t.step();
  press('KeyX', 'Space');
  expect(log).toEqual(['jump', 'x', 'b']);
});

test('the screens of all scenes share one stack, and layers have their own', async () => {
  const { ui, world, menu, press } = await bootMenus();
  ui.push(menu('alert'), { layer: 'modal' });
  ui.push(menu('first'));
  world.inputSystem.ui.push(menu('second', {}, { within: world }));
  expect([press(), press('Escape'), press('Escape')]).toEqual(['alert', 'second', 'first']);
});

test('a screen holds a stack of its own, which Back unwinds first', async () => {
  const { ui, menu, press } = await bootMenus();
  const shop = menu('buy sell');
  ui.push(shop);
  press('ArrowDown');
  shop.push(menu('sword', {}, { x: 300 }));
  const sure = shop.push(menu('yes no', { modal: true }, { x: 500 }));
  expect([ui.depth, shop.visible, press('ArrowLeft')]).toEqual([3, true, 'yes']);
  expect([press('Escape'), press('Escape'), press('Escape')]).toEqual(['sword', 'sell', undefined]);
  expect(await sure).toBeUndefined();
});

test('tabs turn by key and by pad, remember their focus, and are no step of Back', async () => {
  const { t, ui, menu, press, tapPad, log } = await bootMenus();
  const settings = menu();
  settings.on('tabchange', (index) => log.push(index));
  const pages = [menu('a1 a2'), menu('b1 b2'), menu('c1')];
  const tabs = settings.tabs(pages);
  ui.push(settings);
  expect([press('ArrowDown', 'KeyE'), press('KeyQ'), press('KeyQ')]).toEqual(['b1', 'a2', 'c1']);
  tapPad(t.connectPad(), 'RB');
  expect([tabs.index, log, ui.depth]).toEqual([0, [0, 1, 0, 2, 0], 1]);
  expect(pages.map((page) => page.visible)).toEqual([true, false, false]);
  press('KeyE', 'ArrowDown', 'KeyQ', 'Escape');
  ui.push(settings);
  expect([press(), press('KeyE')]).toEqual(['a1', 'b1']);
});

test('a header that turns the page keeps the focus', async () => {
  const { ui, menu, items, press } = await bootMenus();
  const settings = menu('audio video');
  const tabs = settings.tabs([menu('a', {}, { x: 300 }), menu('v', {}, { x: 300 })]);
  items.video.object.on('focus', () => tabs.select(1));
  ui.push(settings);
  expect([press('ArrowLeft', 'ArrowDown'), press('ArrowRight')]).toEqual(['video', 'v']);
});

test('a menu stays the top screen while one of its items is being carried', async () => {
  const { ui, scene, menu, press } = await bootMenus();
  const slot = scene.add.dragArea(100, 100, 64, 64);
  const gem = scene.add.dragItem(0, 0, scene.add.rectangle(0, 0, 48, 48));
  const bag = menu().add(slot.add(gem));
  ui.push(bag);
  press('Enter');
  expect([!!gem.operation, ui.top === bag, ui.depth]).toEqual([true, true, 1]);
  ui.pop();
  press('KeyX');
  expect([!!gem.operation, ui.depth]).toEqual([false, 0]);
});

test('Back can be refused, or vetoed', async () => {
  const { ui, menu, press } = await bootMenus();
  let saved = false;
  ui.push(menu('stays', { back: false }));
  ui.push(menu('form', { back: () => saved }));
  expect(press('Escape')).toBe('form');
  saved = true;
  expect([press('Escape'), press('Escape'), ui.back()]).toEqual(['stays', 'stays', false]);
});

test('a mistake throws, names its cause, and leaves the stack as it was', async () => {
  const { ui, scene, menu, press } = await bootMenus();
  const [under, top, gone] = [menu('a', { title: 'Under' }), menu('b'), menu()];
  const page = menu();
  const tabs = top.tabs([menu(), page]);
  gone.destroy();
  page.destroy();
  ui.push(under);
  ui.push(top);
  expect(() => ui.push(under)).toThrow('"Under" is already open');
  expect(() => top.push(under)).toThrow('is already open');
  expect(() => ui.push(gone)).toThrow('has been destroyed');
  expect(() => gone.bind('KeyX', () => {})).toThrow('has been destroyed');
  expect(() => ui.push(scene.add.container())).toThrow('this.add.screen()');
  expect(() => top.push({})).toThrow('this.add.screen()');
  expect(() => ui.push(menu('', { pauses: 'gaem' }))).toThrow('Did you mean "game"');
  expect(() => ui.push(menu(), { layer: 'top' })).toThrow('"layer" must be');
  expect(() => menu('', { pauses: 5 })).toThrow('"pauses" must be');
  expect(() => menu('', { modall: true })).toThrow('Did you mean "modal"');
  expect(() => top.bind('Spcae', () => {})).toThrow('Space');
  expect(() => top.item(undefined)).toThrow('GameObject');
  expect(() => tabs.select(2)).toThrow('from 0 to 1');
  expect(() => tabs.select(1)).toThrow('has been destroyed');
  expect([ui.depth, tabs.index, press(), under.parentContainer]).toEqual([2, 0, 'b', null]);
});

test('a callback can close one screen and push another, and the press goes no further', async () => {
  const { ui, menu, items, press, log } = await bootMenus();
  ui.push(menu('next'));
  items.next.onConfirm = () => (ui.pop(), ui.push(menu('other')));
  expect([press('Space'), ui.depth, log]).toEqual(['other', 1, []]);
});

test('a screen destroyed by its own callback still tells of its result', async () => {
  const { ui, menu, items, press, log } = await bootMenus();
  ui.push(menu('under'));
  const dialog = menu('ok').on('close', (result) => log.push(result));
  const result = ui.push(dialog);
  items.ok.onConfirm = () => dialog.close('ok').destroy();
  expect([press('Enter'), log, await result]).toEqual(['under', ['ok'], 'ok']);
});

test('a screen that destroys itself on closing survives its scene stopping', async () => {
  const { t, ui, world, menu } = await bootMenus();
  const dialog = menu('ok').once('close', () => dialog.destroy());
  const result = ui.push(dialog);
  t.game.scene.stop('menus');
  expect([await result, world.inputSystem.ui.depth]).toEqual([undefined, 0]);
});

test("a callback can restart its screen's scene, which ends that scene's bindings", async () => {
  const { t, ui, scene, world, menu, items, press, log } = await bootMenus();
  ui.bind('KeyX', () => log.push('x'));
  ui.intercept(() => void log.push('hook'));
  ui.push(menu('retry', { pauses: 'game' }));
  items.retry.onConfirm = () => scene.scene.restart();
  press('Space', 'KeyX', 'Space');
  t.step();
  expect([log, world.sys.isActive()]).toEqual([['hook', 'jump'], true]);
});

test('callbacks that throw are reported, and the rest of the frame is delivered', async () => {
  const { t, ui, world, menu, items } = await bootMenus();
  const fail = (message) => () => {
    throw new Error(message);
  };
  const screen = menu('a b', { back: fail('back'), pauses: 'game' }).on('close', fail('close'));
  screen.bind('KeyX', fail('binding'));
  items.a.onConfirm = fail('confirm');
  items.a.options.onNavigate = fail('navigate');
  items.b.object.on('focus', fail('focus'));
  world.events.on('resume', fail('resume'));
  ui.push(screen);
  const errors = uncaughtIn(() => {
    for (const key of ['KeyX', 'Enter', 'ArrowDown', 'Escape']) t.keys.press(key);
    t.step();
  });
  expect(errors.join()).toBe('binding,confirm,navigate,focus,back,close,resume');
  expect([ui.depth, world.sys.isActive()]).toEqual([0, true]);
});

test('confirm and Back in one poll of a pad do not act on a closed screen', async () => {
  const { t, ui, menu, log } = await bootMenus();
  const pad = t.connectPad();
  ui.push(menu('quit'));
  t.step();
  pad.press('South');
  pad.press('East');
  t.step();
  expect([ui.depth, log]).toEqual([0, []]);
});

test('a screen that is activated covers nothing, and Back closes it', async () => {
  const { ui, menu, press } = await bootMenus();
  const [bag, chest] = [menu('coin'), menu('gem', {}, { x: 400 })];
  ui.push(bag);
  chest.activate().activate();
  expect([bag.visible, bag.isActivated, ui.top === chest, ui.depth]).toEqual([true, true, true, 2]);
  expect([press('Escape'), chest.isOpen]).toEqual(['coin', false]);
  chest.isActivated = true;
  expect([press(), chest.deactivate().visible, press()]).toEqual(['gem', false, 'coin']);
  bag.isActivated = false;
  expect(ui.depth).toBe(0);
});
