import { setTimeout as delay } from 'node:timers/promises';
import { assert, test } from '../support/index.mjs';
import { openPauseMenu } from './pause-menu.mjs';

/** Counts moves ahead of the plugin's own listener, so that a test can wait for them. */
function countMoves() {
  window.moves = { asked: 0, made: 0 };
  addEventListener('popstate', (event) => (moves.made += event.isTrusted), true);
  const go = history.go.bind(history);
  history.go = (delta) => (moves.asked++, go(delta));
}

async function untilSearchIs(tab, expected) {
  let search;
  for (let tries = 0; tries < 100 && search !== expected; tries++) {
    await delay(100);
    search = await tab.evaluate('location.search').catch(() => 'between pages');
  }
  assert.equal(search, expected);
}

async function openWithHistory(open, { depth = 0, before = countMoves, ...options } = {}) {
  const game = await openPauseMenu(open, { depth, before, linked: !options.iframe, ...options });
  const { page } = game;
  const start = await page.run(() => {
    history.replaceState({ host: 1 }, '');
    addEventListener('popstate', ({ state }) => (window.routed = [state?.host, location.hash]));
    scene.inputSystem.configure({ browserBack: true });
    return history.length;
  });

  async function settle() {
    for (let round = 0; round < 2; round++) {
      await page.step();
      await page.run(() => new Promise((done) => setTimeout(done, 5)));
      await page.waitFor(() => moves.made >= moves.asked);
    }
  }
  const view = async () => {
    await settle();
    return page.run(
      (from) => [ui.depth, history.length - from, history.state?.host ?? null, location.hash],
      start,
    );
  };
  await settle();
  return {
    ...game,
    /** Open screens, entries added, the page's state and its hash. */
    view,
    async back() {
      await page.run(() => history.go(-1));
      await page.waitFor(() => moves.made >= moves.asked);
      return view();
    },
    async assertBackLeaves() {
      // Puppeteer's own Back waits for a load, which a page that Firefox has cached never has.
      await page.run(() => void setTimeout(() => history.back()));
      await untilSearchIs(page.tab, '');
    },
  };
}

const withoutNavigationApi = `(${countMoves})(); Object.defineProperty(window, 'navigation', { value: undefined });`;

// The last number is how many entries two menus add.
for (const [where, before, two] of [
  ['', countMoves, 2],
  [', with no Navigation API', withoutNavigationApi, 1],
]) {
  test(
    `Back closes one screen each time, then leaves${where}`,
    { portable: true },
    async ({ open }) => {
      const { press, view, back, assertBackLeaves } = await openWithHistory(open, { before });
      await press('Escape', 'ArrowDown', 'ArrowDown', 'Enter');
      assert.deepEqual(await view(), [2, two, 1, '']);
      assert.deepEqual(await back(), [1, two, 1, '']);
      assert.deepEqual(await back(), [0, two, 1, '']);
      await assertBackLeaves();
    },
  );

  test(
    `what the page stores while a menu is open is kept${where}`,
    { portable: true },
    async ({ open }) => {
      const { page, press, view, back } = await openWithHistory(open, { depth: 2, before });
      await page.run(() => history.replaceState({ host: 2 }, '', '#two'));
      assert.deepEqual(await view(), [2, two, 2, '#two']);
      assert.deepEqual(await back(), [1, two, 2, '#two']);
      await page.run(() => history.replaceState({ host: 3 }, '', '#three'));
      await press('Escape');
      assert.deepEqual(await view(), [0, two, 3, '#three']);
      assert.deepEqual(await page.run(() => routed), [3, '#three']);
    },
  );

  test(`an entry that the page adds meanwhile is not undone${where}`, async ({ open }) => {
    const { page, press, view } = await openWithHistory(open, { depth: 1, before });
    await page.run(() => history.pushState({ host: 2 }, '', '#two'));
    assert.deepEqual(await view(), [1, 2, 2, '#two']);
    await press('Escape');
    assert.deepEqual(await view(), [0, 2, 2, '#two']);
  });

  test(`a menu that refuses Back is asked each time${where}`, async ({ open }) => {
    const { page, view, back } = await openWithHistory(open, { before });
    await page.run(() => void ui.push(menu(400, {}, { back: () => log.push('asked') > 2 })));
    await view();
    for (const depth of [1, 1, 0]) assert.deepEqual(await back(), [depth, 1, 1, '']);
  });

  test(
    `two Backs within one frame close two menus${where}`,
    { portable: true },
    async ({ open }) => {
      const { page, view, assertBackLeaves } = await openWithHistory(open, { depth: 2, before });
      for (let i = 0; i < 2; i++) {
        await page.run(() => history.go(-1));
        await page.waitFor(() => moves.made >= moves.asked);
      }
      assert.deepEqual(await view(), [0, two, 1, '']);
      await assertBackLeaves();
    },
  );

  for (const [how, leaveAndReturn] of Object.entries({
    'a reload': (page) => page.reload(),
    async 'a visit to another page'({ tab }) {
      await tab.goto(`${tab.url()}&other`);
      await tab.evaluate('void setTimeout(() => history.back())');
      await untilSearchIs(tab, '?linked');
    },
  })) {
    test(
      `after ${how} with menus open, no Back is wasted${where}`,
      { portable: true },
      async ({ open }) => {
        const { page, back, assertBackLeaves } = await openWithHistory(open, { depth: 2, before });
        await leaveAndReturn(page);
        await page.waitFor(() => document.readyState === 'complete');
        // The browser may have kept the page as it was, menus and all.
        if (await page.run(() => !!window.ui)) {
          assert.deepEqual([(await back())[0], (await back())[0]], [1, 0]);
        } else {
          await page.boot(() => ({
            scene: {
              create() {
                this.inputSystem.configure({ browserBack: true });
              },
            },
          }));
        }
        await assertBackLeaves();
      },
    );
  }
}

test(
  'after ten openings and closings, one Back still leaves',
  { portable: true },
  async ({ open }) => {
    const { press, view, assertBackLeaves } = await openWithHistory(open);
    for (let i = 0; i < 20; i++) {
      await press('Escape');
      if (i < 4) await view();
    }
    assert.deepEqual(await view(), [0, 1, 1, '']);
    await assertBackLeaves();
  },
);

test("Back undoes the page's change of hash first, then closes the menu", async ({ open }) => {
  const { page, view, back, assertBackLeaves } = await openWithHistory(open, { depth: 1 });
  await page.run(() => void (moves.asked++, (location.hash = 'news')));
  assert.deepEqual(await view(), [1, 2, null, '#news']);
  assert.deepEqual(await back(), [1, 2, 1, '']);
  assert.deepEqual(await back(), [0, 2, 1, '']);
  await assertBackLeaves();
});

test("a spent entry beneath the page's own costs no Back", async ({ open }) => {
  const { page, view, back, assertBackLeaves } = await openWithHistory(open);
  await page.run(() => void ui.push(screens.pause).then(() => history.pushState({ host: 2 }, '')));
  await view();
  await page.keys.press('Escape');
  assert.deepEqual(await view(), [0, 2, 2, '']);
  assert.deepEqual(await back(), [0, 2, 1, '']);
  await assertBackLeaves();
});

test('a menu that leaves for another page does not call off its own navigation', async ({
  open,
}) => {
  const { page } = await openWithHistory(open, { depth: 1 });
  const arrived = page.tab.waitForNavigation();
  await page.run(() => {
    ui.pop();
    location.search += '&quit';
    harness.step();
  });
  await arrived;
  assert.match(page.tab.url(), /quit/);
});

test('Backs that the browser joins into one move each close a screen', async ({ open }) => {
  const { page, view, back, assertBackLeaves } = await openWithHistory(open, { depth: 3 });
  await page.run(() => history.go(-2));
  await page.waitFor(() => moves.made >= moves.asked);
  assert.deepEqual(await view(), [1, 3, 1, '']);
  assert.deepEqual(await back(), [0, 3, 1, '']);
  await assertBackLeaves();
});

test('a submenu that Escape closed costs no Back', async ({ open }) => {
  const { press, back, assertBackLeaves } = await openWithHistory(open, { depth: 3 });
  await press('Escape', 'Escape');
  assert.deepEqual(await back(), [0, 3, 1, '']);
  await assertBackLeaves();
});

test('a game destroyed with a menu open takes its entry with it', async ({ open }) => {
  const { page, view, assertBackLeaves } = await openWithHistory(open, { depth: 1 });
  await page.run(() => {
    history.replaceState({ host: 2 }, '');
    game.destroy(true);
  });
  assert.deepEqual(await view(), [0, 1, 2, '']);
  await assertBackLeaves();
});

test('two games share the entries, and Back goes to the newer menu', async ({ open }) => {
  const { page, view, back, assertBackLeaves } = await openWithHistory(open, { depth: 1 });
  await page.run(() => {
    function create() {
      window.second = this.inputSystem.configure({ browserBack: true }).ui;
      second.push(this.add.screen());
    }
    const plugins = {
      scene: [{ key: 'InputSystem', plugin: InputSystemPlugin, mapping: 'inputSystem' }],
    };
    new Phaser.Game({
      type: Phaser.CANVAS,
      banner: false,
      audio: { noAudio: true },
      plugins,
      scene: { create },
    });
  });
  await page.stepUntil(() => window.second);
  await page.step(5);
  assert.deepEqual(await view(), [1, 2, 1, '']);
  assert.deepEqual([await back(), await page.run(() => second.depth)], [[1, 2, 1, ''], 0]);
  assert.deepEqual(await back(), [0, 2, 1, '']);
  await assertBackLeaves();
});

test("in an iframe Back closes a menu, and the host page's entries are left alone", async ({
  open,
}) => {
  const { page, press, view, back } = await openWithHistory(open, { depth: 2, iframe: true });
  assert.deepEqual(await back(), [1, 2, 1, '']);
  await page.run(() => parent.history.pushState('host', ''));
  await page.waitFor(() => history.length === parent.history.length);
  for (const depth of [0, 1, 0]) {
    await press('Escape');
    assert.deepEqual(await view(), [depth, 2, 1, '']);
  }
  assert.equal(await page.run(() => parent.history.state), 'host');
});

test(
  "in an iframe, an entry left beneath the host page's costs no Back",
  { portable: true },
  async ({ open }) => {
    const { page, press, view } = await openWithHistory(open, { iframe: true });
    await page.run(() => parent.history.pushState('first', ''));
    await press('Escape');
    await view();
    await page.run(() => parent.history.pushState('second', ''));
    await page.waitFor(() => history.length === parent.history.length);
    await press('Escape');
    await view();
    for (const state of ['first', null]) {
      await page.run(() => parent.history.back());
      await page.waitFor((it) => parent.history.state === it, state);
    }
  },
);
