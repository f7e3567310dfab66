import { actionMap, button, menuControls } from 'phaser-input-system';
import { inspect } from 'phaser-input-system/devtools';
import { createKit } from 'phaser-input-system/kit';
import { destroyGames } from 'phaser-input-system/testing';
import { bootMenus } from './menus';

afterEach(destroyGames);

/** `ignored` lists the reasons that the route reports give for presses that were not acts. */
async function play(rows = 'a b c d') {
  const game = await bootMenus();
  const ignored: string[] = [];
  game.scene.inputSystem.on(
    'route',
    ({ by }) => /tap|finger|press|rebound/.test(by) && ignored.push(by),
  );
  const screen = game.menu(rows);
  game.ui.push(screen);
  const pads = [game.t.connectPad(), game.t.connectPad()];
  game.t.step();
  /** Presses a button on both pads in one poll. */
  function both(name) {
    for (const pad of pads) pad.press(name);
    game.t.step();
    for (const pad of pads) pad.release(name);
    game.t.step();
  }
  return { ...game, screen, ignored, pads, both };
}

describe('a stick', () => {
  async function push(...path) {
    const { t, pads, press, ignored } = await play();
    for (const y of path) {
      pads[0].leftStick(0, y);
      t.step();
    }
    return [press(), ignored];
  }

  test.each([[[1, 1, -0.6, 0]], [[1, 0, -0.6, -0.55, 0]]])(
    'that springs back moves once',
    async (path) => {
      expect(await push(...path)).toEqual(['b', ['stick rebound']]);
    },
  );

  test.each([
    ['all the way', [1, -1]],
    ['on through the middle', [1, 0, -0.6, -1]],
    ['and held there', [1, 0, ...Array(6).fill(-0.6)]],
    ['a moment later', [1, ...Array(8).fill(0), -0.6]],
  ])('that is pushed back %s moves back', async (_name, path) => {
    expect((await push(...path))[0]).toBe('a');
  });

  test('moves at once on its first push, however gentle', async () => {
    expect(await push(0.6)).toEqual(['b', []]);
  });
});

describe('a pad that is listed twice', () => {
  test('moves, confirms and goes back once', async () => {
    const { ui, menu, both, log, ignored } = await play();
    ui.push(menu('x y z'));
    for (const name of ['Down', 'South', 'East']) both(name);
    expect([log, ui.depth, ignored]).toEqual([['y'], 1, Array(3).fill('duplicate press')]);
  });

  test('opens the pause menu once, and closes it once', async () => {
    const { ui, world, screen, both } = await play();
    const { pause } = world.inputSystem.use(
      actionMap('play', { pause: button('Pad.Start') }),
    ).actions;
    pause.on('press', () => ui.push(screen));
    screen.bind(pause, () => screen.close());
    both('Start');
    expect(ui.depth).toBe(0);
    both('Start');
    expect(ui.depth).toBe(1);
  });

  test('does not answer the capture that it opened', async () => {
    const { scene, hero, items, both, log } = await play();
    items.a.onConfirm = () =>
      scene.inputSystem.bindings.capture(hero.jump).then(log.push.bind(log));
    both('South');
    await Promise.resolve();
    expect(log).toEqual([]);
  });
});

test.each(['key', 'button'])(
  'a key and a button for one press count once, %s first',
  async (first) => {
    const { t, ui, menu, pads, ignored } = await play();
    ui.push(menu('x'));
    const reports = [() => t.keys.down('Escape'), () => (pads[0].press('East'), t.step())];
    for (const report of first === 'key' ? reports : reports.reverse()) report();
    t.step();
    expect([ui.depth, ignored]).toEqual([1, ['duplicate press']]);
  },
);

test('two presses of one key count twice, and so do two pads a frame apart', async () => {
  const { t, pads, press } = await play('a b c d e');
  t.keys.press('ArrowDown');
  t.keys.press('ArrowDown');
  for (const pad of pads) {
    pad.press('Down');
    t.step();
    pad.release('Down');
  }
  expect(press()).toBe('e');
});

test('players with a focus each never cancel one another, and nor do players in the game', async () => {
  const { ui, screen, menu, both, log, world } = await play('');
  const lobby = [0, 1].map((player) => menu(`p${player}`, { player }, { x: 100 + 200 * player }));
  screen.add(lobby);
  for (const it of lobby) it.activate();
  both('South');
  expect(log).toEqual(['p0', 'p1']);

  screen.close();
  const map = actionMap('duel', { hit: button('Pad.West') });
  for (const player of [0, 1])
    world.inputSystem.use(map, { player }).actions.hit.on('press', () => log.push(`hit${player}`));
  both('West');
  expect([ui.depth, log.slice(2)]).toEqual([0, ['hit0', 'hit1']]);
});

test('of two fingers on a menu only the first to lift acts, but both do on a HUD', async () => {
  const { t, screen, menu, log, ignored } = await play();
  function liftTogether() {
    const fingers = [t.touch.start(100, 100), t.touch.start(100, 200)];
    t.step();
    for (const finger of fingers) finger.end();
    t.advance(400);
  }
  liftTogether();
  expect([log, ignored]).toEqual([['a'], ['second finger']]);

  screen.close();
  menu('sword shield bow', { mode: 'game', isActivated: true });
  liftTogether();
  expect(log).toEqual(['a', 'sword', 'bow']);
});

test.each(['mouse', 'touch'])('a double tap by %s does not answer a capture', async (device) => {
  const { t, scene, hero, items, log, ignored } = await play();
  items.a.onConfirm = () => scene.inputSystem.bindings.capture(hero.jump).then(log.push.bind(log));
  for (let count = 0; count < 2; count++) {
    if (device === 'mouse') t.mouse.click(100, 100);
    else t.touch.tap(100, 100);
    t.advance(133);
  }
  await Promise.resolve();
  expect([log, ignored]).toEqual([[], ['double tap']]);
});

describe("a binding that follows one of the game's actions", () => {
  async function pauseOn(control, options = {}, defaults = ['Escape', 'Pad.Start']) {
    const game = await play();
    const { pause } = actionMap('pausing', { pause: button(defaults as any) }).actions;
    game.screen.bind(pause, () => game.log.push('pause'), options);
    if (control) game.scene.inputSystem.bindings.set(pause, control);
    return game;
  }

  test('leaves the menu its controls once it is rebound to them', async () => {
    const { t, ui, pads, tapPad, press, log } = await pauseOn([
      'Pad.South',
      'ArrowDown',
      'Pad.East',
      'Mouse.Left',
    ]);
    press('ArrowDown');
    tapPad(pads[0], 'South');
    t.mouse.click(100, 200);
    tapPad(pads[0], 'East');
    expect([log, ui.depth]).toEqual([['b', 'c'], 0]);
  });

  test('leaves confirm to the menu once confirm is rebound to its control', async () => {
    const { scene, pads, tapPad, log } = await pauseOn(undefined);
    scene.inputSystem.bindings.set(menuControls.actions.confirm, 'Pad.Start');
    tapPad(pads[0], 'Start');
    expect(log).toEqual(['a']);
  });

  test.each([
    [false, 'pause'],
    [true, 'a'],
  ])('with yields: %s, gives a default that it shares to %s', async (yields, taker) => {
    const { press, log } = await pauseOn(undefined, { yields }, ['Enter']);
    press('Enter');
    expect(log).toEqual([taker]);
  });
});

describe('the route', () => {
  test('runs callbacks in its order, for a key and for ui.back()', async () => {
    const { ui, screen, press, log } = await play();
    const { back } = menuControls.actions;
    screen.on('close', () => log.push('close'));
    screen.bind(back, () => log.push('save'), { consume: false });
    ui.bind(back, () => log.push('persistent'), { consume: false });
    ui.bind(back, () => log.push('system'), { consume: false, system: true });
    press('Escape');
    ui.push(screen);
    ui.back();
    const order = ['system', 'persistent', 'save', 'close'];
    expect(log).toEqual([...order, ...order]);
  });

  describe.each([
    [
      'Mouse.Left',
      (t, ms = 0) => (t.mouse.move(100, 100), t.mouse.down(), t.advance(ms), t.mouse.up()),
    ],
    [
      'Touch.Press',
      (t, ms = 0) => [t.touch.start(100, 100)].map((it) => (t.advance(ms), it.end())),
    ],
  ])('of %s on an item', (control, tap) => {
    test.each(['blocked', 'handled', undefined])(
      'begins at a hook, which says %s',
      async (result) => {
        const { t, ui, log } = await play();
        ui.intercept((press) => (log.push(press.control), result));
        ui.on('blocked', () => log.push('blocked'));
        tap(t);
        t.step();
        expect(log).toEqual(
          { blocked: [control, 'blocked'], handled: [control] }[result!] ?? [control, 'a'],
        );
      },
    );

    test.each([true, false])('goes on to a binding with consume: %s', async (consume) => {
      const { t, ui, screen, menu, log } = await play();
      screen.close();
      menu('hud', { mode: 'game', isActivated: true });
      ui.bind(control, () => log.push('binding'), { consume });
      tap(t, 50);
      t.step();
      expect(log).toEqual(consume ? ['binding'] : ['binding', 'hud']);
    });

    test('gives a short press to the item, and a long one to a hold', async () => {
      const { t, screen, log } = await play();
      screen.bind(control, () => log.push('hold'), { hold: 300 });
      tap(t, 100);
      tap(t, 400);
      t.step();
      expect(log).toEqual(['a', 'hold']);
    });
  });
});

test('a kit menu whose opening action is rebound to confirm can still be worked', async () => {
  const { t, scene, world, tapPad, log } = await bootMenus();
  const { pause } = world.inputSystem.use(
    actionMap('kitPause', { pause: button('Pad.Start') }),
  ).actions;
  createKit(scene)
    .menu('Paused', { openOn: pause })
    .button('Controls', () => log.push('controls'));
  scene.inputSystem.bindings.set(pause, 'Pad.South');
  const pad = t.connectPad();
  t.step();
  tapPad(pad, 'South');
  tapPad(pad, 'South');
  expect(log).toEqual(['jump', 'controls']);
});

test('the inspector explains each echo', async () => {
  const { t, ui, scene, menu, items, pads, both } = await play();
  inspect(scene);
  both('Down');
  for (const y of [1, -0.6, 0]) {
    pads[0].leftStick(0, y);
    t.step();
  }
  items.a.onConfirm = () => ui.push(menu('x'));
  for (const finger of [t.touch.start(100, 200), t.touch.start(100, 150)]) finger.end();
  for (let count = 0; count < 2; count++) t.touch.tap(100, 100);
  t.advance(200);
  scene.scene.sleep();
  t.keys.press('Enter');
  t.advance(200);
  const { textContent } = document.querySelector('.phaser-input-inspector')!.shadowRoot!;
  for (const words of [
    'another device',
    'the stick',
    'another finger',
    'it is the second half',
    "the menu's scene",
  ])
    expect(textContent).toContain(`ignored: ${words}`);
});

test('a hand on Enter and Space together does not answer the dialog that it opens', async () => {
  const { t, scene, ui } = await bootMenus();
  const kit = createKit(scene);
  const answers: boolean[] = [];
  const menu = kit.menu('Pause');
  menu.button('Quit', async () => answers.push(await kit.confirm('Quit?')));
  void menu.open();
  t.step();
  t.keys.down('Enter');
  t.step();
  t.keys.down('Space');
  t.step();
  await new Promise((resolve) => setTimeout(resolve));
  expect([answers, ui.depth]).toEqual([[], 2]);
});

test("a listed pad that is never used does not keep player 0's menu from the real one", async () => {
  const { t, scene, ui } = await bootMenus();
  t.connectPad({ id: 'Fingerprint sensor' });
  const pad = t.connectPad();
  const screen = scene.add.screen({ player: 0 });
  const onConfirm = jest.fn();
  screen.item(scene.add.rectangle(100, 100, 50, 50), onConfirm);
  void ui.push(screen);
  t.step();
  pad.press('South');
  t.step();
  expect(onConfirm).toHaveBeenCalledTimes(1);
});
