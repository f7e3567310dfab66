import Phaser from 'phaser';
import { actionMap, button } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);
afterEach(() => jest.restoreAllMocks());

const fail = () => {
  throw new Error('Broken scene');
};

test('a scene that preloads is created by the time the game has booted, with no request', async () => {
  const open = jest.spyOn(XMLHttpRequest.prototype, 'open').mockImplementation(() => {});
  const failed = [];
  const t = await bootGame({
    assets: { 'level.json': '{"rooms":3}', 'sky.png': { width: 640, height: 48 } },
    scene: {
      preload() {
        this.load.image('sky', 'sky.png').json('level', 'level.json').json('inline', { a: 1 });
        this.load.spritesheet('hero', 'hero.png', { frameWidth: 24, frameHeight: 40 });
        this.load.text('absent', 'absent.txt').audio('music', 'music.mp3');
        for (let i = 0; i < 100; i++) this.load.image(`tile${i}`, `tile${i}.png`);
        this.load.on('loaderror', (file) => failed.push(file.key));
      },
      create() {
        this.add.image(0, 0, 'sky');
        this.add.sprite(0, 0, 'hero', 20);
        this.add.image(0, 0, 'tile99');
      },
    },
  });
  expect(t.scene.children.list.map((it: any) => [it.texture.key, it.width, it.height])).toEqual([
    ['sky', 640, 48],
    ['hero', 24, 40],
    ['tile99', 32, 32],
  ]);
  expect(['level', 'inline'].map((key) => t.scene.cache.json.get(key))).toEqual([
    { rooms: 3 },
    { a: 1 },
  ]);
  expect(failed).toEqual(['absent']);
  expect(open).not.toHaveBeenCalled();
});

test('booting follows a chain of loading scenes, and loaded() waits for a later one', async () => {
  const loading = (key, next?) => ({
    key,
    preload() {
      this.load.image(key, `${key}.png`);
    },
    create() {
      if (next) this.scene.start(next);
    },
  });
  const t = await bootGame({ scene: [loading('boot', 'title'), loading('title'), loading('end')] });
  expect(t.game.scene.isActive('title')).toBe(true);
  t.game.scene.getScene('title').scene.start('end');
  await t.loaded();
  expect(t.game.scene.isActive('end')).toBe(true);
});

test.each([
  ['init', { init: fail }],
  ['preload', { preload: fail }],
  ['create', { create: fail }],
  ['update', { update: fail }],
  [
    'create, after loading,',
    {
      preload() {
        this.load.image('sky', 'sky.png');
      },
      create: fail,
    },
  ],
])('a scene whose %s throws rejects the boot and leaves nothing behind', async (_, scene) => {
  await expect(bootGame({ scene })).rejects.toThrow('Broken scene');
  expect(document.querySelector('canvas')).toBeNull();
  expect((await bootGame()).scene.sys.isActive()).toBe(true);
});

test('a game boots and plays under fake timers', async () => {
  jest.useFakeTimers();
  const t = await bootGame();
  const { jump } = t.inputSystem.use(actionMap('hero', { jump: button('Space') })).actions;
  t.keys.down('Space');
  t.step();
  const { down } = jump;
  t.destroy();
  jest.useRealTimers();
  expect(down).toBe(true);
});

test.each(['NONE', 'FIT', 'RESIZE'])(
  'a game in %s mode has its size, and resizes',
  async (mode) => {
    const scale = { mode: Phaser.Scale[mode], width: 400, height: 300, parent: 'absent' };
    const t = await bootGame({ scale });
    expect(t.inputSystem.view.viewport).toMatchObject({ width: 400, height: 300, pixelSize: 1 });
    t.resize({ width: 500, height: 900 });
    t.mouse.move(450, 850);
    t.step(60);
    expect(t.inputSystem.view.viewport).toMatchObject({ width: 500, height: 900, pixelSize: 1 });
    expect(t.inputSystem.pointer).toEqual({ x: 450, y: 850 });
  },
);

test('destroying the last game gives the page its pads and microtasks back', async () => {
  const before = [navigator.getGamepads, queueMicrotask];
  const games = [await bootGame(), await bootGame()];
  games[0].connectPad();
  games[0].destroy();
  expect(navigator.getGamepads()).toHaveLength(1);
  games[1].destroy();
  expect([navigator.getGamepads, queueMicrotask]).toEqual(before);
  expect(() => games[1].step()).toThrow('destroyed');
});
