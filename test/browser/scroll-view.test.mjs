import { assert, assertNear, test } from './support/index.mjs';

/** A menu that pauses its scene, with a window from 200, 200 to 600, 400 onto 50 pixel rows. */
async function openList(open, options) {
  const page = await open({ entries: ['kit'], ...options });
  await page.boot(() => ({ scene: {} }));
  await page.run(() => {
    const { add } = scene;
    const screen = add.screen({ pauses: true });
    window.list = new PhaserInputSystemKit.ScrollView(scene, 400, 300, 400, 200);
    screen.add(list);
    for (let i = 0; i < 1000; i++) {
      const row = add.dragArea(200, 25 + 50 * i, 400, 50).setName(i);
      list.content.add(row.add(add.rectangle(0, 0, 400, 50, i % 2 ? 0x00ff00 : 0x0000ff)));
      screen.item(row, () => log.push(`confirm ${i}`));
    }
    window.item = add.dragItem(50, 50, add.rectangle(0, 0, 40, 40, 0xff0000));
    screen.add(item);
    scene.cameras.main.setZoom(3).setScroll(500, 500);
    scene.inputSystem.ui.push(screen);
  });
  await page.step();
  return page;
}

/** The colours at some points, each as the letters of its bright channels, or `-` for black. */
const coloursAt = (page, points) =>
  page.run(
    (points) =>
      points
        .map(([x, y]) => [...'rgb'].filter((_, i) => harness.pixel(x, y)[i] > 200).join('') || '-')
        .join(' '),
    points,
  );

test(
  'moving 3 pixels only confirms, and moving 30 only scrolls',
  { portable: true },
  async ({ open }) => {
    const page = await openList(open, { touch: true });
    const results = [];
    for (const distance of [3, 30]) {
      const finger = await page.touch.start(400, 340);
      await finger.move(400, 340 - distance);
      await page.advance(200, 10);
      await finger.end();
      await page.step(2);
      results.push([await page.takeLog(), await page.run(() => list.scrollY)]);
    }
    assert.deepEqual(results, [
      [['confirm 2'], 0],
      [[], 30],
    ]);
  },
);

test('a swipe coasts, and the touch that stops it confirms nothing', async ({ open }) => {
  const page = await openList(open, { touch: true });
  const finger = await page.touch.start(400, 380);
  for (const y of [350, 320, 290]) {
    await page.step();
    await finger.move(400, y);
  }
  await finger.end();
  await page.step(6);
  const coasted = await page.run(() => list.scrollY);
  await page.touch.tap(400, 300);
  await page.step(6);
  assert.ok(coasted > 200, `${coasted}`);
  assertNear(await page.run(() => [list.scrollY, log]), [coasted, []]);
});

test(
  'a row that is out of view takes no click and no drop',
  { portable: true },
  async ({ open }) => {
    const page = await openList(open);
    const homes = [];
    await page.mouse.click(400, 475);
    for (const y of [475, 325]) {
      await page.mouse.move(50, 50);
      await page.mouse.down();
      await page.mouse.move(400, y);
      await page.mouse.up();
      await page.step();
      homes.push(await page.run(() => item.area?.name ?? null));
    }
    assert.deepEqual([homes, await page.takeLog()], [[null, 2], []]);
  },
);

test(
  'a long list is clipped to its window, and draws only the rows near it',
  { rendering: true, portable: true },
  async ({ open }) => {
    const page = await openList(open);
    await page.mouse.move(400, 300);
    await page.mouse.wheel(100);
    await page.step();
    assert.ok((await page.run(() => list.scrollY)) > 0);
    await page.run(() => {
      list.scrollY = 5025;
      window.drawn = new Set();
      for (const row of list.content.list) {
        const willRender = row.willRender.bind(row);
        row.willRender = (camera) => willRender(camera) && !!drawn.add(row.name);
      }
    });
    await page.step();
    assert.equal(
      await coloursAt(page, [
        [400, 199],
        [400, 200],
        [400, 230],
        [400, 399],
        [400, 400],
        [50, 50],
      ]),
      '- b g b - r',
    );
    assert.deepEqual(await page.run(() => [...drawn]), [99, 100, 101, 102, 103, 104, 105]);
  },
);

test(
  'clipping holds when nested, scaled, rotated and seen through a camera',
  { rendering: true, portable: true },
  async ({ open }) => {
    const page = await open({ entries: ['kit'] });
    await page.boot(() => ({ scene: {} }));
    await page.run(() => {
      const { add, cameras } = scene;
      const { ScrollView } = PhaserInputSystemKit;
      const flood = (colour) => add.rectangle(0, 0, 4000, 4000, colour);
      // In the view, the outer is 200 square around 400, 300, and the inner its bottom right quarter.
      window.outer = new ScrollView(scene, 0, 0, 50, 50, { bar: false });
      const inner = new ScrollView(scene, 50, 50, 50, 50, { bar: false });
      inner.content.add(flood(0x00ff00));
      outer.content.add([flood(0x0000ff), inner, add.rectangle(0, 0, 20, 20, 0xff00ff)]);
      add.container(1350, 250, [outer, add.rectangle(75, 0, 10, 10, 0xff0000)]).setScale(2);
      cameras.main.setViewport(50, 50, 700, 500).setZoom(2).setScroll(1000, 0);
    });
    await page.step();
    const upright = [
      [298, 300],
      [302, 300],
      [402, 302],
      [498, 398],
      [502, 398],
      [498, 402],
      [320, 220],
      [290, 190],
      [700, 300],
    ];
    assert.equal(await coloursAt(page, upright), '- b g g - - rb - r');

    await page.run(() => void outer.setAngle(45));
    await page.step();
    const turned = [
      [270, 300],
      [310, 210],
      [400, 430],
      [470, 390],
      [400, 170],
      [440, 170],
      [700, 300],
    ];
    assert.equal(await coloursAt(page, turned), 'b - g - rb - r');
  },
);

test('what has no size is drawn, however far off its position is', async ({ open }) => {
  const page = await openList(open);
  await page.run(() => {
    const stripe = scene.add.graphics().fillStyle(0xff0000).fillRect(0, 5000, 20, 200);
    list.content.add(scene.add.container(0, 0, [scene.add.rectangle(10, 10, 5, 5), stripe]));
    list.scrollY = 5000;
  });
  await page.step();
  assert.equal(
    await coloursAt(page, [
      [210, 225],
      [400, 225],
    ]),
    'r b',
  );
});
