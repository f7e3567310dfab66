import { openExample } from '../demo/examples-page.mjs';
import { assert, assertNear, test } from '../support/index.mjs';

/** Runs in the page: the next frame, as rows of colours. */
async function nextFrame() {
  const { width, height } = game.canvas;
  const copy = new OffscreenCanvas(width, height).getContext('2d');
  game.events.once('postrender', () => copy.drawImage(game.canvas, 0, 0));
  await harness.step();
  const { data } = copy.getImageData(0, 0, width, height);
  const hex = (at) => [0, 1, 2].map((i) => data[at + i].toString(16).padStart(2, '0')).join('');
  const row = (y) => Array.from({ length: width }, (_, x) => hex(4 * (y * width + x)));
  return Array.from({ length: height }, (_, y) => row(y));
}

/** The word "Jump" in the demo's font. */
const JUMP = `
  ..##.................
  ...#.#..#.####..###..
  ...#.#..#.#.#.#.#..#.
  #..#.#..#.#.#.#.#..#.
  .##...###.#.#.#.###..
  ................#....
  ................#....`
  .trim()
  .split(/\s+/);

test(
  'the pixel-art controls screen is crisp',
  { rendering: true, portable: true },
  async (context) => {
    const page = await openExample(context, 'pixel-art', { width: 1280, height: 720 });
    await page.run(() => void (all('ScrollView')[0].scrollY = 3.4));
    const frame = await page.run(nextFrame);

    // Smoothing would blend the palette's twelve colours into hundreds.
    const colors = new Set(frame.flat());
    assert.ok(colors.size < 25, `There are ${colors.size} colours.`);
    const ink = frame.map((row) => row.map((color) => (color === 'f6efe0' ? '#' : '.')).join(''));
    const top = ink.findIndex((row, y) => {
      const x = row.indexOf(JUMP[1]);
      return x >= 0 && JUMP.every((line, i) => ink[y - 1 + i].startsWith(line, x));
    });
    assert.ok(top > 0, 'The label "Jump" is not drawn pixel for pixel.');

    // The panel's gold border has no gap where its slices meet.
    const border = frame.find((row) => row.includes('c9803a')).join(' ');
    assert.match(border, /1a1423 ffc857 ffc857 (c9803a ){200,}ffc857 ffc857 1a1423/);
  },
);

test('the pixel-art example plays a sound for each act', async (context) => {
  const page = await openExample(context, 'pixel-art');
  await page.run(() => {
    const { sound } = game;
    const play = sound.play.bind(sound);
    window.played = [];
    sound.play = (key) => play(key) && played.push(key);
  });
  await page.type(
    'ArrowDown',
    'KeyE',
    'ArrowDown',
    'ArrowDown',
    'ArrowRight',
    'ArrowLeft',
    'Escape',
  );
  assert.equal(await page.run(() => played.join(' ')), 'move move move move edge adjust back');
});

test(
  'a DOM element in a list is cut off at its edge, and then hidden',
  { rendering: true },
  async ({ open }) => {
    const page = await open({ entries: ['kit'], html: '<div id="game"></div>' });
    await page.boot(() => ({ parent: 'game', dom: { createContainer: true }, scene: {} }));
    await page.run(() => {
      window.menu = PhaserInputSystemKit.createKit(scene).menu('List', { isActivated: true });
      window.element = menu.content(scene.add.dom(0, 0, 'div', 'width: 100px; height: 40px'));
      for (let i = 0; i < 30; i++) menu.button(`Row ${i}`, () => {});
    });
    await page.step(2);
    /** How many rows of the element's pixels a pointer can reach. */
    async function heightAt(scrollY) {
      await page.run((y) => void (menu.scroller.scrollY = y), scrollY);
      await page.step(2);
      return page.run(
        () =>
          [...Array(600).keys()].filter((y) => document.elementFromPoint(400, y) === element.node)
            .length,
      );
    }
    const heights = [];
    for (const y of [0, 15, 50, 0, 900, 0]) heights.push(await heightAt(y));
    assertNear(heights, [40, 25, 0, 40, 0, 40], 1);
  },
);

test('a font from an atlas, and a RetroFont, are drawn as Phaser draws them', async ({ open }) => {
  const page = await open({ entries: ['kit'] });
  await page.boot(() => ({ width: 320, height: 180, pixelArt: true, scene: {} }));
  await page.run(() => {
    const { BitmapText, RetroFont } = Phaser.GameObjects;
    // An L and a T of 4 × 6 pixels, away from the texture's corner.
    const texture = scene.textures.createCanvas('sheet', 32, 32);
    texture.context.fillStyle = '#fff';
    for (const box of [
      [10, 20, 1, 6],
      [10, 25, 3, 1],
      [14, 20, 3, 1],
      [15, 20, 1, 6],
    ])
      texture.context.fillRect(...box);
    texture.refresh();
    const grid = { image: 'sheet', width: 4, height: 6, chars: 'LT', charsPerRow: 2 };
    scene.cache.bitmapFont.add(
      'retro',
      RetroFont.Parse(scene, { ...grid, offset: { x: 10, y: 20 } }),
    );

    const letter = (id, x) =>
      `<char id="${id}" x="${x}" y="0" width="4" height="6" xoffset="0" yoffset="1" xadvance="5"/>`;
    const xml = `<font><info face="f" size="8"/><common lineHeight="8"/><chars>${letter(76, 0)}${letter(84, 4)}</chars>
      <kernings><kerning first="76" second="84" amount="-2"/></kernings></font>`;
    texture.add('letters', 0, 10, 20, 8, 6);
    scene.cache.xml.add('font', new DOMParser().parseFromString(xml, 'text/xml'));
    BitmapText.ParseFromAtlas(scene, 'atlas', 'sheet', 'letters', 'font');
  });

  /** The white pixels of the next frame, from the first of them. */
  async function inkOf(show, font) {
    await page.run(show, font);
    await page.step();
    const points = (await page.run(nextFrame)).flatMap((row, y) =>
      row.flatMap((color, x) => (color === 'ffffff' ? [[x, y]] : [])),
    );
    await page.run(() => void shown.destroy());
    return points.map(([x, y]) => [x - points[0][0], y - points[0][1]]);
  }
  for (const font of ['retro', 'atlas']) {
    const phasers = await inkOf(
      (key) => void (window.shown = scene.add.bitmapText(9, 9, key, 'LTL')),
      font,
    );
    const kits = await inkOf((bitmapFont) => {
      const options = { unit: 1, skin: { bitmapFont }, theme: { text: '#fff' } };
      window.shown = PhaserInputSystemKit.createKit(scene, options).menu('', { isActivated: true });
      shown.button('ltl', () => {});
    }, font);
    assert.equal(kits.length, 24, font);
    assert.deepEqual(kits, phasers, font);
  }
});
