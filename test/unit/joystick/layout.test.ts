import Phaser from 'phaser';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const place = ({ x, y, radius }) => [x, y, radius].map(Math.round);
const FEEDS = ['Pad.South', 'Pad.East', 'Pad.West', 'Pad.North'];

describe.each(['joystick', 'touchButton'])('a %s', (kind) => {
  test.each([
    [{ x: 0.25, y: 1, radius: 0.1 }, [200, 600, 60]],
    [{ x: 0, y: 120, radius: 40 }, [0, 120, 40]],
    [{ x: -100, y: -0.25, radius: 40 }, [700, 450, 40]],
    [{ x: 50, y: -50, radius: 20, reference: { width: 400, height: 200 } }, [100, 500, 40]],
  ])('with %j is at %j', async (options, expected) => {
    const { scene } = await bootGame();
    expect(place(scene.add[kind](options))).toEqual(expected);
  });

  test('is laid out again after a resize, even from nothing', async () => {
    const t = await bootGame();
    const widget = t.scene.add[kind]({ x: -100, y: 0.5, radius: 0.1 });
    t.resize({ width: 0, height: 0 });
    t.step();
    t.resize({ width: 400, height: 1000 });
    t.step();
    expect(place(widget)).toEqual([300, 500, 40]);
  });

  test('moves its home and its touch area with setPosition', async () => {
    const t = await bootGame();
    const widget = t.scene.add[kind]({ radius: 40 }).setPosition(400, 100);
    t.step();
    t.touch.start(400, 100);
    t.resize({ width: 900 });
    t.step();
    expect([place(widget), widget.down]).toEqual([[400, 100, 40], true]);
  });

  test("takes the player's saved layout over the game's, until that is reset", async () => {
    const t = await bootGame();
    const { bindings } = t.inputSystem;
    const widget = t.scene.add[kind]({ name: 'mine', x: 100, y: 100, radius: 40 });
    bindings.setLayout('mine', { x: 0.5, radius: 80 });
    t.step();
    expect(place(widget)).toEqual([400, 100, 80]);
    bindings.reset();
    t.step();
    expect(place(widget)).toEqual([100, 100, 40]);
  });

  test('takes its textures away with it', async () => {
    const t = await bootGame();
    const before = t.game.textures.getTextureKeys();
    const widget = t.scene.add[kind]({ radius: 0.1 });
    t.resize({ height: 300 });
    t.step();
    widget.destroy();
    expect(t.game.textures.getTextureKeys()).toEqual(before);
  });
});

test('the default size is the same on the glass at any game scale', async () => {
  const { scene } = await bootGame({ width: 1920, height: 1080, pixelSize: 2 });
  expect([scene.add.joystick().radius, scene.add.touchButton().radius]).toEqual([120, 72]);
});

describe.each([1, 2])(
  'with %d sticks and four buttons, all are apart in the safe area',
  (sticks) => {
    const notch = { left: 47, right: 47, top: 0, bottom: 21 };
    test.each([
      [1920, 1080, 1],
      [800, 600, 800 / 390],
      [1280, 720, 1280 / 390],
      [320, 180, 0.25],
      [320, 568, 1],
      [568, 320, 1],
      [390, 844, 1, { left: 0, right: 0, top: 47, bottom: 34 }],
      [844, 390, 1, notch],
      [844, 300, 1, notch],
    ])(
      'of %d × %d',
      async (width, height, pixelSize, insets = { left: 0, right: 0, top: 0, bottom: 0 }) => {
        const t = await bootGame({ width, height, pixelSize });
        t.inputSystem.view.simulate({ width, height, pixelSize, insets });
        for (const feeds of FEEDS) t.scene.add.touchButton({ feeds });
        for (let i = 0; i < sticks; i++) t.scene.add.joystick();

        const all = t.inputSystem.touchControls;
        const outside = all.filter(
          ({ x, y, radius }) =>
            x - radius < insets.left ||
            y - radius < insets.top ||
            x + radius > width - insets.right ||
            y + radius > height - insets.bottom,
        );
        const touching = all.filter((a) =>
          all.some(
            (b) => a !== b && Phaser.Math.Distance.BetweenPoints(a, b) <= a.radius + b.radius,
          ),
        );
        expect([...outside, ...touching].map(({ name }) => name)).toEqual([]);
      },
    );
  },
);

test('large buttons, and a stick that the game put in the corner, are given room', async () => {
  const { scene } = await bootGame();
  scene.add.joystick({ x: -100, y: -100, radius: 80 });
  const [a, b] = [30, 70].map((radius) => scene.add.touchButton({ radius }));
  expect(a.x - b.x).toBeGreaterThan(100);
  expect(b.y + 70).toBeLessThan(420);
});

describe('skins', () => {
  test('a texture is scaled to the base, and to the thumb', async () => {
    const { scene } = await bootGame();
    scene.textures.createCanvas('disc', 64, 64);
    const skins = { base: 'disc', thumb: 'disc' };
    const { base, thumb } = scene.add.joystick({
      radius: { x: 80, y: 40 },
      thumbRadius: 10,
      ...skins,
    });
    expect([base.displayWidth, base.displayHeight, thumb.displayWidth]).toEqual([160, 80, 20]);
  });

  test('a GameObject is centred, keeps its proportions, and goes with its button', async () => {
    const t = await bootGame();
    const face = t.scene.add.rectangle(5, 5, 200, 100).setOrigin(0);
    const touchButton = t.scene.add.touchButton({ x: 300, y: 200, radius: 50, face });
    expect({ ...t.inputSystem.view.bounds(face) }).toEqual({
      x: 250,
      y: 175,
      width: 100,
      height: 50,
    });
    touchButton.destroy();
    expect(face.scene).toBeUndefined();
  });

  test('Graphics, which has no size, is left as drawn', async () => {
    const { scene } = await bootGame();
    const thumb = scene.add.graphics().fillCircle(0, 0, 12);
    expect(scene.add.joystick({ thumb }).thumb.scale).toBe(1);
  });
});

describe("a player's layout", () => {
  const isWhole = ({ x, y, radius }, { width, height }) =>
    Math.min(x, y, width - x, height - y) >= radius - 1e-6;
  const overlap = (a, b) =>
    a !== b && Phaser.Math.Distance.BetweenPoints(a, b) < a.radius + b.radius - 1e-3;

  test('made for one view is whole and apart in another', async () => {
    const t = await bootGame({ width: 844, height: 390 });
    const { bindings, touchControls: all } = t.inputSystem;
    t.scene.add.joystick();
    for (const feeds of FEEDS) t.scene.add.touchButton({ feeds });
    bindings.setLayout('Pad.LeftStick', { x: 0.08, y: 0.84, radius: 0.16 });
    FEEDS.slice(1).forEach((name, i) => bindings.setLayout(name, { x: 0.85 - 0.1 * i, y: 0.9 }));
    for (const size of [
      { width: 390, height: 844 },
      { width: 568, height: 300 },
    ]) {
      t.resize(size);
      t.step();
      const faulty = all.filter((a) => !isWhole(a, size) || all.some((b) => overlap(a, b)));
      expect(faulty.map(({ name }) => name)).toEqual([]);
    }
  });

  test.each([[{ x: 5000, y: -5000 }], [{ radius: 5000 }]])('%j is kept in view', async (layout) => {
    const t = await bootGame();
    const stick = t.scene.add.joystick();
    t.inputSystem.bindings.setLayout(stick.name, layout);
    t.step();
    expect(isWhole(stick, { width: 800, height: 600 })).toBe(true);
  });

  test.each([[undefined], [{ width: 400, height: 300 }]])(
    'from layoutAt stays by its corner, with the reference %j',
    async (reference) => {
      const t = await bootGame();
      const touchButton = t.scene.add.touchButton({ reference });
      t.inputSystem.bindings.setLayout(touchButton.name, touchButton.layoutAt({ x: 700, y: 80 }));
      t.resize({ width: 1200 });
      t.step();
      expect(place(touchButton)).toEqual([1100, 80, 36]);
    },
  );

  test('may put two buttons in one place if the game does', async () => {
    const t = await bootGame();
    const pair = FEEDS.slice(0, 2).map((feeds) =>
      t.scene.add.touchButton({ feeds, x: 700, y: 500 }),
    );
    for (const { name } of pair) t.inputSystem.bindings.setLayout(name, { x: 100 });
    t.step();
    expect(pair.map(place)).toEqual([
      [100, 500, 36],
      [100, 500, 36],
    ]);
  });

  test('comes before setPosition, which holds again once it is reset', async () => {
    const t = await bootGame();
    t.inputSystem.bindings.setLayout('Pad.South', { x: 100, y: 100 });
    const touchButton = t.scene.add.touchButton().setPosition(400, 300);
    t.step();
    expect(place(touchButton)).toEqual([100, 100, 36]);
    t.inputSystem.bindings.setLayout('Pad.South');
    t.step();
    expect(place(touchButton)).toEqual([400, 300, 36]);
  });

  test('is kept apart for controls that feed the same, or nothing', async () => {
    const { scene } = await bootGame();
    const all = [0, 1].flatMap(() => [
      scene.add.joystick({ feeds: false }),
      scene.add.touchButton(),
    ]);
    expect(all.map(({ name }) => name)).toEqual([
      'Joystick',
      'Pad.South',
      'Joystick 2',
      'Pad.South 2',
    ]);
  });
});
