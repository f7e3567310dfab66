import Phaser from 'phaser';
import { actionMap, button, inputSystemOf, vector } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const { JustDown, JustUp } = Phaser.Input.Keyboard;
const FEEDS = { Arrows: ['Pad.LeftStick', 'Pad.Dpad'], Space: 'Pad.South', KeyX: 'Pad.West' };

/** The first scene reads Phaser's keys and logs their events. The second feeds them. */
async function play(keys = FEEDS, options = undefined) {
  const log = [];
  const old = {
    key: 'old',
    create() {
      for (const type of ['keydown', 'keyup'])
        this.input.keyboard.on(type, ({ code, repeat }) =>
          log.push(`${repeat ? 'repeat' : type} ${code}`),
        );
    },
  };
  const t = await bootGame({ scene: [old, { key: 'touch', active: true }] });
  const feeder = t.game.scene.getScene('touch');
  const feed = inputSystemOf(feeder).feedKeys(keys, options);
  const pad = t.connectPad();
  t.step();
  const events = () => (t.step(), log.splice(0));
  return { t, feeder, feed, pad, log, events, keyboard: t.scene.input.keyboard };
}

test("a pad button is a key, in that step's update", async () => {
  const { t, pad, keyboard, events } = await play();
  const space = keyboard.addKey('SPACE');
  const seen = [];
  t.scene.events.on('update', () =>
    seen.push([space.isDown, JustDown(space), JustUp(space)].map(Number).join('')),
  );
  pad.press('South');
  t.step(2);
  pad.release('South');
  t.step();
  expect([events(), seen]).toEqual([
    ['keydown Space', 'keyup Space'],
    ['110', '100', '001', '000'],
  ]);
  expect(space.duration).toBeCloseTo(2000 / 60);
});

test('a stick, a d-pad and a touch button work a preset and a key', async () => {
  const { t, feeder, pad, events } = await play();
  const stick = (x, y) => (pad.leftStick(x, y), events());
  expect(stick(0.25, 0)).toEqual([]);
  expect(stick(0.9, 0.1)).toEqual(['keydown ArrowRight']);
  expect(stick(0.7, -0.7)).toEqual(['keydown ArrowUp']);
  expect(stick(-1, 0)).toEqual(['keyup ArrowUp', 'keyup ArrowRight', 'keydown ArrowLeft']);
  expect(stick(0, 0)).toEqual(['keyup ArrowLeft']);
  const [dpad, { x, y }] = [feeder.add.dpad(), feeder.add.touchButton()];
  t.touch.tap(dpad.x, dpad.y + 40);
  t.touch.tap(x, y);
  expect(events()).toEqual(['keydown ArrowDown', 'keydown Space']);
  expect(events()).toEqual(['keyup ArrowDown', 'keyup Space']);
});

test('several keys in one frame, among real ones, are each emitted once', async () => {
  const { t, pad, events } = await play();
  t.keys.down('KeyQ');
  for (const name of ['South', 'West', 'Up']) pad.press(name);
  expect(events()).toEqual(['KeyQ', 'Space', 'KeyX', 'ArrowUp'].map((code) => `keydown ${code}`));
  t.keys.up('KeyQ');
  expect(events()).toEqual(['keyup KeyQ']);
});

test.each([
  ['fed', 'real', 'fed', 'real'],
  ['fed', 'real', 'real', 'fed'],
  ['real', 'fed', 'fed', 'real'],
  ['real', 'fed', 'real', 'fed'],
])('down %s then %s, and up %s then %s, is one press', async (...order) => {
  const { t, pad, events, keyboard } = await play();
  const moves = {
    fed: [() => pad.press('South'), () => pad.release('South')],
    real: [() => t.keys.down('Space'), () => t.keys.up('Space')],
  };
  const space = new Phaser.Input.Keyboard.Key(keyboard, 32);
  for (const hasKey of [false, true]) {
    if (hasKey) keyboard.addKey(space);
    const seen = order.map((who, i) => (moves[who][i >> 1](), [events().join(), space.isDown]));
    expect(seen).toEqual([
      ['keydown Space', hasKey],
      ['', hasKey],
      ['', hasKey],
      ['keyup Space', false],
    ]);
  }
});

test("a real key's default is still prevented while it is fed", async () => {
  const { t, pad, keyboard } = await play();
  keyboard.addCapture('SPACE');
  pad.press('South');
  t.step();
  expect(t.keys.down('Space')).toBe(true);
});

test('events have the fields of real ones, and complete a combo', async () => {
  const { t, pad, keyboard } = await play({
    Shift: 'Pad.LB',
    A: 'Pad.South',
    NumpadAdd: 'Pad.East',
  });
  const seen = [];
  keyboard.createCombo(['A', 107]);
  keyboard.on('keycombomatch', () => seen.push('combo'));
  for (const name of ['SHIFT', 'A', 'NUMPAD_ADD'])
    keyboard.on(`keydown-${name}`, (e) =>
      seen.push([e.code, e.key, e.keyCode, e.shiftKey, e.location]),
    );
  for (const name of ['LB', 'South', 'East']) {
    pad.press(name);
    t.step();
  }
  expect(seen).toEqual([
    ['ShiftLeft', 'Shift', 16, true, 1],
    ['KeyA', 'A', 65, true, 0],
    ['NumpadAdd', '+', 107, true, 3],
    'combo',
  ]);
});

test('checkDown ticks as it does for a real key', async () => {
  const { t, pad, keyboard } = await play();
  const keys = ['SPACE', 'Q'].map((name) => keyboard.addKey(name));
  const ticks = [0, 0];
  t.scene.events.on('update', () =>
    keys.forEach((key, i) => (ticks[i] += keyboard.checkDown(key, 100))),
  );
  pad.press('South');
  t.keys.down('KeyQ');
  t.advance(460);
  expect(ticks).toEqual([5, 5]);
});

test("a fed key never comes back as the plugin's keyboard, nor reaches the page", async () => {
  const { t, pad } = await play();
  const { jump } = t.inputSystem.use(actionMap('keysOnly', { jump: button('Space') })).actions;
  const onPage = jest.fn();
  addEventListener('keydown', onPage, { capture: true, once: true });
  pad.press('South');
  t.step(2);
  expect([jump.down, t.inputSystem.device, onPage.mock.calls]).toEqual([false, 'gamepad', []]);
});

test.each([
  ['disabling it', ({ feed }) => (feed.enabled = false)],
  ['destroying it', ({ feed }) => feed.destroy()],
  ['unplugging', ({ pad }) => pad.disconnect()],
  ['a blur', ({ t }) => t.blur()],
  ['a menu', ({ t }) => t.inputSystem.ui.push(t.scene.add.screen())],
  ['pausing its scene', ({ t }) => t.game.scene.pause('touch')],
  ['stopping its scene', ({ t }) => t.game.scene.stop('touch')],
])('%s releases the keys of bindings and of live actions', async (_, interrupt) => {
  const game = await play({});
  const map = actionMap('live', { move: vector('Pad.LeftStick') });
  const { move } = game.t.inputSystem.use(map).actions;
  const feed = inputSystemOf(game.feeder).feedKeys({ WASD: move, Space: 'Pad.South' });
  game.pad.leftStick(0, -1);
  game.pad.press('South');
  expect(game.events().sort()).toEqual(['keydown KeyW', 'keydown Space']);
  interrupt({ ...game, feed });
  expect(game.events().sort()).toEqual(['keyup KeyW', 'keyup Space']);
  expect(game.events()).toEqual([]);
});

test('two feeds of one key hold it until both let go, and each can be for one player', async () => {
  const { t, feeder, pad, events } = await play({ Space: 'Pad.South' }, { player: 0 });
  inputSystemOf(feeder).feedKeys({ Space: 'Pad.North', Enter: 'Pad.South' }, { player: 1 });
  const second = t.connectPad();
  t.step();
  pad.press('South');
  expect(events()).toEqual(['keydown Space']);
  second.press('North');
  pad.release('South');
  pad.press('South');
  t.step();
  pad.release('South');
  expect(events()).toEqual([]);
  second.release('North');
  expect(events()).toEqual(['keyup Space']);
});

test('a scene that starts under a held key finds it down once it would have repeated', async () => {
  const { t, pad, events } = await play();
  pad.press('Right');
  events();
  t.scene.scene.restart();
  t.step();
  const { right } = t.scene.input.keyboard.createCursorKeys();
  t.advance(400);
  expect(right.isDown).toBe(false);
  t.advance(100);
  expect([right.isDown, events()]).toEqual([true, []]);
});

test('with repeat, a held key repeats', async () => {
  const { t, pad, events } = await play(FEEDS, { repeat: true });
  pad.press('Right');
  t.advance(575);
  expect(events()).toEqual(['keydown ArrowRight', ...Array(3).fill('repeat ArrowRight')]);
});

test.each([
  ['a scene', (t) => (t.scene.input.keyboard.enabled = false)],
  ['the game', (t) => (t.game.input.keyboard.enabled = false)],
])('locking the keyboard of %s locks fed keys out too', async (_, lock) => {
  const { t, pad, events } = await play();
  lock(t);
  pad.press('South');
  t.advance(600);
  expect(events()).toEqual([]);
});

test.each([
  [{ Spcae: 'Pad.South' }, 'Did you mean "Space"'],
  [{ 32: 'Pad.South' }, 'For 32, write "Space"'],
  [{ 'Pad.South': 'Space' }, 'cannot press "Pad.South"'],
  [{ 'Pad.Dpad': 'Arrows' }, 'cannot press "Pad.Dpad"'],
  [{ 'Ctrl+KeyS': 'Pad.South' }, 'cannot press'],
  [{ Arrows: 'Pad.South' }, 'cannot drive this vector'],
  [{ Space: undefined }, '"Space" must be a binding or an action'],
  ['Space', '"keys" must be'],
])('%j is refused', async (keys, message) => {
  await expect(play(keys)).rejects.toThrow(message);
});

test("it says so if the game has turned Phaser's keyboard off", async () => {
  const t = await bootGame({ input: { keyboard: false } });
  expect(() => t.inputSystem.feedKeys(FEEDS)).toThrow("needs Phaser's keyboard");
});

test('a feed that is made after its scene has stopped does nothing', async () => {
  const { t, feeder, pad, events } = await play({});
  t.game.scene.stop('touch');
  inputSystemOf(feeder).feedKeys(FEEDS);
  pad.press('South');
  expect(events()).toEqual([]);
});
