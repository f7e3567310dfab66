// The game among a page's other controls, and in an iframe.
import { bootHero } from '../support/hero.mjs';
import { assert, test } from '../support/index.mjs';

const portable = { portable: true };
const JUMP = ['jump press', 'jump release'];

const html = `
  <div style="position: absolute; top: 0; left: 0">
    <button id="first" style="width: 100px; height: 40px" onclick="log.push('clicked')">First</button>
    <input id="volume" type="range" value="50">
    <input id="field">
  </div>
  <dialog id="dialog">
    <button onclick="log.push('clicked')">OK</button> <input id="level" type="range" value="50">
  </dialog>`;

async function press(page, ...keys) {
  for (const key of keys) await page.keys.press(key);
  return page.events();
}

test('a modal dialog has the keys until it closes', portable, async ({ open }) => {
  const page = await bootHero(await open({ html }));
  await page.run(() => {
    scene.inputSystem.ui.bind('Escape', () => log.push('pause'));
    dialog.showModal();
  });
  assert.deepEqual(await press(page, 'Space', 'Tab', 'ArrowUp'), ['clicked']);
  assert.equal(await page.run(() => level.value), '51');
  await page.run(() => document.activeElement.blur());
  assert.deepEqual(await press(page, 'Escape'), []);
  await page.waitFor(() => !dialog.open);
  assert.deepEqual(await press(page, 'Space'), JUMP);
});

test('a modal dialog around the canvas leaves the game its keys', async ({ open }) => {
  const page = await bootHero(await open({ html }));
  await page.run(() => {
    dialog.replaceChildren(game.canvas);
    dialog.showModal();
  });
  assert.deepEqual(await press(page, 'Space'), JUMP);
});

test('a control has the keys after Tab, and not after a click', portable, async ({ open }) => {
  const page = await bootHero(await open({ html }));
  assert.deepEqual(await press(page, 'Tab', 'Space', 'Tab', 'ArrowUp'), ['clicked']);
  assert.equal(await page.run(() => volume.value), '51');
  await page.mouse.click(50, 20);
  assert.deepEqual(await page.events(), ['clicked']);
  for (let i = 0; i < 2; i++) assert.deepEqual(await press(page, 'Space'), JUMP);
});

test('a game that binds Tab does not keep it from a control reached by Tab', async ({ open }) => {
  const page = await bootHero(await open({ html }));
  await press(page, 'Tab');
  await page.run(() => void scene.inputSystem.ui.bind('Tab', () => log.push('map')));
  assert.deepEqual(await press(page, 'Tab'), []);
  assert.equal(await page.run(() => document.activeElement.id), 'volume');
});

test('an element that a feature has adopted leaves the game its keys', async ({ open }) => {
  const page = await bootHero(await open({ html }));
  await page.run(() => {
    scene.inputSystem.devices.adopt(dialog);
    dialog.showModal();
  });
  assert.deepEqual(await press(page, 'Space'), JUMP);
});

test('a click or a tap on the game takes the keys from a text field', async ({ open }) => {
  const page = await bootHero(await open({ html, touch: true }));
  for (const pressGame of [page.mouse.click, page.touch.tap]) {
    await page.run(() => field.focus());
    assert.deepEqual(await press(page, 'Space'), []);
    await pressGame(400, 300);
    await page.events();
    assert.deepEqual(await press(page, 'Space'), JUMP);
  }
});

test('a game that does not use the plugin leaves a text field its focus', async ({ open }) => {
  const page = await open({ html });
  await page.boot(() => ({ scene: {} }));
  await page.run(() => field.focus());
  await page.mouse.click(400, 300);
  assert.equal(await page.run(() => document.activeElement.id), 'field');
});

test("a tap on the page's button makes touch the device in use", async ({ open }) => {
  const page = await bootHero(await open({ html, touch: true }));
  await page.mouse.move(700, 500);
  await (await page.connectPad()).press('North');
  await page.step();
  assert.equal(await page.run(() => scene.inputSystem.device), 'gamepad');
  await page.touch.tap(50, 20);
  await page.waitFor(() => log.length);
  assert.deepEqual(await page.events(), ['clicked']);
  assert.equal(await page.run(() => scene.inputSystem.device), 'touch');
});

/** A game in an iframe, with a text field before it and a long page after it. */
async function embedded(open, options) {
  const page = await bootHero(await open({ iframe: true, ...options }));
  await page.run(() => {
    frameElement.insertAdjacentHTML('afterend', '<div style="height: 3000px"></div>');
    frameElement.insertAdjacentHTML('beforebegin', '<input style="position: absolute; top: 0">');
  });
  return page;
}

test('bound keys do not scroll the host page while the game waits', async ({ open }) => {
  const page = await embedded(open);
  await page.run(() => addEventListener('keydown', (event) => (window.last = event)));
  const isPrevented = (key) => press(page, key).then(() => page.run(() => last.defaultPrevented));
  await page.run(() => void scene.inputSystem.ui.push(scene.add.screen()));
  assert.deepEqual([await isPrevented('ArrowUp'), await isPrevented('Space')], [true, true]);
  await page.run(() => void (scene.inputSystem.ui.pop(), scene.scene.pause()));
  await page.step();
  assert.deepEqual([await isPrevented('ArrowUp'), await isPrevented('Space')], [true, true]);
  assert.equal(await page.run(() => parent.scrollY), 0);
  assert.equal(await isPrevented('End'), false);
  await page.waitFor(() => parent.scrollY > 0);
});

test("with the focus in the host's field, pads are heard, and a click brings keys back", async ({
  open,
}) => {
  const page = await embedded(open);
  const pad = await page.connectPad();
  await page.run(() => parent.document.querySelector('input').focus());
  assert.deepEqual(await press(page, 'Space'), []);
  await pad.press('South');
  assert.deepEqual(await page.events(), ['jump press']);
  await pad.release('South');
  await page.mouse.click(400, 300);
  await page.events();
  assert.deepEqual(await press(page, 'Space'), JUMP);
});

test("Tab from the host page gives the keys to a control in the game's frame", async ({ open }) => {
  const page = await embedded(open, { html });
  await page.run(() => parent.document.querySelector('input').focus());
  assert.deepEqual(await press(page, 'Tab', 'Space'), ['clicked']);
});
