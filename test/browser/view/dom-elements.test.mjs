import { assert, assertNear, test } from '../support/index.mjs';

/** Each runs in the page, puts `element` somewhere, and returns how to show and hide it. */
const places = {
  'a screen': (element) => {
    const screen = scene.add.screen().add(element.setPosition(300, 200));
    return (shown) => void (screen.isActivated = shown);
  },
  'a container in a screen': (element) => {
    const screen = scene.add.screen().add(scene.add.container(300, 200, element));
    return (shown) => void (screen.isActivated = shown);
  },
  'a pinned container': (element) => {
    const box = scene.inputSystem.view.pin(
      scene.add.container(300, 200, element).setVisible(false),
    );
    return (shown) => void box.setVisible(shown);
  },
  "a kit menu's content": (element) => {
    const menu = PhaserInputSystemKit.createKit(scene).menu('Name');
    menu.content(element);
    return (shown) => void (menu.isActivated = shown);
  },
};

for (const [name, place] of Object.entries(places)) {
  test(
    `a DOM element in ${name} shows in place, and hides with it`,
    { rendering: true },
    async ({ open }) => {
      const page = await open({ entries: ['kit'], html: '<div id="game"></div>' });
      await page.boot(() => ({ parent: 'game', dom: { createContainer: true }, scene: {} }));
      await page.run((source) => {
        scene.cameras.main.setScroll(500, 500).setZoom(2);
        window.element = scene.add.dom(0, 0, 'div', 'width: 100px; height: 40px');
        window.show = eval(source)(element);
      }, `${place}`);
      const boxAfter = async (shown) => {
        await page.run((shown) => show(shown), shown);
        await page.advance(300);
        return page.run(() => {
          const { x, y, width, height } = element.node.getBoundingClientRect();
          return { x, y, width, height };
        });
      };

      assert.equal((await boxAfter(false)).width, 0);
      assertNear(
        await boxAfter(true),
        await page.run(() => ({ ...scene.inputSystem.view.bounds(element) })),
        1,
      );
      assert.equal((await boxAfter(false)).width, 0);
    },
  );
}

test('a DOM element hides while its screen is covered, removed or faded out', async ({ open }) => {
  const page = await open({ html: '<div id="game"></div>' });
  await page.boot(() => ({ parent: 'game', dom: { createContainer: true }, scene: {} }));
  await page.run(() => {
    window.ui = scene.inputSystem.ui;
    window.fields = [100, 300].map((x) => scene.add.dom(x, 100, 'input'));
    scene.add.screen({ mode: 'game', isActivated: true }).add(fields[0]);
    window.menu = scene.add.screen().add(fields[1]);
  });
  for (const [change, shown] of [
    [() => {}, [true, false]],
    [() => void ui.push(menu), [false, true]],
    [() => void (menu.enabled = false), [false, true]],
    [() => void ui.push(scene.add.screen({ modal: true })), [false, false]],
    [() => void ui.pop(), [false, true]],
    [() => void menu.removeFromDisplayList(), [true, false]],
    [() => void scene.cameras.main.fadeOut(1), [false, false]],
  ]) {
    await page.run(change);
    await page.step(3);
    assert.deepEqual(
      await page.run(() => fields.map((it) => it.node.offsetWidth > 0)),
      shown,
      `${change}`,
    );
  }
});
