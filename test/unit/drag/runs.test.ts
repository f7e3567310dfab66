import { destroyGames } from 'phaser-input-system/testing';
import { uncaughtIn } from '../pipeline/trace';
import { inventory } from './inventory';

afterEach(destroyGames);

/** Two columns. The first has three cards, 20 apart, whose centres are at y = 100, 120 and 140. */
async function columns(options = {}) {
  const world = await inventory();
  const [from, to] = [world.area('from', 150, 150, 200), world.area('to', 450, 150, 200)];
  const followers = (card) => card.area.items.slice(card.area.items.indexOf(card) + 1);
  const cards = ['a', 'b', 'c'].map((name, i) =>
    world.item(name, from, { followers, ...options }).setY(20 * i - 50),
  );
  const names = (area) => area.items.map(({ name }) => name).join('');
  return { ...world, from, to, cards, names };
}

describe('followers', () => {
  test('dim, show in the preview, and land in order and as they lay', async () => {
    const { t, from, to, cards, hold, names, centreOf } = await columns();
    const changes = [];
    for (const area of [from, to]) area.on('change', () => changes.push(names(area)));
    const finger = hold(150, 110, 450, 150);
    const { followers, preview } = cards[1].operation;
    expect(followers.map(({ name }) => name)).toEqual(['c']);
    expect(cards.map(({ alpha }) => alpha)).toEqual([1, 0.35, 0.35]);
    const last = preview.last;
    expect([preview.x + last.x, preview.y + last.y, last.list]).toEqual([450, 180, cards[2].list]);
    finger.end();
    t.step();
    expect(changes).toEqual(['a', 'bc']);
    expect(cards.map(centreOf)).toEqual([
      [150, 100],
      [450, 160],
      [450, 180],
    ]);
    expect(cards.map((card) => [card.alpha, card.first.active])).toEqual(Array(3).fill([1, true]));
  });

  test('are moved inside the area together, whatever the scale of their old one', async () => {
    const { from, cards, drag, centreOf } = await columns();
    from.setScale(2);
    drag(150, 20, 450, 240);
    expect(cards.map(centreOf)).toEqual([
      [450, 190],
      [450, 210],
      [450, 230],
    ]);
  });

  test('go along by keys', async () => {
    const { t, from, to, names } = await columns();
    t.inputSystem.ui.push(t.scene.add.screen().add([from, to]));
    for (const key of ['Enter', 'ArrowRight', 'Enter']) t.keys.press(key);
    t.step();
    expect([names(from), names(to)]).toEqual(['', 'abc']);
  });

  test('do not fit in a slot', async () => {
    const { area, log, drag, from, names } = await columns();
    area('slot', 450, 400);
    drag(150, 110, 450, 400);
    expect([names(from), log.includes('slot refuseenter')]).toEqual(['abc', true]);
  });

  test.each([
    ['a follower', [150, 150], [150, 85], 'c'],
    ['a run that holds one in another hand', [150, 85], [150, 150], 'a'],
  ])('two fingers cannot both have %s', async (_, first, second, held) => {
    const { t, hold } = await columns();
    hold(...first, 300, 400);
    hold(...second, 300, 500);
    expect(t.inputSystem.drags.map(({ item }) => item.name)).toEqual([held]);
  });

  test('cancel the drag if one is destroyed', async () => {
    const { t, cards, hold, from, names, log } = await columns();
    const finger = hold(150, 85, 450, 150);
    cards[2].destroy();
    finger.end();
    t.advance(200);
    expect([names(from), cards[0].alpha, cards[1].alpha]).toEqual(['ab', 1, 1]);
    expect(log.filter((it) => it.startsWith('a '))).toEqual(['a dragdetected', 'a dragcancelled']);
  });

  test('stay where a listener puts them', async () => {
    const { cards, drag, from, to, area, names } = await columns();
    const discard = area('discard', 450, 450, 200);
    to.on('dropped', () => discard.add(cards[1]));
    drag(150, 85, 450, 100);
    expect([from, to, discard].map(names)).toEqual(['', 'ac', 'b']);
  });

  test('that are not drag items are reported', async () => {
    const { drag } = await columns({ followers: () => ['king'] });
    expect(await uncaughtIn(() => drag(150, 85, 450, 100))).toEqual([
      '"followers" must be a function that returns a list of drag items, not ["king"].',
    ]);
  });
});

describe('dropping by overlap', () => {
  /** The card is held by its middle, and reaches 20 each way. The slots span 270–330 and 340–400. */
  async function piles(accepts = {}) {
    const world = await inventory();
    const table = accepts.table && world.area('table', 350, 300, 300);
    for (const [name, x] of [
      ['left', 300],
      ['right', 370],
    ])
      world.area(name, x, 300, 60, { accepts: () => accepts[name] ?? true });
    return { ...world, table, card: world.item('card', { x: 100, y: 100 }, { dropBy: 'overlap' }) };
  }

  test.each([
    ['only its edge is on a pile', {}, 255, 'left'],
    ['it is clear of them', {}, 245, undefined],
    ['it is more on the left', {}, 333, 'left'],
    ['it is more on the right', {}, 337, 'right'],
    ['the pile that it is most on refuses', { left: false }, 325, 'right'],
    ['a table lies under the piles', { table: true }, 255, 'left'],
    ['it is on the table alone', { table: true }, 240, 'table'],
  ])('when %s', async (_, accepts, x, expected) => {
    const { card, drag } = await piles(accepts);
    drag(100, 100, x, 300);
    expect(card.area?.name).toBe(expected);
  });

  test('an area that refuses hears of it, and a hidden or clipped one does not', async () => {
    const { t, log, area, hold } = await piles({ left: false });
    area('hidden', 240, 300).setVisible(false);
    const clip = t.scene.add
      .container(600, 300)
      .setSize(50, 50)
      .add(area('clipped', -360, 0));
    clip.clipsInput = true;
    hold(100, 100, 255, 300);
    t.step(3);
    expect(log).toEqual(['card dragdetected', 'left refuseenter']);
  });
});

describe("longPress: 'touch'", () => {
  async function gem() {
    const world = await inventory();
    const item = world.item('gem', { x: 100, y: 100 }, { longPress: 'touch' });
    const progress = [];
    item.on('holdprogress', (it) => progress.push(Math.round(it * 100)));
    return { ...world, item, progress };
  }

  test('a finger holds, with progress that rises and then goes back to 0', async () => {
    const { t, item, progress } = await gem();
    t.touch.start(100, 100);
    t.step(4, 100);
    expect(item.operation).toBeUndefined();
    t.step(1, 110);
    expect([!!item.operation, progress]).toEqual([true, [20, 40, 60, 80, 0]]);
  });

  test.each(['end', 'cancel', 'move'])('a finger’s early %s ends the progress', async (how) => {
    const { t, log, progress } = await gem();
    const finger = t.touch.start(100, 100);
    t.step(2, 100);
    finger[how](200, 100);
    t.step(9, 100);
    expect([log, progress]).toEqual([[], [20, 40, 0]]);
  });

  test('the mouse picks up by moving', async () => {
    const { t, item, progress } = await gem();
    t.mouse.move(100, 100);
    t.mouse.down();
    t.step(9, 100);
    expect(item.operation).toBeUndefined();
    t.mouse.move(120, 100);
    t.step();
    expect([!!item.operation, progress]).toEqual([true, []]);
  });
});
