import { actionMap, button, createInputSystem, cursorFeature, vector } from 'phaser-input-system';
import { record, replay } from 'phaser-input-system/devtools';
import { domScreen } from 'phaser-input-system/dom';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

/** A cursor in use at 100, 100, and one of Phaser's interactive objects at 300, 100. */
async function desk(options = {}, config = {}) {
  const t = await bootGame(config);
  const log = [];
  const cursor = t.scene.add.cursor({ x: 100, y: 100, ...options });
  const box = t.scene.add.zone(300, 100, 80, 80).setInteractive();
  for (const event of ['pointerover', 'pointerout', 'pointerdown', 'pointerup'])
    box.on(event, () => log.push(event));
  const pad = t.connectPad();
  t.step();
  const act = (edge, name = 'South') => (pad[edge](name), t.step());
  const tap = (name = 'South') => (act('press', name), act('release', name));
  const steerTo = (x) => {
    const sign = Math.sign(x - cursor.x);
    pad.leftStick(sign, 0);
    for (let i = 0; i < 200 && Math.sign(x - cursor.x) === sign; i++) t.step();
    pad.leftStick(0, 0);
    t.step();
  };
  tap('North');
  return { t, log, cursor, box, pad, act, tap, steerTo };
}

const ALONE = {
  plugins: {
    scene: [
      { key: 'InputSystem', plugin: createInputSystem(cursorFeature), mapping: 'inputSystem' },
    ],
  },
};

test.each([
  ['with no other feature', ALONE],
  ['on a scaled canvas', { pixelSize: 2.5 }],
])("it hovers and clicks Phaser's objects %s, and the device stays the pad", async (_, config) => {
  const { t, log, cursor, tap, steerTo } = await desk({}, config);
  t.inputSystem.on('devicechange', (device) => log.push(device));
  steerTo(300);
  tap();
  steerTo(500);
  expect(log).toEqual(['pointerover', 'pointerdown', 'pointerup', 'pointerout']);
  expect(t.inputSystem.device).toBe('gamepad');
  expect(t.scene.input.activePointer.x).toBeCloseTo(cursor.x);
  expect(t.inputSystem.pointer.x).toBeCloseTo(cursor.x);
});

test('a click reaches Mouse.Left on the same frame, and not what its button is bound to', async () => {
  const { t, act, pad } = await desk();
  const { fire, jump, walk, look } = t.inputSystem.use(
    actionMap('hero', {
      fire: button('Mouse.Left'),
      jump: button('Pad.South'),
      walk: vector('Pad.LeftStick'),
      look: vector('Mouse.Move'),
    }),
  ).actions;
  pad.leftStick(1, 0);
  act('press');
  expect([fire.justPressed, jump.down, walk.down, look.down]).toEqual([true, false, false, false]);
});

test('it speeds up, goes as far at any frame rate, and stays in the view', async () => {
  const distances = [];
  for (const hz of [30, 60, 144]) {
    const { t, cursor, pad } = await desk({ x: 0, speed: 600 });
    pad.leftStick(1, 0);
    for (let i = 0; i < 3; i++) {
      t.advance(i < 2 ? 500 : 1000, hz);
      distances.push(Math.round(cursor.x));
    }
    t.destroy();
  }
  expect(distances).toEqual(Array(3).fill([200, 500, 799]).flat());
});

test('it shows only while the pad is in use, and the press that shows it does not click', async () => {
  const { t, log, cursor, tap } = await desk({ x: 300 });
  t.mouse.move(600, 500);
  t.mouse.move(601, 500);
  t.step();
  expect([cursor.inUse, t.inputSystem.device]).toEqual([true, 'gamepad']);
  t.mouse.move(700, 500);
  t.step();
  expect([cursor.inUse, t.inputSystem.device]).toEqual([false, 'keyboard']);
  log.length = 0;
  tap();
  expect([cursor.inUse, log]).toEqual([true, ['pointerover']]);
});

/** One of Phaser's draggables at the cursor, or one of the plugin's. Returns where it has got to. */
const DRAGGABLES = {
  Phaser({ add }) {
    const zone = add.zone(100, 100, 40, 40).setInteractive({ draggable: true });
    zone.on('drag', (_, x) => (zone.x = x));
    return () => zone.x;
  },
  'the plugin'({ add }) {
    const item = add.dragItem(100, 100, add.rectangle(0, 0, 40, 40));
    add.dragArea(300, 100, 60, 60);
    return () => (item.area ?? item).x;
  },
};

describe.each(Object.keys(DRAGGABLES))('a draggable of %s', (name) => {
  async function dragged() {
    const world = await desk();
    const place = DRAGGABLES[name](world.t.scene);
    world.t.step();
    world.act('press');
    world.steerTo(300);
    return { ...world, place };
  }

  test('is dragged and dropped', async () => {
    const { act, place } = await dragged();
    act('release');
    expect(Math.abs(place() - 300)).toBeLessThan(15);
  });

  test.each([
    ['unplugging', ({ pad }) => pad.disconnect()],
    ['losing focus', ({ t }) => t.blur()],
    ['hiding the cursor', ({ cursor }) => cursor.setVisible(false)],
    ['destroying the cursor', ({ cursor }) => cursor.destroy()],
    ['a key', ({ t }) => t.keys.press('KeyX')],
  ])('goes back after %s, and nothing is clicked or left down', async (_, interrupt) => {
    const world = await dragged();
    const { t, log, place } = world;
    interrupt(world);
    t.step(3);
    expect(place()).toBeCloseTo(100);
    expect(log).not.toContain('pointerup');
    expect([t.scene.input.activePointer.isDown, t.inputSystem.touches]).toEqual([false, []]);
  });
});

test('it works a menu that paused its scene, and the d-pad puts it away', async () => {
  const { t, log, cursor, tap, steerTo } = await desk();
  const { ui } = t.inputSystem;
  const screen = t.scene.add.screen({ pauses: true });
  for (const [name, x] of [
    ['a', 200],
    ['b', 400],
    ['c', 600],
  ]) {
    const item = t.scene.add.zone(x, 100, 80, 80).setName(name);
    screen.add(item).item(item, () => log.push(name));
  }
  ui.push(screen);
  t.step(2);
  steerTo(400);
  expect(ui.focused.name).toBe('b');
  tap();
  tap('Right');
  expect(cursor.inUse).toBe(false);
  tap();
  steerTo(200);
  tap();
  expect(log).toEqual(['b', 'c', 'a']);
});

test('it stops while the game pauses its scene, and ends with the scene', async () => {
  const { t, cursor, pad } = await desk();
  t.scene.sys.pause();
  pad.leftStick(1, 0);
  t.step(5);
  expect([cursor.x, cursor.inUse]).toEqual([100, false]);
  t.scene.scene.restart();
  t.step();
  const { walk } = t.inputSystem.use(actionMap('hero', { walk: vector('Pad.LeftStick') })).actions;
  t.step();
  expect(walk.x).toBe(1);
});

test("each player's pad moves their own cursor, and they take turns to click", async () => {
  const { t, log, cursor, act } = await desk({ player: 0 });
  const other = t.scene.add.cursor({ player: 1, x: 300, y: 100, speed: 30 });
  const pad = t.connectPad();
  t.step();
  pad.leftStick(0, 1);
  t.step(5);
  pad.leftStick(0, 0);
  expect([cursor.y, other.y > 100]).toEqual([100, true]);
  const clickOther = () => (pad.press('South'), t.step(), pad.release('South'), t.step());
  act('press');
  clickOther();
  act('release');
  expect(log).not.toContain('pointerdown');
  clickOther();
  expect(log.slice(-2)).toEqual(['pointerdown', 'pointerup']);
});

test('it follows the rebinding of an action', async () => {
  const { select } = actionMap('pointing', { select: button('Pad.South') }).actions;
  const { t, log, tap } = await desk({ x: 300, click: select });
  t.inputSystem.bindings.set(select, 'Pad.RT');
  tap('South');
  tap('RT');
  expect(log).toEqual(['pointerover', 'pointerdown', 'pointerup']);
});

test('a replay clicks once, at the same place', async () => {
  const { t, cursor, tap, steerTo } = await desk();
  const clicks = [];
  t.inputSystem.on('mousedown', ({ x }) => clicks.push(x));
  const start = () => void cursor.setPosition(100, 100);
  const recorder = record(t.scene, { start });
  t.step(3);
  steerTo(500);
  tap();
  const playback = replay(t.scene, recorder.stop(), { start });
  for (let i = 0; i < 500 && playback.playing; i++) t.step();
  expect(clicks).toEqual([clicks[0], expect.closeTo(clicks[0])]);
});

test.each([
  [{ sped: 1 }, 'Did you mean "speed"?'],
  [{ move: 'Pad.South' }, 'cannot drive this vector'],
  [{ click: actionMap('hero', { walk: vector('WASD') }).actions.walk }, 'cannot drive this button'],
  [{ texture: 'hand' }, 'There is no texture "hand"'],
])('mistake %# says what is wrong', async (options, message) => {
  const t = await bootGame();
  expect(() => t.scene.add.cursor(options)).toThrow(message);
});

test('an HTML menu gets the stick and the button, and the cursor comes back afterwards', async () => {
  const { t, cursor, pad, tap } = await desk();
  const element = document.body.appendChild(document.createElement('div'));
  element.innerHTML = '<button>Resume</button><button>Quit</button>';
  const menu = domScreen(t.scene, element);
  element.querySelectorAll('button').forEach((it, i) => {
    const box = { x: 0, y: 50 * i, width: 100, height: 40 };
    Object.assign(it, { getClientRects: () => [box], getBoundingClientRect: () => box });
    it.onclick = () => menu.close(it.textContent);
  });
  const answer = t.inputSystem.ui.push(menu);
  t.step();
  pad.leftStick(0, 1);
  t.step(3);
  pad.leftStick(0, 0);
  t.step();
  expect([cursor.inUse, cursor.y]).toEqual([false, 100]);
  tap();
  expect([await answer, cursor.inUse]).toEqual(['Quit', true]);
  element.remove();
});
