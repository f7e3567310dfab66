import { assert, test } from '../support/index.mjs';

async function boot(open, options, screen = { isActivated: true }) {
  const page = await open(options);
  await page.boot(() => ({ scene: {} }));
  await page.run((screen) => {
    const menu = scene.add.screen(screen);
    for (const [row, name] of ['first', 'last'].entries())
      menu.item(scene.add.text(100, 100 + 50 * row, name), () => log.push(name));
    for (const [place, id] of [
      ['afterbegin', 'before'],
      ['beforeend', 'after'],
    ])
      if (window !== parent || document.getElementById('host'))
        parent.document.body.insertAdjacentHTML(place, `<button id="${id}">${id}</button>`);
  }, screen);
  await page.step();
  /** Presses each key, and returns what then has the focus, on the page or else in the menu. */
  async function visit(...keys) {
    const seen = [];
    for (const key of keys) {
      await page.keys.press(key);
      await page.step();
      seen.push(
        await page.run(() => parent.document.activeElement.id || scene.inputSystem.ui.focused.text),
      );
    }
    return seen.join(' ');
  }
  return { page, visit };
}

const BACK = 'ShiftLeft+Tab';
const hosts = { 'a page': { html: '<i id="host"></i>' }, 'an iframe': { iframe: true } };

for (const [name, options] of Object.entries(hosts)) {
  test(
    `in ${name}, Tab leaves a title menu at either end, and comes back`,
    { portable: true },
    async ({ open }) => {
      const { page, visit } = await boot(open, options);
      assert.equal(await visit('Tab', 'Tab', 'Enter', BACK, 'Enter'), 'last after after last last');
      assert.equal(await visit(BACK, BACK, 'Tab', 'Enter'), 'first before first first');
      assert.deepEqual(await page.takeLog(), ['last', 'first']);
    },
  );
}

test('Tab wraps in a game that is alone in its page', async ({ open }) => {
  const { visit } = await boot(open, {});
  assert.equal(await visit('Tab', 'Tab', BACK), 'last first last');
});

test('Tab wraps in a menu that Back closes', async ({ open }) => {
  const { visit } = await boot(open, hosts['a page'], { isActivated: true, back: true });
  assert.equal(await visit('Tab', 'Tab'), 'last first');
});
