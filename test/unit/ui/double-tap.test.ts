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
