// test/unit/stress/unused.test.ts does this at length. Here the events are the browser's own, and
// so are their defaults: focus, scrolling, and the mouse events that follow a tap.
import fc from 'fast-check';
import { assert, test } from '../support/index.mjs';

const KEYS = ['KeyW', 'Space', 'Enter', 'ArrowDown', 'ShiftLeft'];
/** Two draggables, a button, bare floor, and the page beside the canvas. */
const SPOTS = [
  [100, 100],
  [250, 100],
  [400, 300],
  [90, 510],
  [850, 300],
];

const pick = (list, n) => list[n % list.length];

const toggle = (held, device, name) =>
  held.delete(name) ? device.up(name) : (held.add(name), device.down(name));

const MOVES = [
  ({ page, held }, n) => toggle(held, page.keys, pick(KEYS, n)),
  ({ page }, n) => page.mouse.move(...pick(SPOTS, n)),
  ({ page, held }) => toggle(held, page.mouse, 'left'),
  ({ page }) => page.mouse.wheel(100),
  async ({ page, fingers }, n) =>
    fingers.length < 2 && fingers.push(await page.touch.start(...pick(SPOTS, n % 4))),
  ({ fingers }, n) => pick(fingers, n)?.move(...pick(SPOTS, n >> 2)),
  ({ fingers }) => fingers.shift()?.end(),
  ({ page }) => page.step(),
];

function plainGame() {
  const create = function () {
    const { input } = this;
    for (const x of [100, 250])
      this.add.rectangle(x, 100, 80, 80).setInteractive({ draggable: true });
    this.add
      .rectangle(400, 300, 80, 80)
      .setInteractive()
      .on('pointerdown', () => log.push('button'));
    const state = () => input.manager.pointers.map(({ isDown, x, y }) => [isDown, x, y]).join(' ');
    const events =
      'pointerdown pointermove pointerup pointerupoutside dragstart drag dragend wheel';
    for (const name of events.split(' ')) input.on(name, () => log.push(`${name} ${state()}`));
    for (const name of ['keydown', 'keyup'])
      input.keyboard.on(name, ({ code }) => log.push(`${name} ${code}`));
    input.keyboard.addKey('SPACE');
    for (const type of 'keydown keyup mousedown mouseup click wheel touchstart touchend'.split(' '))
      addEventListener(type, (event) => log.push(`DOM ${type} ${event.defaultPrevented}`));
  };
  return { scene: { create } };
}

test('random input does the same with the plugin unused as without it', async ({ open }) => {
  const moves = fc.sample(fc.tuple(fc.nat(), fc.nat()), { numRuns: 120, seed: 1, unbiased: true });
  const logs = [];
  for (const plugin of [false, true]) {
    const page = await open({ plugin, touch: true, width: 900 });
    await page.boot(plainGame);
    const state = { page, held: new Set(), fingers: [] };
    for (const [move, n] of moves) await pick(MOVES, move)(state, n);
    logs.push(await page.takeLog());
    await page.tab.goto('about:blank');
  }
  assert.deepEqual(logs[1], logs[0]);
  assert.ok(logs[0].some((line) => line.startsWith('dragstart')));
});
