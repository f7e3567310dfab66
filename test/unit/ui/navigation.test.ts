/** @jest-environment node */
import fc from 'fast-check';
import { grid, layout } from './layouts';

const RUNS = { seed: 20_260_101, numRuns: Number(process.env.STRESS_RUNS) || 150 };

const view = { x: 0, y: 50, width: 200, height: 120 };
/** Eight rows, of which three show, between a header and a footer. */
const scrolled = (offset) => ({
  head: [0, 0, 200, 40],
  ...Object.fromEntries(
    [0, 1, 2, 3, 4, 5, 6, 7].map((i) => [`r${i}`, [0, 50 + 40 * i - offset, 200, 40, view]]),
  ),
  foot: [0, 180, 200, 40],
  side: [220, 90, 60, 40],
});

/** Boxes named by letters, at the places that `place` gives. */
const series = (names, place) => Object.fromEntries([...names].map((it, i) => [it, place(i)]));
const inGroup = (box) => [...box, undefined, { group: 'g' }];

const layouts = {
  'a hand of cards': series('abcdefgh', (i) => [50 * i, 0, 100, 140]),
  'a tight hand with a raised card': series('abcde', (i) => [20 * i, i === 2 ? -30 : 0, 100, 140]),
  'a fan over a button': {
    ...series('abcde', (i) => [45 * i, 5 * (i - 2) ** 2, 100, 140]),
    play: [90, 190, 100, 40],
  },
  'a pile': series('abcdef', (i) => [0, 20 * i, 56, 78]),
  'a squared deck': { ...series('abc', () => [0, 0, 56, 78]), waste: [70, 0, 56, 78] },
  solitaire: {
    stock: [0, 0, 56, 78],
    waste: [70, 0, 56, 78],
    ace: [210, 0, 56, 78],
    ...series('a', () => [0, 100, 56, 78]),
    ...series('bc', (i) => [70, 100 + 20 * i, 56, 78]),
    ...series('def', (i) => [140, 100 + 20 * i, 56, 78]),
    ...series('ghij', (i) => [210, 100 + 20 * i, 56, 78]),
  },
  'rows of 4, 2 and 4': grid(['abcd', 'ef', 'ghij']),
  'gapless rows of 4, 1, 1 and 4': grid(['abcd', 'e', 'f', 'ghij'], 0),
  'two columns of text that are out of step': {
    ...series('abc', (i) => [0, 60 * i, 90, 16]),
    ...series('xy', (i) => [200, 30 + 60 * i, 90, 16]),
  },
  'a near diagonal': { a: [0, 0, 50, 50], b: [400, 0, 50, 50], c: [70, 55, 50, 50] },
  'a button in the middle of a panel': {
    panel: [0, 0, 300, 300],
    button: [100, 130, 100, 40],
    close: [260, 10, 30, 30],
  },
  'a column with its ends in a group': {
    a: inGroup([0, 0, 90, 30]),
    b: [0, 40, 90, 30],
    c: inGroup([0, 80, 90, 30]),
  },
  'a group beside a button': {
    ...series('abc', (i) => inGroup([0, 40 * i, 90, 30])),
    side: [120, 0, 90, 30],
  },
  'a left-aligned list': { a: [0, 0, 200, 30], b: [0, 40, 40, 30], c: [0, 80, 120, 30] },
  'a list added out of order': { c: [0, 80, 90, 30], a: [0, 0, 90, 30], b: [0, 40, 90, 30] },
  'a grid': grid(['abc', 'def', 'ghi']),
  'a gapless grid with a hole': grid(['abc', 'd.f', 'ghi'], 0),
  'ragged rows': grid(['abcd', 'ef', 'ghi']),
  'tabs over a page': {
    t1: [0, 0, 90, 30],
    t2: [100, 0, 90, 30],
    t3: [200, 0, 90, 30],
    wide: [0, 60, 290, 40],
    no: [0, 120, 100, 40],
    ok: [190, 120, 100, 40],
  },
  'two offset columns': {
    a: [0, 0, 100, 40],
    b: [0, 80, 100, 40],
    x: [160, 40, 100, 40],
    y: [160, 120, 100, 40],
  },
  'overlapping cards': { a: [0, 0, 100, 140], b: [70, 5, 100, 140], c: [140, 0, 100, 140] },
  'mixed heights': { a: [0, 0, 300, 40], b: [0, 50, 80, 60], c: [100, 50, 80, 40] },
  'items with no size': { a: [0, 0, 0, 0], b: [0, 40, 0, 0], c: [40, 0, 0, 0] },
  'one item': { a: [0, 0, 50, 50] },
  'a list scrolled to the top': scrolled(0),
  'a list scrolled to the middle': scrolled(80),
};

test.each([
  ['a left-aligned list', 'a', 'down down down up up up', 'b c c b a a'],
  ['a left-aligned list', 'b', 'right left', 'b b'],
  ['a list added out of order', 'a', 'down down tab tab back', 'b c a b a'],
  ['a grid', 'e', 'up right down down left left up', 'b c f i h g d'],
  ['a grid', 'a', 'up left', 'a a'],
  ['a grid', 'b', 'tab tab tab back back', 'c d e d c'],
  ['a grid', 'i', 'tab back', 'a i'],
  ['a gapless grid with a hole', 'd', 'right left', 'f d'],
  ['ragged rows', 'b', 'down down right', 'f h i'],
  ['ragged rows', 'd', 'down down up up', 'f h f b'],
  ['a hand of cards', 'a', 'right right right down left', 'b c d d c'],
  ['a tight hand with a raised card', 'a', 'right right right right left left', 'b c d e d c'],
  ['a fan over a button', 'a', 'right right right right left left down', 'b c d e d c play'],
  ['a pile', 'a', 'down down down right up', 'b c d d c'],
  ['a squared deck', 'a', 'down down up right', 'b c b waste'],
  ['solitaire', 'stock', 'right right down down down down', 'waste ace g h i j'],
  ['solitaire', 'i', 'left left left up', 'f c a stock'],
  ['rows of 4, 2 and 4', 'd', 'down down right right up', 'f h i j f'],
  ['gapless rows of 4, 1, 1 and 4', 'd', 'down down down', 'e f g'],
  ['two columns of text that are out of step', 'a', 'down down right up', 'b c y x'],
  ['a near diagonal', 'a', 'right left down', 'b a c'],
  ['a column with its ends in a group', 'a', 'down down up up', 'b c b a'],
  ['a group beside a button', 'a', 'down down right left', 'b c side c'],
  ['ragged rows', 'd', 'tab tab tab back', 'e f g f'],
  ['tabs over a page', 't1', 'right right down down', 't2 t3 wide no'],
  ['tabs over a page', 'ok', 'left right up up', 'no ok wide t2'],
  ['two offset columns', 'a', 'down up right down left', 'b a x y b'],
  ['overlapping cards', 'a', 'down right right left up', 'a b c b b'],
  ['mixed heights', 'a', 'tab tab tab back back back', 'b c a c b a'],
  ['items with no size', 'a', 'down up right', 'b a c'],
  ['one item', 'a', 'up right tab back', 'a a a a'],
  ['a list scrolled to the top', 'r2', 'down down down down down down', 'r3 r4 r5 r6 r7 foot'],
  ['a list scrolled to the top', 'foot', 'down up', 'foot r7'],
  ['a list scrolled to the top', 'r5', 'tab tab tab back', 'r6 r7 side r7'],
  ['a list scrolled to the middle', 'head', 'up down up', 'head r0 head'],
  ['a list scrolled to the middle', 'side', 'left right', 'r3 side'],
  ['a list scrolled to the middle', 'head', 'tab tab', 'r0 r1'],
])('in %s, from %s, "%s" visits "%s"', (name, from, moves, visited) => {
  expect(layout(layouts[name])(from, moves)).toBe(visited);
});

test.each([
  ['a left-aligned list', 'a', 'up down left', 'c a a'],
  ['a grid', 'f', 'right left down down up', 'd f i c i'],
  ['ragged rows', 'd', 'right left up', 'a d i'],
  ['a hand of cards', 'h', 'right left left', 'a h g'],
  ['a pile', 'f', 'down up', 'a f'],
  ['one item', 'a', 'up left', 'a a'],
  ['a list scrolled to the top', 'r7', 'down down up', 'foot head foot'],
])('with wrap, in %s, from %s, "%s" visits "%s"', (name, from, moves, visited) => {
  expect(layout(layouts[name], { wrap: true })(from, moves)).toBe(visited);
});

const ARROWS = ['up', 'down', 'left', 'right'];

/** Fails unless the arrows lead from every box to every other. */
function expectAllReachable(boxes, options = {}) {
  const names = Object.keys(boxes);
  const walk = layout(boxes, options);
  const next = new Map(names.map((from) => [from, ARROWS.map((move) => walk(from, move))]));
  for (const start of names) {
    const reached = new Set([start]);
    for (const from of reached) next.get(from)!.forEach((to) => reached.add(to));
    if (reached.size < names.length) expect([...reached].sort()).toEqual([...names].sort());
  }
  expect(next.size).toBe(names.length);
}

test.each(Object.keys(layouts))('the arrows reach every item of %s', (name) => {
  expectAllReachable(layouts[name]);
});

test('in any layout, overlapping or not, the arrows lead from every item to every other', () => {
  // Coarse steps make boxes that touch, line up, nest and coincide.
  const layoutOf = (step: number, spread: number) => {
    const number = (max) => fc.nat(Math.ceil(max / step)).map((it) => it * step);
    const region = fc.constantFrom(undefined, undefined, undefined, view);
    const box = fc.tuple(number(spread), number(spread), number(160), number(160), region);
    return fc.array(box, { minLength: 2, maxLength: 24, size: 'max' });
  };
  const any = fc.oneof(layoutOf(1, 800), layoutOf(1, 100), layoutOf(40, 200), layoutOf(80, 80));
  fc.assert(
    fc.property(any, fc.boolean(), (boxes, wrap) => expectAllReachable({ ...boxes }, { wrap })),
    RUNS,
  );
});

test('groups never cut an item off, whichever members they remember', () => {
  const number = fc.nat(5).map((it) => it * 40);
  const box = fc.tuple(number, number, fc.constantFrom(undefined, 'g', 'h'));
  fc.assert(
    fc.property(fc.array(box, { minLength: 3, maxLength: 7 }), (spots) => {
      const boxes = { ...spots.map(([x, y, group]) => [x, y, 50, 30, undefined, { group }]) };
      // Each route is played afresh, since what the groups remember depends on all of it.
      const states = new Map([['', '']]);
      const reached = new Set(['0']);
      for (const route of states.values()) {
        if (reached.size === spots.length) break;
        for (const moves of ARROWS.map((move) => `${route} ${move}`.trim())) {
          const visited = ['0', ...layout(boxes)('0', moves).split(' ')];
          const remembered = ['g', 'h'].map((it) => visited.findLast((i) => spots[i][2] === it));
          const state = `${visited.at(-1)} ${remembered}`;
          reached.add(visited.at(-1)!);
          if (!states.has(state)) states.set(state, moves);
        }
      }
      expect(reached.size).toBe(spots.length);
    }),
    RUNS,
  );
});

test('in ragged rows, however aligned, up and down visit each row and sideways each item', () => {
  const counts = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 2, maxLength: 5 });
  fc.assert(
    fc.property(counts, fc.constantFrom(0, 0.5, 1), fc.nat(30), (rows, align, gap) => {
      const boxes = {};
      rows.forEach((count, y) => {
        for (let x = 0; x < count; x++)
          boxes[`${y},${x}`] = [(x - align * count) * (60 + gap), y * (40 + gap), 60, 40];
      });
      const walk = layout(boxes);
      for (const name of Object.keys(boxes)) {
        const [y, x] = name.split(',').map(Number);
        expect(parseInt(walk(name, 'down'))).toBe(Math.min(y + 1, rows.length - 1));
        expect(parseInt(walk(name, 'up'))).toBe(Math.max(y - 1, 0));
        if (x) expect(walk(name, 'left')).toBe(`${y},${x - 1}`);
      }
    }),
    RUNS,
  );
});

test('a menu of a thousand items moves as a small one does', () => {
  const boxes = Array.from({ length: 1000 }, (_, i) => [60 * (i % 30), 40 * ~~(i / 30), 50, 30]);
  expect(layout({ ...boxes } as any)('988', 'right down left up')).toBe('989 999 998 968');
});

test.each(Object.keys(layouts))('Tab and Shift+Tab each visit every item of %s once', (name) => {
  const names = Object.keys(layouts[name]);
  for (const move of ['tab', 'back']) {
    const visited = layout(layouts[name])(names[0], names.map(() => move).join(' '));
    expect(visited.split(' ').sort()).toEqual([...names].sort());
  }
});
