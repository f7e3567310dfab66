import { assert, test } from './support/index.mjs';

const KEY = 'game.bindings';

/** A controls screen whose one row captures `jump`. It opens at once. */
function controlsGame() {
  return {
    scene: {
      create() {
        const { actionMap, button } = PhaserInputSystem;
        const input = (window.input = this.inputSystem);
        input.configure({ storageKey: 'game.bindings' });
        window.told = [];
        input.on('bindingsproblem', ({ message }) => told.push(message));
        const map = actionMap('hero', {
          jump: button(['Space', 'Pad.South']),
          fire: button(['KeyF', 'Pad.RT']),
        });
        const hero = input.use(map).actions;
        for (const name of ['jump', 'fire']) hero[name].on('press', () => log.push(name));
        window.controls = this.add.screen();
        controls.item(this.add.rectangle(400, 300, 200, 50), async () => {
          const { status, binding = '-', conflicts } = await input.bindings.capture(hero.jump);
          log.push([status, binding, ...conflicts.map(({ action }) => action.id)].join(' '));
        });
        input.ui.push(controls);
      },
    },
  };
}

async function start(open, options) {
  const page = await open(options);
  await page.boot(controlsGame);
  await page.step();
  return page;
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keys.press(key);
    await page.step(2);
  }
}

async function tap(page, pad, ...buttons) {
  for (const button of buttons) {
    await pad.press(button);
    await page.step();
    await pad.release(button);
    await page.step();
  }
}

async function restart(page) {
  await page.reload();
  await page.boot(controlsGame);
  await page.step();
}

const jumpOf = (page) => page.run(() => input.bindings.get('hero.jump'));

test('the Enter that starts a capture is not bound', { portable: true }, async ({ open }) => {
  const page = await start(open);
  await page.keys.down('Enter');
  await page.step(2);
  await page.keys.repeat('Enter', 3);
  await page.step(2);
  await page.keys.up('Enter');
  await page.step(2);
  assert.deepEqual(await page.takeLog(), []);

  await press(page, 'Enter', 'KeyJ');
  assert.deepEqual(await page.takeLog(), ['bound Enter']);
});

test('a click starts a capture, a double click does not answer it, and a later click does', async ({
  open,
}) => {
  const page = await start(open);
  for (const [wait, expected] of [
    [0, []],
    [100, []],
    [600, ['bound Mouse.Left']],
  ]) {
    await page.advance(wait);
    await page.mouse.click(400, 300);
    await page.step(2);
    assert.deepEqual(await page.takeLog(), expected);
  }
  await press(page, 'KeyJ');
  assert.deepEqual(await page.takeLog(), []);
});

test('in a capture, no kind of Back closes the screen', { portable: true }, async ({ open }) => {
  const page = await start(open);
  await tap(page, await page.connectPad(), 'South', 'East');
  await press(page, 'Enter', 'Escape');
  assert.deepEqual(await page.takeLog(), ['bound Pad.East', 'cancelled -']);
  assert.equal(await page.run(() => input.ui.depth), 1);

  await page.advance(500);
  await press(page, 'Escape');
  assert.equal(await page.run(() => input.ui.depth), 0);
});

test('a conflict is reported and swapped, alike for keys and pads', async ({ open }) => {
  const page = await start(open);
  await press(page, 'Enter', 'KeyF');
  await tap(page, await page.connectPad(), 'South', 'RT');
  assert.deepEqual(await page.takeLog(), ['bound KeyF hero.fire', 'bound Pad.RT hero.fire']);
  assert.deepEqual(await page.run(() => input.bindings.get('hero.fire')), ['Space', 'Pad.South']);
});

test(
  'keys and pad buttons are still bound after a reload',
  { portable: true },
  async ({ open }) => {
    const page = await start(open);
    await press(page, 'Enter', 'KeyJ');
    await tap(page, await page.connectPad(), 'South', 'North');

    await restart(page);
    await page.run(() => controls.close());
    await press(page, 'Space', 'KeyJ');
    await tap(page, await page.connectPad(), 'South', 'North');
    assert.deepEqual([await page.takeLog(), await page.run(() => told)], [['jump', 'jump'], []]);
  },
);

test('unreadable saved bindings give defaults and a message, and stay', async ({ open }) => {
  const page = await start(open);
  const cases = [
    ['{"version":1,"bindings":{"hero":{"jump":["Ke', /cut short/],
    ['jump = KeyK', /not JSON/],
    ['{"version":3,"bindings":{"hero":{"jump":["KeyK"]}}}', /version 3 is newer/],
    [
      '{"version":1,"bindings":{"hero":{"fly":["KeyK"]}}}',
      /Unknown action "fly"/,
      '"fly": ["KeyK"]',
    ],
  ];
  for (const [text, cause, survivor = text] of cases) {
    await page.run(
      (key, text) => (localStorage.clear(), localStorage.setItem(key, text)),
      KEY,
      text,
    );
    await restart(page);
    assert.match((await page.run(() => told)).join(), cause);
    assert.deepEqual(await jumpOf(page), ['Space', 'Pad.South']);

    await press(page, 'Enter', 'KeyJ');
    assert.deepEqual(await jumpOf(page), ['KeyJ', 'Pad.South']);
    assert.ok((await page.run((key) => localStorage.getItem(key), KEY)).includes(survivor));
  }
});

async function assertRebindsUnsaved(page, cause) {
  await press(page, 'Enter', 'KeyJ', 'Escape', 'KeyJ');
  assert.deepEqual(await page.takeLog(), ['bound KeyJ', 'jump']);
  assert.match((await page.run(() => told)).join(), cause);
}

test('with localStorage denied, rebinding works and the game is told', async ({ open }) => {
  const before = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  await assertRebindsUnsaved(await start(open, { before }), /could not be read \(SecurityError/);
});

test('with localStorage full, rebinding works and the game is told', async ({ open }) => {
  const page = await start(open);
  await page.run(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(count++, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await assertRebindsUnsaved(page, /could not be written \(QuotaExceededError/);
});

test('a tap and a hold on one key never both fire, at any frame rate', async ({ open }) => {
  const page = await open();
  await page.boot(() => ({
    scene: {
      create() {
        const { actionMap, button } = PhaserInputSystem;
        const map = actionMap('hero', {
          tap: button('KeyE', { tap: 200 }),
          hold: button('KeyE', { hold: 400 }),
        });
        for (const [name, action] of Object.entries(this.inputSystem.use(map).actions)) {
          action.on('press', () => log.push(name));
        }
      },
    },
  }));
  for (const hz of [30, 60, 144]) {
    for (const [expected, ms] of Object.entries({ tap: 100, hold: 600 })) {
      await page.keys.down('KeyE');
      await page.advance(ms, hz);
      await page.keys.up('KeyE');
      await page.advance(500, hz);
      assert.deepEqual(await page.takeLog(), [expected], `${ms} ms at ${hz} Hz`);
    }
  }
});
