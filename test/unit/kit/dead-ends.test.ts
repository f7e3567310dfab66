// A player rebinds, clears and resets at random through the controls screen, and the game is
// reloaded. With only a keyboard, and with only a pad, they must still get into the menu, to
// Reset all, and out again.

import fc from 'fast-check';
import { actionMap, button, menuControls } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { play, visibleIn } from './support';

const RUNS = { seed: 20_260_101, numRuns: Number(process.env.STRESS_RUNS) || 6 };
const map = actionMap('game', {
  jump: button(['Space', 'Pad.South']),
  pause: button(['KeyP', 'Pad.Start']),
});
const ACTIONS = ['Pause', 'Jump', 'Confirm', 'Back', 'Down', 'Up', 'Left', 'Next tab', 'Next'];
const KEYS = ['Enter', 'Space', 'KeyP', 'ArrowDown', 'KeyE', 'Tab', 'KeyX', 'Mouse.Right'];
const BUTTONS = ['South', 'East', 'Start', 'Down', 'RB', 'West'];

afterEach(() => {
  destroyGames();
  localStorage.clear();
});

async function launch() {
  destroyGames();
  const game = await play('mouse', { height: 2400 });
  const { pause } = game.inputSystem.use(map).actions;
  const menu = game.kit.menu('Paused', { openOn: pause, pauses: true });
  menu.tab('Game').button('Quit', () => {});
  game.kit.controlsTab(menu, [map, menuControls], { storageKey: 'keys' });
  await game.settle();
  return { ...game, menu, pause };
}

const edit = fc.record({
  type: fc.constantFrom('rebind', 'rebind', 'rebind', 'clear', 'clear', 'reset'),
  action: fc.constantFrom(...ACTIONS),
  onPad: fc.boolean(),
  key: fc.constantFrom(...KEYS),
  button: fc.constantFrom(...BUTTONS),
  choice: fc.nat(11),
});

async function editAtRandom(edits) {
  const { t, ui, menu, settle, pointOn, press } = await launch();
  menu.showTab(1).open();
  await settle();
  const widgets = () => visibleIn(ui.top).filter((it) => it.item?.enabled);
  const click = async (widget) => {
    if (!widget) return;
    t.mouse.click(...pointOn(widget));
    await settle();
    t.step(1, 600);
  };
  for (const { type, action, onPad, key, button, choice } of edits) {
    const label = {
      rebind: `${action}, ${onPad ? 'Gamepad' : 'Keyboard'}`,
      clear: `Clear ${action}`,
      reset: `Reset ${action}`,
    }[type];
    await click(widgets().find((it) => it.label === label));
    if (type === 'rebind') {
      if (onPad) press(button, 'pad');
      else if (key === 'Mouse.Right') t.mouse.click(5, 5, 'right');
      else t.keys.press(key);
      await settle();
      t.step(1, 600);
    }
    while (ui.top !== menu) {
      const answers = widgets().filter((it, _, all) => it.label !== 'Cancel' || all.length === 1);
      expect(answers).not.toHaveLength(0);
      await click(answers[choice % answers.length]);
    }
  }
}

async function walkThrough(device: 'keyboard' | 'gamepad') {
  const { t, ui, pad, menu, pause, inputSystem, settle } = await launch();
  const press = (action) => {
    const onDevice = (it) =>
      it.startsWith('Pad.') === (device === 'gamepad') && !/^(Mouse|System)/.test(it);
    const others =
      action === pause ? [] : Object.values(menuControls.actions).filter((it) => it !== action);
    const taken = others.flatMap((it) => inputSystem.bindings.get(it));
    const name = inputSystem.bindings
      .get(action)
      .find((it) => onDevice(it) && !taken.includes(it)) as string;
    expect([device, action.id ?? 'pause', !!name]).toEqual([device, action.id ?? 'pause', true]);
    if (device === 'keyboard') t.keys.press(name);
    else if (name.includes('Stick'))
      pad.leftStick(
        ...({ Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] }[name.split('.')[2]] as [
          number,
          number,
        ]),
      );
    else pad.press(name.slice(4) as 'South');
    t.step();
    pad.leftStick(0, 0);
    if (device === 'gamepad' && !name.includes('Stick')) pad.release(name.slice(4) as 'South');
    t.step(1, 200);
  };
  const { up, down, left, right, confirm, back, nextTab } = menuControls.actions;
  press(pause);
  // Each of these fails if the device has no control of its own for it.
  for (const direction of [up, left, right]) press(direction);
  press(nextTab);
  await settle();
  for (let i = 0; i < 40 && (ui.focused as any)?.label !== 'Reset all'; i++) press(down);
  press(confirm);
  await settle();
  expect([ui.depth, (ui.focused as any).label]).toEqual([2, 'No']);
  press(back);
  await settle();
  expect(ui.top).toBe(menu);
  press(back);
  await settle();
  expect(ui.depth).toBe(0);
}

test(
  'whatever a player does in the controls screen, each device can open the menu, reach Reset all and leave',
  async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 12, maxLength: 20 }), async (edits) => {
        localStorage.clear();
        await editAtRandom(edits);
        await walkThrough('keyboard');
        await walkThrough('gamepad');
      }),
      { ...RUNS, endOnFailure: true },
    );
  },
  RUNS.numRuns * 60_000,
);
