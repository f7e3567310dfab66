import {
  Joystick,
  Painting,
  TouchButton,
  actionMap,
  button,
  createInputSystem,
  touchControlsFeature,
  vector,
} from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const plugin = createInputSystem(touchControlsFeature);
const map = actionMap('alone', {
  move: vector('Pad.LeftStick'),
  jump: button('Pad.South'),
  fire: button('Touch.Press'),
});
const STICK = { x: 200, y: 400, radius: 50, deadzone: 0 };

async function play(config = {}) {
  const t = await bootGame({
    touchDevice: true,
    plugins: { scene: [{ key: 'InputSystem', plugin, mapping: 'inputSystem' }] },
    ...config,
  });
  const actions = t.inputSystem.use(map).actions;
  const log = [];
  actions.fire.on('press', () => log.push('fire'));
  t.scene.input.on('pointerdown', () => log.push('Phaser'));
  return { t, ...actions, log };
}

test('sticks and buttons work with no other feature', async () => {
  const { t, move, jump } = await play();
  t.scene.add.joystick(STICK);
  const buttons = ['Pad.South', 'Pad.LB'].map((feeds) => t.scene.add.touchButton({ feeds }));
  t.touch.start(200, 400).move(250, 400);
  t.touch.start(buttons[0].x, buttons[0].y);
  t.step();
  expect([move.x, jump.down]).toEqual([1, true]);
  expect(t.inputSystem.touchControls.map((it) => it.label)).toEqual(['Left stick', 'A', 'LB']);
});

describe('a finger has one owner', () => {
  test("a stick that Phaser's pointerdown shows under it does not get it too", async () => {
    const { t, log } = await play();
    const stick = t.scene.add.joystick(STICK).setVisible(false);
    t.scene.input.on('pointerdown', () => stick.setVisible(true));
    t.touch.start(200, 400).move(250, 400);
    t.step();
    expect([log, stick.down]).toEqual([['Phaser', 'fire'], false]);
  });

  test.each([
    ['hidden', (stick) => stick.setVisible(false)],
    ['hidden and shown', (stick) => stick.setVisible(false).setVisible(true)],
    ['deactivated', (stick) => stick.setActive(false)],
    ['destroyed', (stick) => stick.destroy()],
  ])('nobody hears it if its stick is %s before the step', async (_, change) => {
    const { t, log, move } = await play();
    const stick = t.scene.add.joystick(STICK);
    t.touch.start(200, 400).move(250, 400);
    change(stick);
    t.step();
    expect([log, stick.down, move.x]).toEqual([[], false, 0]);
  });

  test('a stick that was moved since the last step gets it at its new place', async () => {
    const { t, log } = await play();
    const stick = t.scene.add.joystick(STICK).setPosition(600, 100);
    t.touch.start(600, 100);
    t.step();
    expect([log, stick.down]).toEqual([[], true]);
  });
});

test.each([1, 2])('a thumb on a stick leaves the game its %d pointers', async (activePointers) => {
  const { t, log } = await play({ input: { activePointers } });
  t.scene.add.joystick(STICK);
  t.touch.start(200, 400);
  for (const x of [500, 600, 700]) t.touch.start(x, 100);
  expect(log).toHaveLength(activePointers);
});

describe('a subclass may use any name that the types do not show', () => {
  const NAMES =
    `tick update layOut draw output place fade install hears options controller feed stick
    zone placement hidden placed shared parts part fingers ownTexture`.split(/\s+/);
  const crowded = (Base) => {
    const Subclass = class extends Base {
      constructor(...args) {
        super(...args);
        for (const name of NAMES) this[name] = 'mine';
      }
      addedToScene() {}
    };
    for (const name of NAMES) Subclass.prototype[name] = () => {};
    return Subclass;
  };

  test('of Joystick', async () => {
    const { t, move } = await play();
    const stick = t.scene.add.existing(new (crowded(Joystick))(t.scene, STICK));
    const finger = t.touch.start(250, 350).move(300, 350);
    t.step();
    expect([move.x, stick.x]).toEqual([1, 250]);
    finger.end();
    t.advance(3000);
    expect([stick.phase, stick.x]).toEqual(['inactive', 200]);
  });

  test('of TouchButton', async () => {
    const { t, jump } = await play();
    const { x, y } = t.scene.add.existing(new (crowded(TouchButton))(t.scene));
    t.touch.start(x, y);
    t.step();
    expect(jump.down).toBe(true);
  });

  test('of Painting', async () => {
    const { scene, game } = (await play()).t;
    const before = game.textures.getTextureKeys();
    new (crowded(Painting))(scene).paint(10, 10, () => {}).destroy();
    expect(game.textures.getTextureKeys()).toEqual(before);
  });
});
