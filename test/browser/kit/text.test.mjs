import { assert, assertNear, test } from '../support/index.mjs';

async function start(open, options) {
  const html = '<div style="transform: translate(0); margin: 10px 0 0 5px" id="game"></div>';
  const page = await open({ entries: ['kit'], html, ...options });
  await page.boot(() => ({
    parent: 'game',
    scale: { mode: Phaser.Scale.FIT },
    scene: {
      create() {
        const { actionMap, button } = PhaserInputSystem;
        const map = actionMap('hero', { jump: button(['KeyW', 'Space', 'Enter']) });
        this.inputSystem.use(map).actions.jump.on('press', () => log.push('jump'));
        // Phaser prevents the default of these, which is to type them.
        this.input.keyboard.addKeys('W,SPACE');
        const menu = PhaserInputSystemKit.createKit(this).menu('Hero', { isActivated: true });
        window.row = menu.textField('Name', '', (name) => log.push(name), { maxLength: 8 });
        window.centreOf = (object) => {
          const { x, y, width, height } = this.inputSystem.view.bounds(object);
          return [x + width / 2, y + height / 2];
        };
      },
    },
  }));
  await page.step(2);
  return page;
}

const isOpen = (page) => page.run(() => !!document.querySelector('input'));

test(
  'keys type a name, and held keys do not go on to act',
  { portable: true },
  async ({ open }) => {
    const page = await start(open);
    await page.keys.down('Space');
    await page.step(2);
    await page.keys.repeat('Space', 3);
    await page.keys.up('Space');
    await page.tab.keyboard.type('wow w');
    // After a click beside the dialog, typing goes on.
    await page.mouse.click(5, 5);
    await page.step(2);
    await page.tab.keyboard.type('123456');
    await page.keys.down('Enter');
    await page.step(2);
    await page.keys.repeat('Enter', 3);
    await page.advance(600);
    await page.keys.up('Enter');
    await page.step(2);
    assert.deepEqual([await page.takeLog(), await isOpen(page)], [['wow w123'], false]);
  },
);

test('an IME and paste work, within the limit', async ({ open }) => {
  const page = await start(open);
  await page.keys.press('Enter');
  await page.step(2);
  await page.cdp.send('Input.imeSetComposition', {
    text: 'ゆうしゃ',
    selectionStart: 4,
    selectionEnd: 4,
  });
  await page.keys.press('Enter', { key: 'Enter', keyCode: 229 });
  await page.cdp.send('Input.insertText', { text: '勇者様' });
  for (const chord of ['KeyA', 'KeyC', 'KeyV', 'KeyV', 'KeyV'])
    await page.keys.press(`ControlLeft+${chord}`);
  await page.step(2);
  assert.equal(await isOpen(page), true);
  await page.keys.press('Enter');
  await page.step(2);
  assert.deepEqual(await page.takeLog(), ['勇者様勇者様勇者']);
});

test('a tap focuses the element inside its own event, over the box', async ({ open }) => {
  const page = await start(open, { width: 390, height: 844, touch: true });
  await page.run(() => addEventListener('focusin', () => log.push(window.during), true));
  await page.run(() => {
    addEventListener('touchend', () => (window.during = 'touchend'), true);
    scene.game.events.on('prestep', () => (window.during = 'step'));
  });
  await page.touch.tap(...(await page.run(() => centreOf(row))));
  assert.deepEqual(await page.takeLog(), ['touchend']);
  await page.step(2);
  const [element, box] = await page.run(() => {
    const { x, y, width, height } = document.activeElement.getBoundingClientRect();
    const canvas = game.canvas.getBoundingClientRect();
    const [left, top] = centreOf(scene.inputSystem.ui.top.list.find((it) => it.textInput));
    const scale = canvas.width / game.scale.width;
    return [
      [x + width / 2, y + height / 2],
      [canvas.x + left * scale, canvas.y + top * scale],
    ];
  });
  assertNear(element, box, 1);
});

for (const turned of ['canvas', 'parent']) {
  test(
    `the element lies on its box when CSS has turned the ${turned}`,
    { portable: true },
    async ({ open, phaser }) => {
      const page = await start(open);
      // Phaser 3 does not allow for a turned canvas, so there it is only made smaller.
      const isTurned = phaser === '4';
      await page.run(
        (turned, isTurned) => {
          game.scale.scaleMode = Phaser.Scale.NONE;
          // Phaser would not notice the canvas move when a scroll bar goes.
          document.documentElement.style.overflow = 'hidden';
          const element = turned === 'canvas' ? game.canvas : game.canvas.parentElement;
          element.style.transform = `scale(0.5) rotate(${isTurned ? 90 : 0}deg)`;
          game.scale.refresh();
        },
        turned,
        isTurned,
      );
      await page.keys.press('Enter');
      await page.step(2);
      const [element, box] = await page.run((isTurned) => {
        const { x, y, width, height } = document.activeElement.getBoundingClientRect();
        const canvas = game.canvas.getBoundingClientRect();
        const box = scene.inputSystem.ui.top.list.find((it) => it.textInput);
        const [across, down] = centreOf(box);
        const scale = Math.max(canvas.width, canvas.height) / game.scale.width;
        const centre = isTurned
          ? [canvas.right - down * scale, canvas.top + across * scale]
          : [canvas.left + across * scale, canvas.top + down * scale];
        return [
          [x + width / 2, y + height / 2, isTurned ? width : height],
          [...centre, scene.inputSystem.view.bounds(box).height * scale],
        ];
      }, isTurned);
      assertNear(element, box, 1);
    },
  );
}

test('a colour that CSS cannot read is named', async ({ open }) => {
  const page = await start(open);
  const make = (options) =>
    page.run((it) => void PhaserInputSystemKit.createKit(scene, it), options);
  await make({ theme: { accent: 'oklch(70% 0.1 200)', text: 'white' } });
  await assert.rejects(make({ theme: { accent: 'ff0000' } }), /"accent" must be a CSS colour/);
  const button = { texture: '__WHITE', textColor: '0xffffff' };
  await assert.rejects(make({ skin: { button } }), /"textColor" must be a CSS colour/);
});

test('a finger on the text as the dialog closes does not use up Phaser’s pointer', async ({
  open,
}) => {
  const page = await start(open, { touch: true });
  await page.keys.press('Enter');
  await page.step(2);
  const place = await page.run(() => {
    const { x, y, width, height } = document.querySelector('input').getBoundingClientRect();
    return [
      game.scale.transformX(x + width / 2 + scrollX),
      game.scale.transformY(y + height / 2 + scrollY),
    ];
  });
  const finger = await page.touch.start(...place);
  await page.keys.press('Escape');
  await page.step(2);
  await finger.end();
  await page.step(2);
  const held = await page.run(() => game.input.pointers.filter((it) => it.id && it.active).length);
  assert.deepEqual([await isOpen(page), held], [false, 0]);
});
