import { actionMap, axis, button, menuControls, vector } from 'phaser-input-system';
import { bootGame } from 'phaser-input-system/testing';
import { KEY, onFoot, play, stored } from './game';

const { jump, fire } = onFoot.actions;

/** One release of a game: its map is declared anew, over what the last one saved. */
async function release(definitions, name = 'hero') {
  const t = await bootGame();
  const map = actionMap(name, definitions);
  const { bindings } = t.inputSystem.configure({ storageKey: KEY });
  const hero: any = t.inputSystem.use(map).actions;
  const pressedBy = (key) => {
    t.keys.press(key);
    t.step();
    return Object.keys(hero).filter((it) => hero[it].justPressed);
  };
  return { t, map, bindings, hero, pressedBy };
}

describe('a game update', () => {
  test('adds bindings on the kinds of device that the player left alone', async () => {
    (await release({ jump: button('Space') })).bindings.set('hero.jump', 'KeyJ');
    const { t, bindings, hero } = await release({
      jump: button(['KeyZ', 'Pad.South', 'Gesture.Tap']),
    });
    expect(bindings.get(hero.jump)).toEqual(['KeyJ', 'Pad.South', 'Gesture.Tap']);
    t.touch.tap(100, 100);
    t.step();
    expect(hero.jump.justPressed).toBe(true);
  });

  test("does not give a player's key to a new action, until the player moves on", async () => {
    (await release({ jump: button(['Space', 'Pad.South']) })).bindings.set('hero.jump', [
      'KeyE',
      'Pad.South',
    ]);
    const { bindings, hero, pressedBy } = await release({
      jump: button(['Space', 'Pad.South']),
      drop: button(['KeyE', 'Pad.West']),
    });
    expect([pressedBy('KeyE'), bindings.get(hero.drop), bindings.getWithheld(hero.drop)]).toEqual([
      ['jump'],
      ['Pad.West'],
      ['KeyE'],
    ]);
    bindings.set(hero.jump, ['KeyE', 'Pad.North']);
    bindings.set(hero.drop, 'Pad.LB');
    expect(pressedBy('KeyE')).toEqual(['jump']);
    bindings.reset(hero.jump);
    expect([pressedBy('KeyE'), bindings.getWithheld(hero.drop)]).toEqual([['drop'], []]);
  });

  test('takes only the one direction from a new composite', async () => {
    (await release({ jump: button('Space') })).bindings.set('hero.jump', 'KeyE');
    const { bindings, hero } = await release({
      jump: button('Space'),
      lean: axis({ negative: 'KeyQ', positive: 'KeyE' }),
    });
    expect(bindings.get(hero.lean)).toEqual([{ negative: 'KeyQ' }]);
  });

  test('gives a new required action its key, and keeps what was shared on purpose', async () => {
    const first = await release({ jump: button('Space'), fire: button('KeyF') });
    first.bindings.set('hero.jump', ['KeyF', 'KeyP']);
    const { pressedBy } = await release({
      jump: button('Space'),
      shoot: button('KeyF', { formerly: 'fire' }),
      pause: button('KeyP', { required: true }),
    });
    expect([pressedBy('KeyF'), pressedBy('KeyP')]).toEqual([
      ['jump', 'shoot'],
      ['jump', 'pause'],
    ]);
  });

  test('holds a default back in another map only if that is live at the same time', async () => {
    const general = actionMap('general', { map: button('KeyM') });
    (await release({ jump: button('Space') })).bindings.set('hero.jump', 'KeyE', {
      against: [general],
    });
    actionMap('general', { map: button('KeyM'), emote: button('KeyE') });
    actionMap('car', { exit: button('KeyE') });
    const { bindings } = await release({ jump: button('Space') });
    expect([bindings.get('general.emote'), bindings.get('car.exit')]).toEqual([[], ['KeyE']]);
  });

  test('a reset of the new action takes its key back, by the policy given', async () => {
    (await release({ jump: button('Space') })).bindings.set('hero.jump', 'KeyE');
    const { bindings, hero, pressedBy } = await release({
      jump: button('Space'),
      drop: button('KeyE'),
    });
    expect(bindings.reset(hero.drop, { conflict: 'refuse' })).toHaveLength(1);
    bindings.reset(hero.drop);
    expect(pressedBy('KeyE')).toEqual(['jump', 'drop']);
  });

  test.each([
    ['hero', 'dodge'],
    ['knight', ['roll', 'hero.dodge']],
  ])('carries changes over a rename to %s.dash', async (name, formerly) => {
    const first = await release({ dodge: button(['Space', 'Pad.East']) });
    first.bindings.set('hero.dodge', ['KeyV', 'Pad.East']);
    first.bindings.setOptions('hero.dodge', { toggle: true });
    first.bindings.forPlayer(1).set('hero.dodge', ['KeyV', 'Pad.RB']);
    actionMap('hero', { jump: button('KeyJ') });
    const { bindings, hero } = await release(
      { dash: button(['Space', 'Pad.East'], { formerly }) },
      name,
    );
    const second = bindings.forPlayer(1);
    expect([second.get(hero.dash), bindings.getOptions(hero.dash), bindings.problems]).toEqual([
      ['KeyV', 'Pad.RB'],
      { toggle: true },
      [],
    ]);
    bindings.set(hero.dash, ['KeyV', 'Pad.West']);
    expect(stored().bindings).toEqual({
      [name]: { dash: { keyboard: ['KeyV'], gamepad: ['Pad.West'] } },
    });
    bindings.reset(hero.dash);
    expect(stored()).toEqual({ version: 2, bindings: {} });
  });

  test("that moves a menu's Back onto the player's confirm leaves the menus workable", async () => {
    const { t, bindings } = await release({});
    const { confirm, back } = menuControls.actions;
    bindings.set(confirm, ['KeyX', 'Pad.West']);
    t.inputSystem.configure({ menuControls: { back: ['KeyX', 'Pad.East'] } });
    expect([bindings.get(confirm), bindings.get(back)[0]]).toEqual([
      ['Enter', 'Space', 'NumpadEnter', 'Pad.West'],
      'KeyX',
    ]);
    t.inputSystem.configure({ menuControls: { back: ['Escape', 'Pad.East'] } });
    expect(bindings.get(confirm)).toEqual(['KeyX', 'Pad.West']);
  });
});

describe('two players', () => {
  async function pair() {
    const game = await play(KEY);
    const pads = [game.t.connectPad(), game.t.connectPad()];
    const handles = [0, 1].map((player) => game.inputSystem.use(onFoot, { player }).actions);
    game.t.step();
    /** Whether player 0's, player 1's and the shared handle jump. */
    const jumps = (player, name) => {
      pads[player].press(name);
      game.t.step();
      const result = [...handles, game.hero].map((it) => +it.jump.down).join('');
      pads[player].release(name);
      game.t.step();
      return result;
    };
    return { ...game, pads, handles, jumps, second: game.bindings.forPlayer(1) };
  }

  test('each has their own bindings, also on a handle that hears both, and after a reload', async () => {
    const first = await pair();
    first.second.set(jump, ['Space', 'Pad.RB']);
    first.t.destroy();
    const { jumps, inputSystem, bindings } = await pair();
    expect([jumps(0, 'South'), jumps(0, 'RB'), jumps(1, 'South'), jumps(1, 'RB')]).toEqual([
      '101',
      '000',
      '000',
      '011',
    ]);
    expect([0, 1].map((player) => inputSystem.label(jump, { player }))).toEqual(['A', 'RB']);
    expect([inputSystem.label(jump), bindings.get(jump), bindings.players]).toEqual([
      'RB',
      jump.defaults,
      [1],
    ]);
  });

  test("one's change does not cancel what the other holds", async () => {
    const { t, pads, handles, second } = await pair();
    pads[0].press('South');
    t.step();
    second.set(jump, 'Pad.RB');
    t.step();
    expect(handles[0].jump.down).toBe(true);
  });

  test("a change without a player changes everyone's, and a player's reset goes back to that", async () => {
    const { bindings, second, jumps } = await pair();
    second.set(jump, 'Pad.RB');
    second.set(fire, 'Pad.LT');
    bindings.set(jump, ['Space', 'Pad.West']);
    expect([jumps(1, 'West'), second.get(fire)]).toEqual(['011', ['Pad.LT']]);
    second.set(jump, 'Pad.RB');
    second.reset(jump);
    expect(second.get(jump)).toEqual(['Space', 'Pad.West']);
    second.reset(jump, { toDefaults: true });
    expect([second.isDefault(jump), bindings.isDefault(jump)]).toEqual([true, false]);
    second.reset();
    expect([bindings.players, bindings.get(jump)]).toEqual([[], ['Space', 'Pad.West']]);
  });

  test("a swap stays within one player's bindings", async () => {
    const { bindings, second } = await pair();
    second.set(jump, ['Space', 'Pad.RT'], { conflict: 'swap' });
    expect([second.get(fire)[2], bindings.get(fire)[2]]).toEqual(['Pad.South', 'Pad.RT']);
  });

  test.each([
    [
      'their own bindings',
      (bindings, player, action) => bindings.forPlayer(player).capture(action),
    ],
    ["everyone's bindings", (bindings, player, action) => bindings.capture(action, { player })],
  ])('capture at once, each on their own pad, for %s', async (_name, capture) => {
    const { t, pads, bindings } = await pair();
    const results = [capture(bindings, 0, jump), capture(bindings, 1, fire)];
    t.step();
    pads[0].press('West');
    pads[1].press('North');
    t.step();
    expect((await Promise.all(results)).map((it) => `${it.status} ${it.binding}`)).toEqual([
      'bound Pad.West',
      'bound Pad.North',
    ]);
  });

  test("one plays on while the other captures, and Escape cancels only its own player's capture", async () => {
    const { t, bindings, second, jumps } = await pair();
    const theirs = second.capture(fire);
    expect(jumps(0, 'South')).toBe('101');
    const mine = bindings.forPlayer(0).capture(fire);
    t.keys.press('Escape');
    t.step();
    expect([(await mine).status, jumps(1, 'West'), (await theirs).binding]).toEqual([
      'cancelled',
      '000',
      'Pad.West',
    ]);
    const alone = second.capture(fire);
    t.keys.press('Escape');
    t.step();
    expect((await alone).status).toBe('cancelled');
  });

  test('each has their own options', async () => {
    const { t, pads, handles, second } = await pair();
    second.setOptions('onFoot.look', { invert: 'y' });
    for (const pad of pads) pad.rightStick(0, 1);
    t.step();
    expect(handles.map((it) => it.look.y)).toEqual([1, -1]);
  });
});

describe('options', () => {
  const definitions = () => ({
    aim: button('KeyA', { adjustable: ['toggle'] }),
    use: button('KeyU', { hold: 500, adjustable: ['hold'] }),
    poke: button('KeyP', { tap: 200 }),
    look: vector('Pad.RightStick', {
      deadzone: { inner: 0.1, outer: 0.6 },
      adjustable: ['invert', 'scale', 'deadzone'],
    }),
  });

  test('a toggle is live, saved and reset', async () => {
    const first = await release(definitions());
    expect(first.bindings.getOptions('hero.aim')).toEqual({ toggle: false });
    first.bindings.setOptions('hero.aim', { toggle: true });
    const second = await release(definitions());
    first.t.keys.press('KeyA');
    for (const { t, hero, bindings } of [first, second]) {
      t.step(3);
      expect([hero.aim.down, bindings.getOptions(hero.aim)]).toEqual([true, { toggle: true }]);
    }
    const cancel = jest.fn();
    first.hero.aim.on('cancel', cancel);
    first.bindings.reset('hero.aim');
    expect([cancel.mock.calls.length, first.hero.aim.down, stored().options]).toEqual([
      1,
      false,
      undefined,
    ]);
  });

  test.each([
    [100, true],
    [0, true],
    [800, false],
  ])('with a hold time of %i ms, a press of 200 ms gives %s', async (hold, down) => {
    const { t, hero, bindings } = await release(definitions());
    bindings.setOptions(hero.use, { hold });
    t.keys.down('KeyU');
    t.advance(200);
    expect(hero.use.down).toBe(down);
  });

  test("invert, scale and the dead zone apply to a stick that is already held, and the game's outer edge stays", async () => {
    const { t, hero, bindings } = await release(definitions());
    t.connectPad().rightStick(0, 0.4);
    t.step();
    bindings.setOptions(hero.look, { invert: 'y', scale: 3, deadzone: 0.2 });
    t.step();
    expect(hero.look.y).toBeCloseTo(-1.5);
    bindings.setOptions(hero.look, { deadzone: 0.5, scale: undefined });
    t.step();
    expect([hero.look.y, bindings.getOptions(hero.look)]).toEqual([
      0,
      { invert: 'y', scale: 1, deadzone: 0.5 },
    ]);
  });

  test("a screen's binding follows an action's keys, but not its options", async () => {
    const { t, hero, bindings } = await release(definitions());
    const called = jest.fn();
    t.inputSystem.ui.bind(hero.aim, called);
    bindings.setOptions(hero.aim, { toggle: true });
    for (let i = 0; i < 2; i++) {
      t.keys.press('KeyA');
      t.step(2);
    }
    expect(called).toHaveBeenCalledTimes(2);
  });

  test('a mistake throws and changes nothing', async () => {
    const { hero, bindings } = await release(definitions());
    expect(() => bindings.setOptions(hero.aim, { invert: true })).toThrow(
      'Unknown option "invert"',
    );
    expect(() => bindings.setOptions(hero.aim, { togle: true } as object)).toThrow(
      'Did you mean "toggle"',
    );
    expect(() => bindings.setOptions(hero.poke, { hold: 100 })).toThrow('both "tap" and "hold"');
    expect(() => bindings.setOptions(hero.look, { deadzone: 0.7 })).toThrow(
      'less than its "outer"',
    );
    expect(() => button('KeyA', { adjustable: ['invert'] })).toThrow(
      'a list of "toggle" or "hold"',
    );
    expect(localStorage).toHaveLength(0);
  });

  test('a label that is a function follows the language', () => {
    let word = 'Jump';
    const { actions } = actionMap('worded', { jump: button('Space', { label: () => word }) });
    word = 'Sauter';
    expect(actions.jump.label).toBe('Sauter');
  });
});

describe('a required action', () => {
  const definitions = () => ({
    jump: button(['Space', 'Pad.South']),
    dash: button('KeyD'),
    pause: button(['KeyP', 'Pad.Start'], { required: true }),
  });
  async function captured(name, options, input) {
    const game = await release(definitions());
    const pad = game.t.connectPad();
    const result = game.bindings.capture(game.hero[name], options);
    game.t.step();
    input(pad, game.t);
    game.t.step();
    return [await result, game.bindings.get('hero.pause')] as const;
  }

  test('takes the button that was given up, when a capture replaces its last one', async () => {
    const [{ status }, pause] = await captured('jump', { conflict: 'replace' }, (pad) =>
      pad.press('Start'),
    );
    expect([status, pause]).toEqual(['bound', ['KeyP', 'Pad.South']]);
  });

  test.each([
    ['there is nothing to give it in return', 'dash', (pad) => pad.press('Start')],
    [
      'a mouse button would replace its last key',
      'pause',
      (_pad, t) => t.mouse.click(5, 5, 'right'),
    ],
  ])('refuses a capture when %s', async (_name, action, input) => {
    const [{ status, required }, pause] = await captured(action, {}, input);
    expect([status, required.id, pause]).toEqual(['refused', 'hero.pause', ['KeyP', 'Pad.Start']]);
  });

  test("limits the policies that the player is asked about, but not the game's own set", async () => {
    const conflict = jest.fn(() => 'refuse');
    await captured('jump', { conflict }, (pad) => pad.press('Start'));
    expect(conflict).toHaveBeenCalledWith([expect.anything()], ['swap', 'allow']);
    const { bindings, hero } = await release(definitions());
    expect(bindings.preview(hero.pause, 'KeyP').policies).toEqual([]);
    bindings.set(hero.pause, []);
    expect(bindings.get(hero.pause)).toEqual([]);
  });
});

describe('the touch layout', () => {
  test('holds in both orientations until one has its own', async () => {
    const { t, bindings } = await play(KEY);
    const both = () => [
      bindings.getLayout('stick', 'portrait'),
      bindings.getLayout('stick', 'landscape'),
    ];
    bindings.setLayout('stick', { x: 0.2 });
    bindings.setLayout('stick', { x: 0.4 }, 'portrait');
    expect([both(), bindings.getLayout('stick')]).toEqual([[{ x: 0.4 }, { x: 0.2 }], { x: 0.2 }]);
    t.resize({ width: 400, height: 800 });
    t.step();
    expect(bindings.getLayout('stick')).toEqual({ x: 0.4 });
    bindings.setLayout('stick', undefined, 'portrait');
    expect(both()).toEqual([undefined, { x: 0.2 }]);
    bindings.setLayout('stick');
    expect([both(), stored().layout]).toEqual([[undefined, undefined], undefined]);
  });
});

test('a taught pad is saved by its id, and outlasts a reset', async () => {
  const id = 'USB Gamepad (Vendor: 0079 Product: 0011)';
  const first = await play(KEY);
  first.bindings.setPadLayout(id, { 'pad.south': 'pad.button2' });
  first.bindings.reset();
  const { bindings } = await play(KEY);
  expect(bindings.getPadLayout(id)).toEqual({ 'Pad.South': 'Pad.Button2' });
  expect(() => bindings.setPadLayout(id, { 'Pad.South': 'KeyA' })).toThrow(
    "not one of a pad's controls",
  );
  bindings.setPadLayout(id);
  expect(stored().pads).toBeUndefined();
});

test('a taught layout applies at once to every pad of that model', async () => {
  const { t, hero, bindings } = await play();
  const pads = [0, 1].map(() => t.connectPad({ id: 'Odd pad', mapping: '' }));
  t.step();
  bindings.setPadLayout('Odd pad', { 'Pad.South': 'Pad.Button5' });
  for (const pad of pads) {
    pad.press(5);
    t.step();
    expect(hero.jump.justPressed).toBe(true);
    pad.release(5);
    t.step();
  }
});
