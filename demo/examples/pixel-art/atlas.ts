// The pictures of the skin, drawn in text. A game would load its own with `this.load.atlas`.
import Phaser from 'phaser';

export const PALETTE: Record<string, string> = {
  k: '#1a1423', // outline
  d: '#2c2440', // panel
  m: '#463a63', // button
  l: '#6f5e96',
  s: '#a99cc8',
  w: '#f6efe0',
  y: '#ffc857',
  o: '#c9803a',
  g: '#6fcf7a',
  r: '#ef6461',
  b: '#5fb0f0',
  p: '#f096d8',
};

/** Swaps colours: `recolor(art, 'ml', 'ls')` turns m into l, and l into s. */
const recolor = (art: string, from: string, to: string): string =>
  art.replace(/\w/g, (color) => to[from.indexOf(color)] ?? color);

const rowsOf = (art: string): string[] => art.trim().split(/\s+/);
const mirror = (art: string): string =>
  rowsOf(art)
    .map((row) => [...row].reverse().join(''))
    .join(' ');
/** A quarter turn clockwise. */
const turn = (art: string): string =>
  [...rowsOf(art)[0]].map((_, x) => rowsOf(art).reduce((row, it) => it[x] + row, '')).join(' ');

/** Puts one picture in the middle of another. */
function stamp(base: string, mark: string): string {
  const [rows, marks] = [rowsOf(base), rowsOf(mark)];
  const top = (rows.length - marks.length) / 2;
  const left = (rows[0].length - marks[0].length) / 2;
  const pixel = (under: string, x: number, y: number): string =>
    (marks[y - top]?.[x - left] ?? '.').replace('.', under);
  return rows.map((row, y) => row.replace(/./g, (under, x) => pixel(under, x, y))).join(' ');
}

const button = `
  .kkkkk.
  klllllk
  kmmmmmk
  kmmmmmk
  kmmmmmk
  kdddddk
  .kkkkk.`;
const toggle = `
  .kkkkkkkkkkkkk.
  kggggggkwwwwwwk
  kggggggkwwwwwwk
  kggggggkwwwwwwk
  kggggggkssssssk
  .kkkkkkkkkkkkk.`;
const handle = 'kkkkkkk kwwwwwk kwkkkwk kwk.kwk kwkkkwk kwwwwwk kkkkkkk';
const arrow = 'y.. yy. yyy yy. y..';
const disc = `
  ...sssss...
  ..skkkkks..
  .skkkkkkks.
  skkkkkkkkks
  skkkkkkkkks
  skkkkkkkkks
  skkkkkkkkks
  skkkkkkkkks
  .skkkkkkks.
  ..skkkkks..
  ...sssss...`;
const dpad = `
  ...sssss...
  ...s111s...
  ...s111s...
  ssss111ssss
  s444kkk222s
  s444kkk222s
  s444kkk222s
  ssss333ssss
  ...s333s...
  ...s333s...
  ...sssss...`;
const mouse = `
  ..sssss..
  .s11322s.
  s1113222s
  s1113222s
  sssssssss
  skkkkkkks
  skkkkkkks
  skkkkkkks
  .skkkkks.
  ..sssss..`;
const marks = {
  A: '.ggg. g...g ggggg g...g g...g',
  B: 'rrrr. r...r rrrr. r...r rrrr.',
  X: 'b...b .b.b. ..b.. .b.b. b...b',
  Y: 'y...y .y.y. ..y.. ..y.. ..y..',
  circle: '.rrr. r...r r...r r...r .rrr.',
  square: 'ppppp p...p p...p p...p ppppp',
  triangle: '..g.. .g.g. .g.g. g...g ggggg',
};
const stick = (letter: string): string => stamp(recolor(disc, 'k', 'l'), letter);
const sticks = { Left: stick('w.. w.. w.. w.. www'), Right: stick('ww. w.w ww. w.w w.w') };
const up = '..w.. .www. w.w.w ..w.. ..w..';
const ways = { Up: up, Right: turn(up), Down: turn(turn(up)), Left: mirror(turn(up)) };
const pointing = (art: string, way: string): string =>
  rowsOf(art)
    .map((row, y) => `${row}.${rowsOf(way)[y - 3] ?? '.....'}`)
    .join(' ');

/** By the name of the control, as `skin.glyphs` wants them. */
export const GLYPHS: Record<string, string> = {
  'Pad.South': stamp(disc, marks.A),
  'Pad.East': stamp(disc, marks.B),
  'Pad.West': stamp(disc, marks.X),
  'Pad.North': stamp(disc, marks.Y),
  'switch:Pad.South': stamp(disc, recolor(marks.B, 'r', 'w')),
  'switch:Pad.East': stamp(disc, recolor(marks.A, 'g', 'w')),
  'switch:Pad.West': stamp(disc, recolor(marks.Y, 'y', 'w')),
  'switch:Pad.North': stamp(disc, recolor(marks.X, 'b', 'w')),
  'playstation:Pad.South': stamp(disc, marks.X),
  'playstation:Pad.East': stamp(disc, marks.circle),
  'playstation:Pad.West': stamp(disc, marks.square),
  'playstation:Pad.North': stamp(disc, marks.triangle),
  'Pad.Dpad': recolor(dpad, '1234', 'wwww'),
  'Pad.Up': recolor(dpad, '1234', 'wkkk'),
  'Pad.Right': recolor(dpad, '1234', 'kwkk'),
  'Pad.Down': recolor(dpad, '1234', 'kkwk'),
  'Pad.Left': recolor(dpad, '1234', 'kkkw'),
  'Mouse.Left': recolor(mouse, '123', 'yks'),
  'Mouse.Right': recolor(mouse, '123', 'kys'),
  'Mouse.Middle': recolor(mouse, '123', 'kky'),
};
for (const [side, art] of Object.entries(sticks)) {
  GLYPHS[`Pad.${side}Stick`] = art;
  for (const [name, way] of Object.entries(ways))
    GLYPHS[`Pad.${side}Stick.${name}`] = pointing(art, way);
}

const FRAMES: Record<string, string> = {
  ...GLYPHS,
  panel: `
    .kkkkkkk.
    kyyoooyyk
    kykkkkkyk
    kokdddkok
    kokdddkok
    kokdddkok
    kykkkkkyk
    kyyoooyyk
    .kkkkkkk.`,
  button,
  'button lit': recolor(button, 'lmd', 'slm'),
  'button down': recolor(button, 'lmd', 'dml'),
  tab: recolor(button, 'lm', 'dd'),
  'current tab': recolor(button, 'd', 'y'),
  well: recolor(button, 'lmd', 'kkm'),
  'well lit': recolor(button, 'klmd', 'ymmm'),
  ring: `
    yyy.yyy
    y.....y
    y.....y
    .......
    y.....y
    y.....y
    yyy.yyy`,
  handle: recolor(handle, 'w', 'l'),
  'current handle': recolor(handle, 'w', 'y'),
  key: recolor(button, 'lmd', 'wws'),
  'pad button': '..sss.. .skkks. skkkkks skkkkks skkkkks .skkks. ..sss..',
  on: toggle,
  off: mirror(recolor(toggle, 'gws', 'dsl')),
  track: '.kkk. kkkkk kkkkk .kkk.',
  fill: '.kkk. kyyyk koook .kkk.',
  thumb: '.kkk. kwwwk kwwwk kwwwk kwwwk kwwwk ksssk .kkk.',
  left: mirror(arrow),
  right: arrow,
  reset: '.w..... wwwww.. .w...w. ......w ......w .w...w. ..www..',
  clear: 'w...w .w.w. ..w.. .w.w. w...w',
  dot: '.y. yyy .y.',
  bar: 'ss ss',
  gold: 'y',
  hero: `
    ..kkkk..
    .kyyyyk.
    kywkwkyk
    kywwwwyk
    .kbbbbk.
    kwbbbbwk
    .kbbbbk.
    .kk..kk.`,
};

/** Adds one texture, with a frame for each picture. */
export function addAtlas(scene: Phaser.Scene, key: string): void {
  const cell = 20;
  const frames = Object.entries(FRAMES);
  const texture = scene.textures.createCanvas(key, cell * frames.length, cell)!;
  frames.forEach(([name, art], i) => {
    const rows = rowsOf(art);
    rows.forEach((row, y) =>
      [...row].forEach((color, x) => {
        texture.context.fillStyle = PALETTE[color] ?? 'transparent';
        texture.context.fillRect(cell * i + x, y, 1, 1);
      }),
    );
    texture.add(name, 0, cell * i, 0, rows[0].length, rows.length);
  });
  texture.refresh();
}
