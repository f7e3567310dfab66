import { destroyGames } from 'phaser-input-system/testing';
import { playOnPhone, xy } from './support';

afterEach(() => {
  destroyGames();
  delete navigator.vibrate;
});

async function play(options = {}, kind = 'dpad') {
  const game = await playOnPhone();
  const pad = game.t.scene.add[kind]({ x: 200, y: 400, radius: 100, ...options });
  let finger;
  /** Puts the thumb at an angle clockwise from the right, and returns the directions held. */
  const aim = (degrees, distance = 70) => {
    const angle = (degrees * Math.PI) / 180;
    const at = [200 + distance * Math.cos(angle), 400 + distance * Math.sin(angle)];
    finger = finger?.move(...at) ?? game.t.touch.start(...at);
    game.t.step(2);
    return xy(game.walk).map(Math.sign);
  };
  return { ...game, pad, aim, lift: () => finger.end() };
}

test.each([
  [8, 0, [1, 0]],
  [8, 20, [1, 0]],
  [8, 25, [1, 1]],
  [8, 135, [-1, 1]],
  [8, 270, [0, -1]],
  [4, 44, [1, 0]],
  [4, 46, [0, 1]],
  [4, 224, [-1, 0]],
])('with %d directions, a touch at %d° gives %j', async (directions, degrees, expected) => {
  const { pad, aim } = await play({ directions });
  expect([aim(degrees), xy(pad.value)]).toEqual([expected, expected]);
});

test.each([
  [8, 22.5, [1, 1]],
  [4, 45, [0, 1]],
])(
  'with %d directions, a thumb that trembles on a border stays put',
  async (directions, border, next) => {
    const { aim } = await play({ directions });
    aim(0);
    for (const off of [4, -4, 4]) expect(aim(border + off)).toEqual([1, 0]);
    for (const off of [8, -4, 4, -4]) expect(aim(border + off)).toEqual(next);
  },
);

test('so does one on the edge of the dead zone, and lifting lets go', async () => {
  const { t, pad, walk, aim, lift } = await play();
  expect([19, 21, 19, 17, 15, 19, 500].map((distance) => aim(0, distance)[0])).toEqual([
    0, 1, 1, 1, 0, 0, 1,
  ]);
  lift();
  t.step();
  expect([xy(walk), xy(pad.value), pad.down, xy(pad)]).toEqual([[0, 0], [0, 0], false, [200, 400]]);
});

test('it vibrates once for each new direction', async () => {
  const { aim, lift, t } = await play({ vibrate: 8 });
  navigator.vibrate = jest.fn();
  for (const degrees of [0, 5, 45, 50]) aim(degrees);
  lift();
  t.step();
  expect(navigator.vibrate.mock.calls).toEqual([[8], [8]]);
});

test('it can feed a stick, has cursor keys, and is named in prompts', async () => {
  const { t, pad, move, aim } = await play({ feeds: 'Pad.LeftStick' });
  const { up, left } = pad.createCursorKeys();
  aim(225, 30);
  expect([xy(move), up.isDown, left.isDown]).toEqual([[-0.707, -0.707], true, true]);
  expect(t.inputSystem.label(move)).toBe('D-pad');
});

test('it takes the left corner, and leaves the right one and the left pad stick to a joystick', async () => {
  const { scene } = (await playOnPhone()).t;
  const [pad, stick] = [scene.add.dpad(), scene.add.joystick()];
  expect([pad.x, stick.x, pad.name, stick.name]).toEqual([87, 713, 'Pad.Dpad', 'Pad.LeftStick']);
});

test.each([
  [{ directions: 6 }, '4 or 8'],
  [{ floating: true }, 'Unknown option "floating"'],
  [{ pressedFace: 'lit' }, 'There is no texture "lit"'],
])('%j is refused', async (options, message) => {
  await expect(play(options)).rejects.toThrow(message);
});

test('a stick that feeds the d-pad gives 0 or 1, from its own dead zone', async () => {
  const { walk, aim } = await play({ feeds: 'Pad.Dpad', floating: false }, 'joystick');
  expect([9, 11, 49, 60].map((distance) => (aim(0, distance), walk.x))).toEqual([0, 1, 1, 1]);
  expect([aim(10, 99), aim(40, 15)]).toEqual([
    [1, 0],
    [1, 1],
  ]);
});

describe('touchArea', () => {
  async function letterboxed(touchArea = 'parent') {
    const game = await playOnPhone();
    game.t.inputSystem.configure({ touchArea });
    game.t.scene.input.on('pointerdown', () => game.log.push('Phaser'));
    const pad = game.t.scene.add.dpad({ x: 60, y: 500, radius: 50 });
    const stick = game.t.scene.add.joystick({ x: 700, y: 500, radius: 50, deadzone: 0 });
    return { ...game, pad, stick };
  }

  test('a thumb beside the canvas works the nearest control, from where it landed', async () => {
    const { t, walk, move, events } = await letterboxed();
    const thumbs = [t.touch.start(-100, 100), t.touch.start(900, 700)];
    expect([events(), xy(walk), xy(move)]).toEqual([[], [0, 0], [0, 0]]);
    thumbs[0].move(-60, 100);
    thumbs[1].move(900, 675);
    expect([events(), xy(walk), xy(move)]).toEqual([[], [1, 0], [0, -0.5]]);
    for (const thumb of thumbs) thumb.end();
    expect([events(), xy(walk), xy(move)]).toEqual([[], [0, 0], [0, 0]]);
  });

  test("one just beside a d-pad's arm presses that arm", async () => {
    const { t, walk } = await letterboxed();
    t.touch.start(-5, 500);
    t.step();
    expect(xy(walk)).toEqual([-1, 0]);
  });

  test('a second thumb on the same side goes to nobody', async () => {
    const { t, stick, events } = await letterboxed();
    t.touch.start(-100, 100);
    t.touch.tap(-100, 200);
    expect([events(), stick.down]).toEqual([[], false]);
  });

  test.each([
    ['by default', 'canvas', () => {}],
    ['once it is turned off', 'parent', (t) => t.inputSystem.configure({ touchArea: 'canvas' })],
    ['under a menu', 'parent', (t) => t.inputSystem.ui.push(t.scene.add.screen())],
  ])('the page keeps such touches %s', async (_, touchArea, change) => {
    const { t } = await letterboxed(touchArea);
    change(t);
    t.touch.start(-100, 100);
    t.step();
    expect(t.inputSystem.touches).toEqual([]);
  });
});
