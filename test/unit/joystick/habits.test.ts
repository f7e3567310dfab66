import Phaser from 'phaser';
import { destroyGames } from 'phaser-input-system/testing';
import { playOnPhone } from './support';

afterEach(destroyGames);

const { JustDown, JustUp } = Phaser.Input.Keyboard;

async function play() {
  const game = await playOnPhone();
  const { t } = game;
  const stick = t.scene.add.joystick({ x: 200, y: 400, radius: 50, deadzone: 0 });
  const touchButton = t.scene.add.touchButton({ x: 600, y: 400, radius: 40 });
  t.game.scene.add('other', {});
  t.step();
  const hold = () => {
    const thumbs = [t.touch.start(200, 400).move(225, 400), t.touch.start(600, 400)];
    t.step();
    return () => thumbs.forEach((thumb) => thumb.end());
  };
  const state = () => [stick.value.x, touchButton.down];
  return { ...game, stick, touchButton, both: [stick, touchButton], hold, state };
}

const each =
  (change) =>
  ({ both }) =>
    both.forEach(change);

test.each([
  ['sleep and wake', ({ t }) => t.game.scene.sleep(t.scene), ({ t }) => t.game.scene.wake(t.scene)],
  [
    'switch there and back',
    ({ t }) => t.scene.scene.switch('other'),
    ({ t }) => t.game.scene.switch('other', t.scene),
  ],
  [
    'game.input.enabled',
    ({ t }) => (t.game.input.enabled = false),
    ({ t }) => (t.game.input.enabled = true),
  ],
  [
    'scene.input.enabled',
    ({ t }) => (t.scene.input.enabled = false),
    ({ t }) => (t.scene.input.enabled = true),
  ],
  ['game.pause', ({ t }) => t.game.pause(), ({ t }) => t.game.resume()],
  ['setAlpha(0)', each((it) => it.setAlpha(0)), each((it) => it.setAlpha(1))],
  ['setScale(0)', each((it) => it.setScale(0)), each((it) => it.setScale(1))],
  [
    'removeFromDisplayList',
    each((it) => it.removeFromDisplayList()),
    each((it) => it.addToDisplayList()),
  ],
  [
    'children.removeAll(true)',
    ({ t }) => t.scene.children.removeAll(true),
    ({ t, both }) => t.scene.children.add(both),
  ],
  [
    "a Group's killAndHide",
    ({ t, both }) => both.forEach((it) => t.scene.add.group(both).killAndHide(it)),
    each((it) => it.setActive(true).setVisible(true)),
  ],
])(
  '%s lets go, a touch meanwhile never arrives, and the next one works',
  async (_, stop, start) => {
    const game = await play();
    const { t, hold, state, log } = game;
    const lift = hold();
    stop(game);
    t.step();
    t.step();
    expect([state(), log]).toEqual([
      [0, false],
      ['jump press', 'jump cancel'],
    ]);
    lift();
    const liftAgain = hold();
    start(game);
    t.step(2);
    expect(state()).toEqual([0, false]);
    liftAgain();
    hold();
    expect(state()).toEqual([0.5, true]);
  },
);

test.each([
  ['stop', ({ t }) => t.scene.scene.stop()],
  ['restart', ({ t }) => t.scene.scene.restart()],
  ['remove', ({ t }) => t.game.scene.remove(t.scene)],
  [
    'children.removeAll, then stop',
    ({ t }) => (t.scene.children.removeAll(), t.scene.scene.stop()),
  ],
])('%s leaves no control behind', async (_, end) => {
  const game = await play();
  const { touchControls } = game.t.inputSystem;
  const lift = game.hold();
  end(game);
  game.t.step();
  lift();
  expect([game.events(), touchControls]).toEqual([['jump press', 'jump cancel'], []]);
});

test.each([
  [
    'a zoomed, turned and scrolled camera',
    ({ t }) => t.scene.cameras.main.setZoom(3).setRotation(1).setScroll(900, 900),
  ],
  [
    'a split screen',
    ({ t }) => (t.scene.cameras.main.setSize(400, 600), t.scene.cameras.add(400, 0, 400, 600)),
  ],
  ['a locked keyboard', ({ t }) => (t.scene.input.keyboard.enabled = false)],
  ['camera.ignore', ({ t, both }) => t.scene.cameras.main.ignore(both)],
  ['scroll factor and depth', each((it) => it.setScrollFactor(0).setDepth(99))],
  ['a Layer', ({ t, both }) => t.scene.add.layer(both)],
  ['a time scale of 0', ({ t }) => (t.scene.time.timeScale = t.scene.tweens.timeScale = 0)],
  ['reordering scenes', ({ t }) => t.scene.scene.bringToTop()],
  ['a new game size and zoom', ({ t }) => t.resize({ width: 1000, pixelSize: 2 })],
])('%s changes nothing for a held control, or for the next touch', async (_, change) => {
  const game = await play();
  const lift = game.hold();
  change(game);
  game.t.step(2);
  expect(game.state()).toEqual([0.5, true]);
  lift();
  game.hold();
  expect(game.state()).toEqual([0.5, true]);
});

test('setScale scales what takes touches, and how far the thumb travels', async () => {
  const { t, stick, touchButton, both } = await play();
  for (const it of both) it.setScale(2);
  t.touch.start(200, 400).move(250, 400);
  t.touch.start(690, 400);
  t.step();
  const { x, width } = t.inputSystem.view.bounds(stick.thumb);
  expect([stick.value.x, x + width / 2, touchButton.down, touchButton.scale]).toEqual([
    0.5,
    250,
    true,
    2,
  ]);
});

test('setAlpha sets the opacity at rest', async () => {
  const { t, both, hold } = await play();
  for (const it of both) it.setAlpha(0.25);
  const alphas = () => both.map((it) => it.alpha);
  t.step(9);
  expect(alphas()).toEqual([0.25, 0.25]);
  const lift = hold();
  expect(alphas()).toEqual([1, 1]);
  lift();
  t.advance(4000);
  expect(alphas()).toEqual([0.25, 0.25]);
});

test.each([
  ['its own scene', ({ t }) => t.scene, ['jump press', 'jump release']],
  ['a scene above', ({ t }) => t.game.scene.add('bag', {}, true), ['clicked']],
])(
  'a tap on a button and on a clickable object of %s goes to what is on top',
  async (_, sceneOf, expected) => {
    const game = await play();
    const box = sceneOf(game).add.rectangle(600, 400, 50, 50).setInteractive();
    box.on('pointerdown', () => game.log.push('clicked'));
    game.t.step();
    game.t.touch.tap(600, 400);
    expect(game.events()).toEqual(expected);
  },
);

describe('cursor keys', () => {
  test.each(['pause', 'sleep'])('are reset by %s with no event, as Phaser does', async (how) => {
    const { t, stick, hold } = await play();
    const { right, space } = stick.createCursorKeys();
    const onUp = jest.fn();
    right.on('up', onUp);
    const lift = hold();
    t.keys.press('ArrowUp');
    t.step(2);
    t.game.scene[how](t.scene);
    lift();
    t.step();
    t.game.scene[how === 'pause' ? 'resume' : 'wake'](t.scene);
    t.step();
    const keys = [right, space, stick.createCursorKeys().up];
    expect(keys.flatMap((key) => [key.isDown, JustUp(key), JustDown(key)])).not.toContain(true);
    expect(onUp).not.toHaveBeenCalled();
  });

  test.each([
    ["the scene's", (t) => t.scene.input.keyboard],
    ["the game's", (t) => t.game.input.keyboard],
  ])('are silent while %s keyboard is disabled', async (_, keyboardOf) => {
    const { t, stick, hold } = await play();
    const { right } = stick.createCursorKeys();
    const lift = hold();
    keyboardOf(t).enabled = false;
    t.step();
    expect(right.isDown).toBe(false);
    lift();
    hold();
    expect(right.isDown).toBe(false);
    keyboardOf(t).enabled = true;
    t.step();
    expect(right.isDown).toBe(true);
  });
});

test('what an async create adds after its scene has stopped is gone by the next run', async () => {
  const { t } = await playOnPhone();
  t.game.scene.stop(t.scene);
  t.scene.add.joystick();
  t.scene.add.touchButton({ feeds: 'Pad.South' });
  t.game.scene.start(t.scene);
  expect(t.inputSystem.touchControls).toEqual([]);
});
