import { createKit } from 'phaser-input-system/kit';
import { destroyGames } from 'phaser-input-system/testing';
import { bootMenus } from './menus';

afterEach(destroyGames);

const taps = {
  finger: (t, x, y) => t.touch.tap(x, y),
  mouse: (t, x, y) => t.mouse.click(x, y),
};

describe.each(Object.entries(taps))('a double tap by %s', (_name, tap) => {
  async function play() {
    const game = await bootMenus();
    const tapThenWait = (ms, x = 100, y = 100) => (tap(game.t, x, y), game.t.advance(ms));
    return { ...game, tapThenWait };
  }

  test('does not answer the dialog that it opened', async () => {
    const { t, scene, ui, log, tapThenWait } = await play();
    const kit = createKit(scene);
    const ask = () => kit.confirm('Delete the save?', { danger: true, yes: 'Delete' });
    ask();
    t.advance(400);
    const answer = ui.top.scene.inputSystem.view.bounds(findText(ui.top, 'Delete'));
    const [x, y] = [answer.x + answer.width / 2, answer.y + answer.height / 2];
    ui.pop();
    const menu = scene.add.screen();
    menu.item(scene.add.rectangle(x, y, 100, 40), async () => log.push(await ask()));
    ui.push(menu);
    t.advance(400);

    tapThenWait(133, x, y);
    tapThenWait(400, x, y);
    expect([ui.depth, log]).toEqual([2, []]);

    tapThenWait(17, x, y);
    await new Promise((resolve) => setTimeout(resolve));
    expect(log).toEqual([true]);
  });

  test('does not reach the menu, or the game, that it uncovered', async () => {
    const { ui, log, items, menu, tapThenWait } = await play();
    ui.push(menu('lower'));
    ui.push(menu('upper'));
    items.upper.onConfirm = items.lower.onConfirm = () => ui.pop();

    for (const depth of [1, 0]) {
      tapThenWait(133);
      tapThenWait(400);
      expect([ui.depth, log]).toEqual([depth, []]);
    }
    tapThenWait(17);
    expect(log).toEqual(['fire']);
  });

  test('counts twice on an item that stays, and a quick tap elsewhere counts too', async () => {
    const { ui, log, items, menu, tapThenWait } = await play();
    const next = menu('a b c');
    ui.push(menu('more open'));
    items.open.onConfirm = () => ui.push(next);

    tapThenWait(50);
    tapThenWait(50);
    tapThenWait(50, 100, 150);
    tapThenWait(50, 100, 200);
    expect(log).toEqual(['more', 'more', 'c']);
  });
});

const findText = (object, text) =>
  object.label === text ? object : object.list?.map((it) => findText(it, text)).find(Boolean);

describe('a double tap within one menu', () => {
  /** Taps a row twice. Each confirm makes the row afresh, with the words that `next` gives. */
  async function rebuilt(next, options = {}) {
    const { t, scene, log } = await bootMenus();
    const screen = scene.add.screen({ isActivated: true, ...options });
    const fill = (words) =>
      screen.removeAll(true).item(scene.add.text(50, 80, words).setFixedSize(100, 40), () => {
        log.push(words);
        fill(next);
      });
    fill('Buy');
    for (const ms of [133, 400]) {
      t.touch.tap(100, 100);
      t.advance(ms);
    }
    t.touch.tap(100, 100);
    return log;
  }

  test('does not choose the item that took the place of the first', async () => {
    expect(await rebuilt('Delete')).toEqual(['Buy', 'Delete']);
  });

  test('counts twice on a button that is made afresh, and in a HUD', async () => {
    expect(await rebuilt('Buy')).toEqual(['Buy', 'Buy', 'Buy']);
    expect(await rebuilt('Sell', { mode: 'game' })).toEqual(['Buy', 'Sell', 'Sell']);
  });

  test('counts on each of two neighbours', async () => {
    const { t, scene, log } = await bootMenus();
    const screen = scene.add.screen({ isActivated: true });
    for (const [name, y] of Object.entries({ a: 80, b: 100 })) {
      const row = scene.add.text(50, y, name).setFixedSize(100, 20);
      screen.item(row, () => (log.push(name), row.destroy()));
    }
    for (const y of [95, 105]) t.touch.tap(100, y);
    expect(log).toEqual(['a', 'b']);
  });
});

test('a double tap does not reach a HUD that took the place of another', async () => {
  const { t, menu, items, log } = await bootMenus();
  const first = menu('next', { mode: 'game', isActivated: true });
  const second = menu('delete', { mode: 'game' });
  items.delete.object.label = 'Delete';
  items.next.onConfirm = () => (first.close(), second.activate());
  for (const ms of [133, 400, 0]) {
    t.touch.tap(100, 100);
    t.advance(ms);
  }
  expect(log).toEqual(['delete']);
});

test('a hand that comes to rest on the screen between two taps changes nothing', async () => {
  const { t, ui, menu, items, log } = await bootMenus();
  ui.push(menu('open'));
  items.open.onConfirm = () => ui.push(menu('delete'));
  t.touch.tap(100, 100);
  t.advance(50);
  t.touch.start(10, 590);
  t.advance(50);
  t.touch.tap(100, 100);
  t.advance(400);
  expect(log).toEqual([]);
  t.touch.tap(100, 100);
  expect(log).toEqual(['delete']);
});
