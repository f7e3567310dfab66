/** @jest-environment node */
import { grid, layout } from './layouts';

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

const layouts = {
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
  ['ragged rows', 'd', 'down up', 'i f'],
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
  ['ragged rows', 'd', 'right left', 'a d'],
  ['one item', 'a', 'up left', 'a a'],
  ['a list scrolled to the top', 'r7', 'down down up', 'foot head foot'],
])('with wrap, in %s, from %s, "%s" visits "%s"', (name, from, moves, visited) => {
  expect(layout(layouts[name], { wrap: true })(from, moves)).toBe(visited);
});

test.each(Object.keys(layouts))('the arrows reach every item of %s', (name) => {
  const names = Object.keys(layouts[name]);
  const walk = layout(layouts[name]);
  const reached = new Set([names[0]]);
  for (const from of reached)
    for (const move of ['up', 'down', 'left', 'right']) reached.add(walk(from, move));
  expect([...reached].sort()).toEqual(names.sort());
});

test.each(Object.keys(layouts))('Tab and Shift+Tab each visit every item of %s once', (name) => {
  const names = Object.keys(layouts[name]);
  for (const move of ['tab', 'back']) {
    const visited = layout(layouts[name])(names[0], names.map(() => move).join(' '));
    expect(visited.split(' ').sort()).toEqual([...names].sort());
  }
});
