import { ScrollView } from 'phaser-input-system/kit';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

/** A menu with a window from 200, 200 to 600, 400, onto rows that are 50 high. */
async function menu({ rows: count = 40, config = {}, ...options } = {}) {
  const t = await bootGame(config);
  const screen = t.scene.add.screen({ pauses: true });
  const list = new ScrollView(t.scene, 400, 300, 400, 200, options);
  screen.add(list);
  const confirmed = [];
  const rows = Array.from({ length: count }, (_, i) => {
    const row = t.scene.add.rectangle(200, 25 + 50 * i, 400, 50);
    list.content.add(row);
    screen.item(row, () => confirmed.push(i));
    return row;
  });
  t.inputSystem.ui.push(screen);
  t.step();
  /** Moves up by a pixel a millisecond, for 100 ms. */
  const swipe = (x = 400) => {
    const finger = t.touch.start(x, 380);
    for (let y = 370; y >= 280; y -= 10) {
      t.step(1, 10);
      finger.move(x, y);
    }
    return finger;
  };
  return { t, screen, list, rows, confirmed, swipe };
}

describe('position', () => {
  test('it stays within its content, and says when it has moved', async () => {
    const { t, list, rows } = await menu();
    const seen = [];
    list.on('scroll', ({ scrollY }) => seen.push(scrollY));
    list.scrollTo(50, 9999).scrollTo(0, 9999).scrollY = 100;
    expect([seen, list.scrollX]).toEqual([[1800, 100], 0]);
    expect(t.inputSystem.view.bounds(rows[2])).toMatchObject({ x: 200, y: 200 });
  });

  test('a long list follows a new row at once, and a row that moves within a second', async () => {
    const { t, list, rows } = await menu({ rows: 2000 });
    list.content.add(t.scene.add.rectangle(200, 100_025, 400, 50));
    expect(list.scrollTo(0, 1e6).scrollY).toBe(99_850);
    list.content.last.destroy();
    t.step();
    expect(list.scrollY).toBe(99_800);
    rows[1999].y = 0;
    t.advance(1000);
    expect(list.scrollY).toBe(99_750);
    rows[1999].y = 200_000;
    expect(list.scrollTo(0, 150_000).scrollY).toBe(150_000);
  });

  test('it follows content that shrinks, a given size, and a resize', async () => {
    const { t, list, rows } = await menu({ padding: 10 });
    list.scrollY = 9999;
    for (const row of rows.slice(10)) row.destroy();
    t.step();
    expect(list.scrollY).toBe(310);
    expect(list.resize(400, 300).scrollY).toBe(210);
    expect(list.setContentSize(0, 1000).maxScrollY).toBe(700);
    expect(list.setContentSize().maxScrollY).toBe(210);
  });

  test('mistakes throw at once', async () => {
    const { t, list } = await menu();
    expect(() => new ScrollView(t.scene, 0, 0, 0, 10)).toThrow('"width"');
    expect(() => new ScrollView(t.scene, 0, 0, 9, 9, { axis: 'z' })).toThrow('"both"');
    expect(() => new ScrollView(t.scene, 0, 0, 9, 9, { axes: 'x' })).toThrow('axis');
    expect(() => new ScrollView(t.scene, 0, 0, 9, 9, { bar: { colour: 0 } })).toThrow('"color"');
    expect(() => list.resize(9, 0.5)).toThrow('"height" must be a number from 1');
    expect(() => list.scrollTo(0, NaN)).toThrow('"y" must be a number');
    expect(() => list.reveal(t.scene.add.rectangle())).toThrow('content');
  });
});

describe('pointers', () => {
  test.each([
    [3, 1, [2], 0],
    [30, 1, [], 30],
    [15, 2, [2], 0],
  ])(
    'moving %d pixels at a pixel size of %d confirms %j and scrolls %d',
    async (by, pixelSize, hits, scrolled) => {
      const { t, list, confirmed } = await menu({ config: { pixelSize } });
      t.touch
        .start(400, 340)
        .move(400, 340 - by)
        .end();
      t.step(5);
      expect([confirmed, list.scrollY]).toEqual([hits, scrolled]);
    },
  );

  test('a row that is out of view cannot be hit, by the plugin or by Phaser', async () => {
    const { t, rows, confirmed } = await menu();
    rows[5].setInteractive().on('pointerdown', () => confirmed.push('Phaser'));
    t.scene.sys.resume();
    t.step();
    t.mouse.click(400, 475);
    t.step();
    expect(confirmed).toEqual([]);
  });

  test('the content stays under the finger when scaled and rotated', async () => {
    const { t, list } = await menu();
    list.setScale(2).setAngle(90);
    t.touch.start(400, 300).move(500, 300);
    t.step();
    expect(list.scrollY).toBeCloseTo(50);
  });

  test.each([30, 144])(
    'a swipe coasts the same way at %d Hz, and stops on a whole pixel',
    async (hz) => {
      const { t, list, swipe } = await menu();
      swipe().end();
      t.advance(2000, hz);
      expect([list.isScrolling, list.scrollY % 1]).toEqual([false, 0]);
      expect(Math.abs(list.scrollY - 410)).toBeLessThan(3);
    },
  );

  test.each([
    ['rests before it lifts', {}, (t, finger) => (t.advance(150), finger.end())],
    ['is cancelled', {}, (_, finger) => finger.cancel()],
    [
      'opens a dialog',
      {},
      (t, finger) => (
        finger.end(),
        t.step(1, 0),
        t.inputSystem.ui.push(t.scene.add.screen({ modal: true }))
      ),
    ],
    ['is on a list without inertia', { inertia: false }, (_, finger) => finger.end()],
  ])('a swipe that %s does not coast', async (_, options, finish) => {
    const { t, list, swipe } = await menu(options);
    finish(t, swipe());
    t.advance(500);
    expect(list.scrollY).toBe(100);
  });

  test('a touch that stops a coasting list confirms nothing, and the next one does', async () => {
    const { t, list, swipe, confirmed } = await menu();
    swipe().end();
    t.advance(100);
    const { scrollY } = list;
    t.touch.tap(400, 300);
    t.advance(100);
    expect([list.scrollY, confirmed]).toEqual([scrollY, []]);
    t.touch.tap(400, 300);
    t.step();
    expect(confirmed).toHaveLength(1);
  });

  test('a list that has hit its end has stopped, so a tap confirms', async () => {
    const { t, swipe, confirmed } = await menu({ rows: 7 });
    swipe().end();
    t.advance(150);
    t.touch.tap(400, 390);
    t.step();
    expect(confirmed).toEqual([6]);
  });

  test('the wheel scrolls it only under the mouse, and not under a dialog', async () => {
    const { t, list } = await menu();
    const turn = (x) => (t.mouse.move(x, 300), t.mouse.wheel(1), t.step());
    turn(400);
    turn(700);
    t.inputSystem.ui.push(t.scene.add.screen({ modal: true }));
    turn(400);
    expect(list.scrollY).toBe(100);
  });

  test('a plain wheel moves a list that only goes sideways', async () => {
    const { t, list } = await menu({ axis: 'x' });
    list.setContentSize(2000, 2000);
    t.mouse.move(400, 300);
    t.mouse.wheel(2);
    t.step();
    expect([list.scrollX, list.scrollY]).toEqual([200, 0]);
  });

  test('the bar can be dragged from end to end, and confirms no row', async () => {
    const { t, list, confirmed } = await menu();
    t.mouse.move(596, 215);
    t.mouse.down();
    t.mouse.move(596, 299);
    t.step();
    expect(list.scrollY).toBeCloseTo(900);
    t.mouse.move(596, 500);
    t.mouse.up();
    t.step();
    expect([list.scrollY, confirmed]).toEqual([1800, []]);
  });
});

describe('focus', () => {
  test('keys bring the focused row into view, in both directions', async () => {
    const { t, list } = await menu();
    const press = (key, times) =>
      Array.from({ length: times }, () => (t.keys.press(key), t.step()));
    press('ArrowDown', 9);
    expect(list.scrollY).toBe(308);
    press('ArrowUp', 5);
    expect(list.scrollY).toBe(192);
  });

  test('a half-hidden row does not move when it is hovered or touched', async () => {
    const { t, list, rows } = await menu();
    list.scrollY = 25;
    t.mouse.move(100, 390);
    t.mouse.move(700, 390);
    t.step();
    t.mouse.move(400, 390);
    t.step();
    expect([t.inputSystem.ui.focused === rows[4], list.scrollY]).toEqual([true, 25]);
    t.touch.start(400, 210);
    t.step();
    expect([t.inputSystem.ui.focused === rows[0], list.scrollY]).toEqual([true, 25]);
  });
});

describe('one inside another', () => {
  async function nested(axis) {
    const world = await menu({ rows: 0 });
    const inner = new ScrollView(world.t.scene, 200, 100, 300, 180, { axis });
    world.list.setContentSize(400, 1000).content.add(inner.setContentSize(500, 280));
    return { ...world, inner };
  }

  test('each takes the finger that moves its way', async () => {
    const { t, list, inner } = await nested('x');
    t.touch.start(400, 300).move(360, 290).end();
    t.touch.start(400, 300).move(390, 270).end();
    t.step();
    expect([inner.scrollX, list.scrollY]).toEqual([40, 30]);
  });

  test('at its end the inner one leaves the wheel and the finger to the outer', async () => {
    const { t, list, inner } = await nested('y');
    t.mouse.move(400, 250);
    t.mouse.wheel(1);
    t.mouse.wheel(0.2);
    t.touch.start(400, 300).move(400, 270).end();
    t.step();
    expect([inner.scrollY, list.scrollY]).toEqual([100, 50]);
  });

  test('focus scrolls both', async () => {
    const { t, screen, list, inner } = await nested('x');
    const far = t.scene.add.rectangle(450, 90, 40, 40);
    inner.setY(800).content.add(far);
    screen.item(far).focus();
    t.step();
    expect([inner.scrollX, list.scrollY]).toEqual([178, 628]);
  });
});

describe('drags', () => {
  async function bag() {
    const world = await menu({ rows: 0 });
    const { add } = world.t.scene;
    const slots = Array.from({ length: 20 }, (_, i) => add.dragArea(200, 25 + 50 * i, 50, 50));
    world.list.content.add(slots);
    const gem = add.dragItem(0, 0, add.rectangle(0, 0, 40, 40));
    slots[2].add(gem);
    world.t.step();
    world.list.scrollY = 0;
    return { ...world, gem, slotOf: () => slots.indexOf(gem.area) };
  }

  test.each([
    [
      'a finger that moves along the list scrolls',
      (t) => t.touch.start(400, 325).move(400, 295),
      false,
      30,
    ],
    ['a finger that moves across it drags', (t) => t.touch.start(400, 325).move(430, 320), true, 0],
    ['a finger that holds still drags', (t) => (t.touch.start(400, 325), t.advance(520)), true, 0],
    [
      'the mouse always drags',
      (t) => (t.mouse.move(400, 325), t.mouse.down(), t.mouse.move(400, 295)),
      true,
      0,
    ],
  ])('on an item, %s', async (_, act, drags, scrolled) => {
    const { t, list, gem } = await bag();
    act(t);
    t.step();
    expect([!!gem.operation, list.scrollY]).toEqual([drags, scrolled]);
  });

  test('holding an item at the edge scrolls on to slots that were out of view', async () => {
    const { t, list, slotOf } = await bag();
    const finger = t.touch.start(400, 325).move(440, 325).move(400, 390);
    t.advance(2000);
    finger.end();
    t.step();
    expect([list.scrollY, slotOf()]).toEqual([800, 19]);
  });

  test('outside the list nothing scrolls, and a hidden slot takes no drop', async () => {
    const { t, list, slotOf } = await bag();
    const finger = t.touch.start(400, 325).move(440, 325).move(400, 475);
    t.advance(300);
    finger.end();
    t.step();
    expect([list.scrollY, slotOf()]).toEqual([0, 2]);
  });

  test("a dialog's drag does not scroll the list beneath it", async () => {
    const { t, list } = await bag();
    const { add } = t.scene;
    t.inputSystem.ui.push(
      add.screen({ modal: true }).add(add.dragItem(50, 50, add.rectangle(0, 0, 40, 40))),
    );
    t.touch.start(50, 50).move(400, 390);
    t.advance(300);
    expect([t.inputSystem.drags.length, list.scrollY]).toEqual([1, 0]);
  });

  test('carrying by keys reaches slots that are out of view', async () => {
    const { t, list, slotOf } = await bag();
    for (const key of ['Enter', ...Array(5).fill('ArrowDown'), 'Enter']) {
      t.keys.press(key);
      t.step();
    }
    expect([slotOf(), list.scrollY]).toEqual([7, 208]);
  });
});

test('a listener may destroy it while it is being scrolled', async () => {
  const { t, list, swipe } = await menu();
  swipe().end();
  t.step();
  list.on('scroll', () => list.destroy());
  t.step(3);
  t.mouse.click(400, 300);
  t.step();
  expect(list.active).toBe(false);
});
