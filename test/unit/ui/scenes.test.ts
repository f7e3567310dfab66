import { destroyGames } from 'phaser-input-system/testing';
import { bootMenus } from './menus';

afterEach(destroyGames);

/** A menu in the scene `menus`, whose first item does `leave`. The scene `title` logs Enter. */
async function play(options = {}) {
  const game = await bootMenus();
  const { t, ui, log, menu, items, scene } = game;
  const title = t.game.scene.getScene('title') as any;
  title.events.on('create', () =>
    title.inputSystem.scope().onKey('Enter', () => log.push('title')),
  );
  const screen = menu('go other', options);
  ui.push(screen);
  function choose(leave) {
    items.go.onConfirm = () => leave(scene.scene);
    game.press('Enter');
    items.go.onConfirm = () => log.push('go');
    t.step();
  }
  return { ...game, title, screen, choose };
}

describe.each([false, true])('a menu with pauses: %s', (pauses) => {
  test('takes nothing during a transition, and neither does the next one', async () => {
    const { t, title, menu, choose, press, tapPad, log, scene } = await play({ pauses });
    const pad = t.connectPad();
    title.events.on('create', () => menu('next', { isActivated: true }, { within: title }));
    choose((it) => it.transition({ target: 'title', duration: 300 }));
    press('Enter', 'Escape');
    tapPad(pad, 'South');
    t.mouse.click(100, 100);
    t.advance(500);
    expect([log, scene.sys.isActive(), scene.sys.isPaused()]).toEqual([[], false, false]);
    press('Enter');
    expect(log).toEqual(['next']);
  });

  test('works on during a transition that allows input', async () => {
    const { choose, press, log } = await play({ pauses });
    choose((it) => it.transition({ target: 'title', duration: 300, allowInput: true }));
    press('Enter');
    expect(log).toEqual(['go']);
  });

  test('steps aside for a scene that it launches as it pauses its own', async () => {
    const { t, ui, title, screen, scene, choose, press, log } = await play({ pauses });
    choose((it) => it.launch('title').pause());
    expect([press('Enter'), ui.depth, log]).toEqual([undefined, 0, ['title']]);

    title.scene.stop().resume('menus');
    t.step();
    press('Enter');
    expect([screen.isActivated, scene.sys.isPaused(), log]).toEqual([
      true,
      pauses,
      ['title', 'go'],
    ]);
  });

  test.each([
    ['switch', (it) => it.switch('title')],
    ['sleep and run', (it) => it.sleep().run('title')],
  ])('leaves with %s, and is there again on waking', async (_name, leave) => {
    const { t, title, scene, choose, press, log } = await play({ pauses });
    choose(leave);
    press('Enter');
    expect([scene.sys.isSleeping(), log]).toEqual([true, ['title']]);

    title.scene.switch('menus');
    t.step();
    press('Enter');
    expect([scene.sys.isPaused(), log]).toEqual([pauses, ['title', 'go']]);
  });

  test.each([
    ['start', (it) => it.start('title')],
    ['remove', (it) => it.launch('title').remove()],
  ])('is closed by %s', async (_name, leave) => {
    const { title, choose, press, log } = await play({ pauses });
    choose(leave);
    press('Enter');
    expect([title.inputSystem.ui.depth, log]).toEqual([0, ['title']]);
  });

  test.each([
    ['start', (it) => it.start('title')],
    ['restart', (it) => it.restart()],
    ['switch', (it) => it.switch('title')],
    ['sleep', (it) => it.sleep()],
  ])('takes nothing more in the frame in which it asks to %s', async (_name, leave) => {
    const { t, scene, items, log } = await play({ pauses });
    items.go.onConfirm = () => (log.push('go'), leave(scene.scene));
    for (const key of ['Enter', 'Space', 'ArrowDown', 'Enter']) t.keys.press(key);
    t.mouse.click(100, 150);
    t.touch.tap(100, 100);
    t.step(2);
    expect(log).toEqual(['go']);
  });

  test('leaves clicks to a scene that it launches as it pauses its own', async () => {
    const { t, title, choose, log } = await play({ pauses });
    choose((it) => it.launch('title').pause());
    const slot = title.add.rectangle(100, 100, 80, 80).setInteractive();
    slot.on('pointerdown', () => log.push('slot'));
    t.step();
    t.mouse.click(100, 100);
    t.step();
    expect(log).toEqual(['slot']);
  });

  test.each([
    ['removeFromDisplayList()', ({ screen }) => screen.removeFromDisplayList()],
    ['children.removeAll()', ({ scene }) => scene.children.removeAll()],
    ['children.removeAll(true)', ({ scene }) => scene.children.removeAll(true)],
  ])('steps aside after %s, and still ends with its scene', async (_name, remove) => {
    const game = await play({ pauses });
    const { t, scene, screen, press, log } = game;
    t.step();
    remove(game);
    t.step();
    press('Space');
    expect([log, scene.sys.isPaused()]).toEqual([['jump'], false]);
    scene.scene.stop();
    t.step();
    expect([screen.isOpen, screen.scene]).toEqual([false, undefined]);
  });

  test('can fade its scene out before leaving', async () => {
    const { t, scene, choose, title } = await play({ pauses });
    const camera = scene.cameras.main;
    choose((it) => camera.fadeOut(200).once('camerafadeoutcomplete', () => it.start('title')));
    t.advance(400);
    expect(title.sys.isActive()).toBe(true);
  });

  test('takes nothing while its scene fades out, and works again as it fades in', async () => {
    const { t, scene, choose, press, tapPad, log } = await play({ pauses });
    const pad = t.connectPad();
    const camera = scene.cameras.main;
    choose(() => camera.fadeOut(600).once('camerafadeoutcomplete', () => camera.fadeIn(600)));
    press('Enter', 'Escape');
    tapPad(pad, 'South');
    t.mouse.click(100, 100);
    t.advance(700);
    expect(log).toEqual([]);
    press('Enter');
    expect(log).toEqual(['go']);
  });

  test('does not lock a menu that opens during its fade', async () => {
    const { scene, choose, press, log, ui, menu } = await play({ pauses });
    choose(() => scene.cameras.main.fadeOut(600));
    ui.push(menu('retry'));
    press('Enter');
    expect(log).toEqual(['retry']);
  });

  test('does not lock a cutscene’s screen, which has no items', async () => {
    const { scene, press, log, ui } = await play({ pauses });
    const cutscene = scene.add.screen();
    cutscene.bind('KeyK', () => log.push('skip'));
    ui.push(cutscene);
    scene.cameras.main.fadeOut(600);
    press('KeyK');
    expect(log).toEqual(['skip']);
  });

  test('works on if the game pauses its scene in the middle of a fade', async () => {
    const { t, scene, choose, press, log } = await play({ pauses });
    choose((it) => (scene.cameras.main.fadeOut(100), it.pause()));
    t.advance(200);
    press('Enter');
    expect(log).toEqual(['go']);
  });

  test('works on if it only launches a scene, or only pauses its own', async () => {
    for (const leave of [(it) => it.launch('title'), (it) => it.pause()]) {
      const { t, choose, press, log } = await play({ pauses });
      choose(leave);
      press('Enter');
      expect(log).toEqual(['go']);
      t.destroy();
    }
  });
});

test('a menu in a paused scene works on under a scene that was there before it', async () => {
  const { ui, world, menu, press, log } = await bootMenus();
  ui.push(menu('resume', {}, { within: world }));
  world.sys.pause();
  press('Enter');
  expect(log).toEqual(['resume']);
});

test('a menu works on although the game asks to pause its scene on every frame', async () => {
  const { t, world, press, log } = await play();
  world.events.on('postupdate', () => world.scene.pause('menus'));
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  t.step(2);
  press('Enter');
  jest.restoreAllMocks();
  expect(log).toEqual(['go']);
});

test('two fingers that lift together from two items start one scene', async () => {
  const { t, scene, items } = await play();
  t.game.scene.add('credits', {});
  items.go.onConfirm = () => scene.scene.start('title');
  items.other.onConfirm = () => scene.scene.start('credits');
  for (const finger of [t.touch.start(100, 100), t.touch.start(100, 150)]) finger.end();
  t.step(2);
  expect(['title', 'credits'].map((key) => t.game.scene.isActive(key))).toEqual([true, false]);
});

test('a scene that the game also pauses stays paused when the menu closes', async () => {
  const { t, screen, world } = await play({ pauses: 'game' });
  world.scene.pause();
  t.step();
  screen.close();
  expect([world.sys.isPaused(), Object.hasOwn(world.sys, 'sleep')]).toEqual([true, false]);
});

test('a key that two scenes bind goes to the upper one that is awake', async () => {
  const { world, scene, press, log } = await bootMenus();
  for (const it of [scene, world]) it.inputSystem.ui.bind('KeyM', () => log.push(it.scene.key));
  press('KeyM');
  world.scene.bringToTop();
  press('KeyM');
  world.sys.sleep();
  press('KeyM');
  expect(log).toEqual(['menus', 'game', 'menus']);
});

test.each([
  [
    'its alpha',
    ({ screen }) =>
      (on) =>
        screen.setAlpha(on),
  ],
  [
    "its container's alpha",
    ({ scene, screen }) => {
      const box = scene.add.container(0, 0, screen);
      return (on) => box.setAlpha(on);
    },
  ],
  [
    'its layer',
    ({ scene, screen }) => {
      const layer = scene.add.layer(screen);
      return (on) => layer.setVisible(!!on);
    },
  ],
  [
    'its scene',
    ({ scene }) =>
      (on) =>
        scene.scene.setVisible(!!on),
  ],
])('a screen steps aside while %s hides it', async (_name, prepare) => {
  const game = await play();
  const { t, items, press, log } = game;
  const show = prepare(game);
  show(0);
  t.step();
  t.mouse.click(100, 100);
  press('Enter', 'Space');
  show(1);
  t.step();
  press('Enter');
  expect([log, items.go.object.active]).toEqual([['fire', 'jump', 'go'], true]);
});

test('a screen whose own transition starts at alpha 0 takes presses at once', async () => {
  const { t, log } = await play({ transition: { apply: (it, open) => it.setAlpha(open) } });
  t.keys.press('Enter');
  expect(log).toEqual(['go']);
});

test('nothing that is pressed while the game is paused reaches a menu later', async () => {
  const { t, press, log, ui } = await play();
  t.game.pause();
  t.keys.press('Enter');
  t.keys.press('Escape');
  t.mouse.click(100, 100);
  t.game.resume();
  t.step();
  expect([log, ui.depth]).toEqual([[], 1]);
  press('Enter');
  expect(log).toEqual(['go']);
});

test("a menu obeys Phaser's locks on its own scene", async () => {
  const { t, scene, press, log } = await play();
  scene.input.enabled = false;
  t.mouse.click(100, 150);
  press('Enter');
  Object.assign(scene.input, { enabled: true }).keyboard.enabled = false;
  press('Enter');
  t.mouse.click(100, 150);
  expect(log).toEqual(['go', 'other']);
});

test('an item is clicked where it is drawn, whatever the cameras and the scale do', async () => {
  const { t, scene, menu, ui, log } = await play();
  scene.cameras.main.setZoom(2).setScroll(300, 40).setRotation(1);
  scene.cameras.add(400, 0, 400, 300);
  t.resize({ width: 500, height: 400 });
  t.step();
  t.mouse.click(100, 150);

  scene.cameras.main.setRotation(0).setZoom(1).setScroll(50, 0);
  ui.push(menu('world', { space: 'world' }, { x: 300 }));
  t.step();
  t.mouse.click(250, 100);
  expect(log).toEqual(['other', 'world']);
});

test('a menu works in a scene that has no camera', async () => {
  const { t, scene, press, log } = await play();
  scene.cameras.remove(scene.cameras.main);
  press('Enter');
  t.mouse.click(100, 150);
  expect(log).toEqual(['go', 'other']);
});

describe('disabling', () => {
  test.each(['screen', 'ui'])(
    '%s.enabled keeps the game blocked, and takes nothing',
    async (who) => {
      const game = await play();
      const { t, ui, screen, press, log } = game;
      screen.bind('KeyX', () => log.push('x'));
      press('ArrowDown');
      const finger = t.touch.start(100, 150);
      t.step();
      game[who].enabled = false;
      press('ArrowUp', 'Enter', 'Space', 'KeyX', 'Escape');
      t.mouse.click(100, 100);
      t.keys.down('Enter');
      t.step();
      expect([ui.top, screen.visible, ui.back(), ui.actionBar()]).toEqual([
        screen,
        true,
        false,
        [],
      ]);

      game[who].enabled = true;
      finger.end();
      t.keys.up('Enter');
      t.step();
      expect(log).toEqual([]);
      press('Enter');
      expect(log).toEqual(['other']);
    },
  );

  test('ui.enabled ends with the scene that set it', async () => {
    const { t, ui, world } = await play();
    world.inputSystem.ui.enabled = false;
    expect(ui.enabled).toBe(false);
    world.scene.stop();
    t.step();
    expect(ui.enabled).toBe(true);
  });

  test("a disabled page leaves the focus to its parent's items", async () => {
    const { screen, menu, press } = await play();
    const page = menu('row', {}, { x: 300 });
    screen.tabs([page]);
    expect(press('ArrowRight')).toBe('row');
    page.enabled = false;
    expect(press('ArrowRight')).toBe('go');
  });
});
