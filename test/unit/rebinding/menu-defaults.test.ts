import { createInputSystem, menuControls, menusFeature, playersFeature } from 'phaser-input-system';
import { bootGame } from 'phaser-input-system/testing';
import { KEY, onFoot, play } from './game';

const SWITCH = 'Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)';
const { back } = menuControls.actions;
const plugin = createInputSystem(menusFeature, playersFeature);

/** An open screen with a grid of two by two items, which logs what happens to it. */
function openMenu(t, player?: number) {
  const log: string[] = [];
  const screen = t.scene.add.screen({ player, back: () => !log.push('back') });
  for (const i of [0, 1, 2, 3]) {
    const box = t.scene.add.rectangle(
      100 + (i % 2) * 100,
      100 + (i >> 1) * 100 + (player ?? 0) * 250,
      50,
      50,
    );
    screen.add(box);
    screen.item(box, () => log.push(`confirm ${i}`));
  }
  t.inputSystem.ui.push(screen);
  t.step();
  return log;
}

function tap(t, pad, name) {
  pad.press(name);
  t.step();
  pad.release(name);
  t.step();
}

function type(t, keys: string) {
  for (const key of keys.split(' ')) {
    t.keys.press(key);
    t.step();
  }
}

describe.each([
  ['with rebinding', {}],
  [
    'without rebinding',
    { plugins: { scene: [{ key: 'InputSystem', plugin, mapping: 'inputSystem' }] } },
  ],
])('%s', (_name, config) => {
  test("a game's own menu keys replace the built-in ones", async () => {
    const t = await bootGame(config);
    const log = openMenu(t);
    t.inputSystem.configure({ menuControls: { confirm: 'z', back: ['KeyX'] } });
    type(t, 'Enter Escape KeyZ KeyX');
    expect([log, t.inputSystem.label(back)]).toEqual([['confirm 0', 'back'], 'X']);
  });

  test.each([
    ['south', ['confirm 0', 'back', 'confirm 0', 'back'], ['B', 'A']],
    ['east', ['back', 'confirm 0', 'back', 'confirm 0'], ['A', 'B']],
    ['auto', ['confirm 0', 'back', 'back', 'confirm 0'], ['B', 'B']],
  ] as const)(
    'with confirmButton %s, South and East on an Xbox pad and a Switch pad give %j',
    async (confirmButton, expected, labels) => {
      const t = await bootGame(config);
      t.inputSystem.configure({ confirmButton });
      const pads = [t.connectPad(), t.connectPad({ id: SWITCH })];
      const log = openMenu(t);
      const shown = pads.map((pad) => {
        for (const name of ['South', 'East']) tap(t, pad, name);
        return t.inputSystem.ui.actionBar().at(-1).prompt.label;
      });
      expect([log, shown]).toEqual([expected, labels]);
      expect(t.inputSystem.label(back, { family: 'switch' })).toBe(labels[1]);
    },
  );

  test.each([
    [true, 'KeyD KeyS KeyA KeyW KeyD Space Escape', 'ArrowDown ArrowRight Enter Backspace'],
    [['Arrows', 'Enter'], 'KeyD Space Escape', 'ArrowDown ArrowRight Enter Backspace'],
    [['WASD', 'KeyF'], 'ArrowRight Enter Escape', 'KeyS KeyD KeyF Backspace'],
  ])(
    'on a keyboard split by %j, both players move, confirm and go back',
    async (keys, ...typed) => {
      const t = await bootGame(config);
      t.inputSystem.players.splitKeyboard(keys);
      const logs = [0, 1].map((player) => openMenu(t, player));
      for (const it of typed) type(t, it);
      expect(logs).toEqual([
        ['confirm 1', 'back'],
        ['confirm 3', 'back'],
      ]);
      t.inputSystem.players.splitKeyboard(false);
      expect(t.keys.down('KeyW')).toBe(false);
    },
  );
});

test("the game's menu keys are not saved, give way to the player's, and come back on a reset", async () => {
  const launch = async () => {
    const game = await play(KEY);
    game.inputSystem.configure({ menuControls: { back: ['KeyX', 'Pad.East'] } });
    return game.bindings;
  };
  const first = await launch();
  expect(localStorage).toHaveLength(0);
  first.set(back, ['KeyB', 'Pad.East', 'System.Back']);
  const second = await launch();
  expect(second.get(back)[0]).toBe('KeyB');
  second.reset();
  expect(second.get(back)).toEqual(['KeyX', 'Pad.East', 'System.Back']);
});

test('menu keys that were chosen for one player leave both halves of a split keyboard working', async () => {
  const t = await bootGame();
  const { bindings, players } = t.inputSystem;
  bindings.set(menuControls.actions.down, 'KeyK');
  bindings.set(menuControls.actions.confirm, 'KeyF');
  players.splitKeyboard();
  const logs = [0, 1].map((player) => openMenu(t, player));
  type(t, 'KeyS KeyF ArrowRight KeyK Enter');
  expect(logs).toEqual([['confirm 2'], ['confirm 3']]);
  players.splitKeyboard(false);
  t.step();
  expect(bindings.get(menuControls.actions.confirm)).toEqual(['KeyF']);
});

test('a mistake in menuControls throws, and changes nothing', async () => {
  const { inputSystem, bindings } = await play();
  expect(() => inputSystem.configure({ menuControls: { bakc: 'KeyX' } as object })).toThrow(
    'Did you mean "back"',
  );
  expect(() =>
    inputSystem.configure({ confirmButton: 'east', menuControls: { back: 'Spcae' } }),
  ).toThrow('Did you mean "Space"');
  expect(bindings.get(back)).toEqual(back.defaults);
});

test.each([
  ['East', 'South'],
  ['South', 'East'],
])('when %s confirms, only %s cancels the capture of a key', async (confirms, cancels) => {
  const { t, inputSystem, bindings } = await play();
  inputSystem.configure({ confirmButton: confirms.toLowerCase() as 'east' });
  const pad = t.connectPad();
  const ended = jest.fn();
  const result = bindings.capture(onFoot.actions.jump, { device: 'keyboard' }).then(ended);
  t.step();
  tap(t, pad, confirms);
  await new Promise((resolve) => setTimeout(resolve));
  expect(ended).not.toHaveBeenCalled();
  tap(t, pad, cancels);
  await result;
  expect(ended).toHaveBeenCalledWith({ status: 'cancelled', conflicts: [] });
});
