import { bootHero } from '../support/hero.mjs';
import { assert, test } from '../support/index.mjs';

const portable = { portable: true };

test('each tap between two frames is one press, for polling too', portable, async ({ open }) => {
  const page = await bootHero(await open());
  await page.keys.press('Space');
  const stepAndRead = () =>
    page.step().then(() => page.run(() => [hero.jump.state, hero.jump.down]));
  assert.deepEqual(await stepAndRead(), ['press', true]);
  assert.deepEqual(await stepAndRead(), ['release', false]);
  assert.deepEqual(await page.events(), ['jump press', 'jump release']);

  await page.keys.press('Space');
  await page.keys.press('Space');
  assert.deepEqual(await page.events(), [
    'jump press',
    'jump release',
    'jump press',
    'jump release',
  ]);
});

// Firefox's WebDriver sends the two Shifts as one key.
for (const [name, first, second, flags] of [
  ['climb', 'KeyW', 'ArrowUp', portable],
  ['sprint', 'ShiftLeft', 'ShiftRight', {}],
]) {
  test(`an action is held until both ${first} and ${second} are up`, flags, async ({ open }) => {
    const page = await bootHero(await open());
    await page.keys.down(first);
    await page.keys.down(second);
    await page.keys.up(first);
    assert.deepEqual(await page.events(), [`${name} press`]);
    await page.keys.up(second);
    assert.deepEqual(await page.events(), [`${name} release`]);
  });
}

test('losing focus or the tab cancels once, and the next press works', async ({ open }) => {
  const page = await bootHero(await open());
  for (const [leave, comeBack] of [
    [page.blur, page.focus],
    [page.hide, page.show],
  ]) {
    await page.keys.down('Space');
    await page.step();
    await leave();
    assert.deepEqual(await page.events(), ['jump press', 'jump cancel']);
    await comeBack();
    await page.keys.up('Space');
    await page.keys.press('Space');
    assert.deepEqual(await page.events(), ['jump press', 'jump release']);
  }
});

test(
  'after a pause, a sleep or a restart, only movement is picked up',
  portable,
  async ({ open }) => {
    const page = await bootHero(await open());
    const change = (call) => page.run((call) => void game.scene[call]('play'), call);
    await page.keys.down('KeyD');
    for (const [stop, start] of [
      ['pause', 'resume'],
      ['sleep', 'wake'],
      ['stop', 'start'],
    ]) {
      await page.keys.down('KeyR');
      await page.keys.down('Space');
      await page.step();
      await change(stop);
      assert.deepEqual((await page.events()).sort(), [
        'jump cancel',
        'jump press',
        'reload cancel',
        'reload press',
      ]);
      await page.keys.up('KeyR');
      await change(start);
      await page.keys.repeat('Space', 2);
      assert.deepEqual(await page.move(), [1, 0]);
      assert.deepEqual(await page.run(() => [hero.jump.down, hero.reload.down]), [false, false]);
      await page.keys.up('Space');
      assert.deepEqual(await page.events(), []);
    }
  },
);

test('a key whose keyup Meta swallowed comes up with Meta', portable, async ({ open }) => {
  const page = await bootHero(await open());
  await page.keys.down('MetaLeft');
  await page.keys.down('KeyD');
  assert.deepEqual(await page.move(), [1, 0]);
  await page.keys.up('MetaLeft');
  assert.deepEqual(await page.move(), [0, 0]);
});

test('keys go by their place, whatever the layout prints on them', async ({ open }) => {
  const page = await bootHero(await open());
  await page.keys.down('KeyW', { key: 'z' });
  assert.deepEqual(await page.move(), [0, -1]);
});

test('text fields keep their keys', portable, async ({ open, browser }) => {
  const html = '<input><textarea></textarea><p contenteditable></p><div></div>';
  const page = await bootHero(await open({ html }));
  await page.run(() => {
    const root = document.querySelector('div').attachShadow({ mode: 'open' });
    root.innerHTML = '<input>';
    window.fields = [...document.querySelectorAll('input, textarea, p'), root.firstChild];
  });
  for (let i = 0; i < 4; i++) {
    await page.run((i) => fields[i].focus(), i);
    for (const code of ['KeyW', 'Space', 'KeyS']) await page.keys.press(code);
    assert.equal(await page.run((i) => fields[i].value ?? fields[i].textContent, i), 'w s');
  }
  await page.run(() => fields[3].blur());
  if (browser === 'chromium') await page.keys.press('KeyW', { key: 'Process', keyCode: 229 });
  assert.deepEqual(await page.events(), []);
});

test('a chord silences its plain key, even once Ctrl is up', portable, async ({ open }) => {
  const page = await bootHero(await open());
  await page.keys.down('ControlLeft');
  await page.keys.down('KeyS');
  await page.step();
  await page.keys.up('ControlLeft');
  await page.keys.repeat('KeyS');
  await page.step();
  await page.keys.up('KeyS');
  assert.deepEqual(await page.events(), ['save press', 'save release']);
});

test("only a live binding prevents a key's default, and Phaser still hears it", async ({
  open,
}) => {
  const page = await bootHero(await open({ html: '<body style="height: 5000px">' }));
  await page.run(() => {
    window.seen = [];
    window.space = scene.input.keyboard.addKey('SPACE', false);
    addEventListener('keydown', (event) => seen.push(event), true);
  });
  for (const chord of ['ControlLeft+KeyR', 'KeyR', 'KeyP']) await page.keys.press(chord);
  await page.keys.down('Space');
  await page.keys.repeat('Space');
  await page.step();
  assert.deepEqual(await page.run(() => [scrollY, space.isDown]), [0, true]);
  await page.run(() => void game.scene.pause('play'));
  await page.keys.press('KeyR');
  assert.deepEqual(await page.run(() => seen.map((it) => `${it.code} ${it.defaultPrevented}`)), [
    'ControlLeft false',
    'KeyR false',
    'KeyR true',
    'KeyP false',
    'Space true',
    'Space true',
    'KeyR false',
  ]);
});

test(
  'consume gives each press once, over frames with no fixed step or two',
  portable,
  async ({ open }) => {
    const page = await bootHero(await open());
    const frame = async (fixedSteps) => {
      await page.step();
      return page.run((length) => Array.from({ length }, () => hero.jump.consume()), fixedSteps);
    };
    for (let press = 0; press < 2; press++) {
      await page.keys.press('Space');
      assert.deepEqual(
        [await frame(0), await frame(2), await frame(1)],
        [[], [true, false], [false]],
      );
    }
  },
);

test('a listener that throws is reported, and the rest of the frame arrives', async ({ open }) => {
  const page = await bootHero(await open());
  await page.run(() => {
    hero.jump.on('press', () => {
      throw new Error('from the game');
    });
  });
  await page.keys.down('Space');
  await page.keys.down('KeyR');
  assert.deepEqual(await page.events(), ['jump press', 'reload press']);
  assert.match((await page.takeErrors()).join(), /^Error: from the game/);
});
