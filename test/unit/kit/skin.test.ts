import { actionMap, button, deviceOf, vector } from 'phaser-input-system';
import { createKit } from 'phaser-input-system/kit';
import { destroyGames } from 'phaser-input-system/testing';
import { addAtlas } from '../../../demo/examples/pixel-art/atlas';
import { addFont } from '../../../demo/examples/pixel-art/font';
import { pixelKit } from '../../../demo/examples/pixel-art/skin';
import { paintedOn, play, visibleIn } from './support';

afterEach(destroyGames);

const map = actionMap('skinned', {
  jump: button(['Space', 'Pad.South']),
  move: vector(['WASD', 'Pad.LeftStick']),
});

/** A 320 × 180 game that has the demo's art, on a page that magnifies it. */
async function pixelGame(zoom = 4, device = 'keyboard') {
  const game = await play(device, { width: 320, height: 180 });
  game.t.resize({ pixelSize: 1 / zoom });
  addAtlas(game.scene, 'ui');
  addFont(game.scene, 'pixel');
  return { ...game, kit: createKit(game.scene, pixelKit) };
}

function everyWidget(kit) {
  const menu = kit.menu('Options');
  const page = menu.tab('Game');
  page.button('Go', () => {});
  page.toggle('Sound', true, () => {});
  page.slider('Volume', 0.33, () => {});
  page.picker('Size', ['S', 'M'], 'M', () => {});
  page.textField('Name', 'Pip', () => {});
  page.slots(3);
  kit.controlsTab(menu, map);
  menu.open();
  return menu;
}

/** The names of the atlas's frames that an object's textures were copied from. */
function framesIn(object) {
  const { frames } = object.scene.textures.get('ui');
  return visibleIn(object)
    .flatMap((it) => it.frame?.source.image.getContext('2d').__getDrawCalls() ?? [])
    .filter(({ props }) => props.img === frames.__BASE.source.image)
    .map(({ props }) => Object.keys(frames).findLast((name) => frames[name].cutX === props.sx))
    .filter((name, i, all) => all.indexOf(name) === i);
}

test.each([4, 2.17, 1.22])(
  'with a unit of 1 and a zoom of %d, all is on whole pixels and targets are 44 CSS pixels',
  async (zoom) => {
    const { kit, view, settle } = await pixelGame(zoom);
    const menu = everyWidget(kit);
    for (const tab of [0, 1]) {
      menu.showTab(tab);
      await settle();
      menu.page.scroller.scrollY = 7.3;
      const all = visibleIn(menu);
      const boxes = all.filter((it) => it.frame).map((it) => Object.values(view.bounds(it)));
      const targets = all.filter((it) => it.look || it.type === 'DragArea');
      expect(boxes.length).toBeGreaterThan(30);
      expect(boxes.flat().filter((it) => Math.abs(it - Math.round(it)) > 1e-6)).toEqual([]);
      expect(targets.filter((it) => Math.min(it.width, it.height) * zoom < 44)).toEqual([]);
      expect(paintedOn(menu)).toEqual([]);
    }
  },
);

test("a widget shows the skin's frame for each state, and the skin's focus ring", async () => {
  const { t, kit, settle, press, pointOn } = await pixelGame();
  const menu = kit.menu('Paused', { isActivated: true });
  const [first, second] = ['One', 'Two'].map((label) => menu.button(label, () => {}));
  await settle();
  press('Down');
  expect([first, second].map(framesIn)).toEqual([['button'], ['button lit', 'ring']]);
  t.mouse.move(...pointOn(second));
  t.mouse.down();
  t.step();
  expect(framesIn(second)[0]).toBe('button down');
});

test("the skin's ring follows the focus from slot to slot", async () => {
  const { kit, scene, settle, press } = await pixelGame();
  const menu = kit.menu('Bag');
  for (const slot of menu.slots(2))
    slot.add(scene.add.dragItem(0, 0, scene.add.rectangle(0, 0, 16, 16)));
  menu.open();
  await settle();
  const rings = () => menu.scroller.content.first.list.slice(0, 2).map(framesIn);
  expect(rings()).toEqual([['well', 'ring'], ['well']]);
  press('Right');
  expect(rings()).toEqual([['well'], ['well', 'ring']]);
});

test("a prompt takes the glyph for the pad's family, or else for any pad, or else a key cap", async () => {
  const { kit } = await pixelGame();
  const frames = (target, family) =>
    framesIn(kit.prompt(0, 0, target, { family, device: 'gamepad' }));
  expect([frames('Pad.South', 'switch'), frames('Pad.South', 'xbox')]).toEqual([
    ['switch:Pad.South'],
    ['Pad.South'],
  ]);
  expect(kit.prompt(0, 0, 'Space').width).toBeGreaterThan(kit.prompt(0, 0, 'KeyJ').width);
});

test('what a skin leaves out is drawn as in the default one', async () => {
  const { scene, settle } = await pixelGame(1);
  const skin = { panel: { texture: 'ui', frame: 'panel', corner: 4 } };
  const menu = createKit(scene, { skin }).menu('Paused', { isActivated: true });
  const row = menu.button('Resume', () => {});
  await settle();
  expect([framesIn(menu), paintedOn(row)]).toEqual([['panel'], ['Resume']]);
});

test('a mistake in a skin is named by createKit', async () => {
  const { scene } = await pixelGame();
  const ui = { texture: 'ui', frame: 'button' };
  const mistakes = {
    'skin.panel uses the texture "gui", which is not loaded': { panel: { texture: 'gui' } },
    'the frame "pannel", which the texture "ui" does not have': {
      panel: { ...ui, frame: 'pannel' },
    },
    'skin.button.focus uses the frame "lit"': { button: { ...ui, focus: { frame: 'lit' } } },
    'skin.tab needs a "texture"': { tab: { frame: 'tab' } },
    'a corner of 4, which leaves no middle in 7 × 7': { button: { ...ui, corner: 4 } },
    'the bitmap font "tiny", which is not loaded': { bitmapFont: 'tiny' },
    'Did you mean "button"?': { buton: ui },
    'Did you mean "Pad.South"?': { glyphs: { 'Pad.Suoth': ui } },
    'skin.glyphs[\'KeyA\'] uses the frame "a"': { glyphs: { KeyA: { ...ui, frame: 'a' } } },
    'the family in sega:Pad.South': { glyphs: { 'sega:Pad.South': ui } },
  };
  for (const [message, skin] of Object.entries(mistakes))
    expect(() => createKit(scene, { skin })).toThrow(message);
  expect(() => createKit(scene, { unit: 0 })).toThrow('"unit" must be a number above 0');
});

test('a glyph may be named in any spelling that a binding takes', async () => {
  const { scene } = await pixelGame();
  const glyph = { texture: 'ui', frame: 'hero' };
  const kit = createKit(scene, {
    skin: { glyphs: { SPACE: glyph, A: glyph, 'xbox:pad.lb': glyph } },
  });
  for (const control of ['Space', 'KeyA', 'Pad.LB'])
    expect(framesIn(kit.prompt(0, 0, control, { device: deviceOf(control) }))).toEqual(['hero']);
});

test('an axis with no glyph shows those of its directions', async () => {
  const { kit } = await pixelGame();
  expect(framesIn(kit.prompt(0, 0, 'Pad.Dpad.X', { device: 'gamepad' }))).toEqual([
    'Pad.Left',
    'Pad.Right',
  ]);
});
