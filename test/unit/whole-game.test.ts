import { actionMap, axis, button, vector } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const onFoot = actionMap('onFoot', {
  move: vector(['WASD', 'Arrows', 'Pad.LeftStick']),
  lean: axis({ negative: 'KeyQ', positive: 'KeyE' }),
  jump: button(['Space', 'Pad.South'], { buffer: 120 }),
  fire: button(['Mouse.Left', 'Pad.RT']),
  save: button('Ctrl+KeyS'),
  pause: button(['Escape', 'Pad.Start', 'System.Back']),
});

async function play() {
  const t = await bootGame({ scene: { key: 'game' } });
  const { scene, inputSystem } = t;
  const hero = inputSystem.use(onFoot).actions;
  const stick = scene.add.joystick();
  const touchButton = scene.add.touchButton({ feeds: 'Pad.South' });
  const menu = scene.add.screen({ pauses: 'game' });
  const resume = scene.add.rectangle(320, 260, 100, 40);
  const quit = scene.add.rectangle(320, 320, 100, 40);
  menu.item(resume, () => menu.close());
  menu.item(quit);
  hero.pause.on('press', () => inputSystem.ui.push(menu));
  t.step();
  return { t, hero, stick, touchButton, menu, resume, quit, ui: inputSystem.ui };
}

test('keys, a pad and the on-screen controls all work the same actions', async () => {
  const { t, hero, stick, touchButton } = await play();
  t.keys.down('KeyD');
  t.step();
  expect([hero.move.x, hero.move.y]).toEqual([1, 0]);
  t.keys.up('KeyD');

  const pad = t.connectPad();
  pad.leftStick(0, -1);
  t.step();
  expect([hero.move.x, hero.move.y]).toEqual([0, -1]);
  pad.disconnect();

  t.touch.start(stick.x, stick.y).move(stick.x - 200, stick.y);
  t.touch.tap(touchButton.x, touchButton.y);
  t.step();
  expect([hero.move.x, hero.move.y]).toEqual([-1, 0]);
  expect([hero.jump.consume(), hero.jump.consume()]).toEqual([true, false]);
});

test('a pause menu takes the input, and gives it back without a leak', async () => {
  const { t, hero, ui, menu, resume, quit } = await play();
  t.keys.down('KeyD');
  t.keys.press('Escape');
  t.step();
  expect([ui.top === menu, t.scene.sys.isPaused(), hero.move.x]).toEqual([true, true, 0]);

  t.keys.press('ArrowDown');
  t.step();
  expect(ui.focused === quit).toBe(true);
  t.mouse.click(resume.x, resume.y);
  t.step();
  expect([ui.depth, t.scene.sys.isActive(), hero.move.x, hero.fire.down]).toEqual([
    0,
    true,
    1,
    false,
  ]);
});

test('an item is dragged from one slot to another', async () => {
  const t = await bootGame();
  const { add } = t.scene;
  const [from, to] = [100, 300].map((x) => add.dragArea(x, 100, 64, 64));
  const item = add.dragItem(0, 0, add.rectangle(0, 0, 48, 48));
  from.add(item);
  const finger = t.touch.start(100, 100).move(290, 105);
  t.step();
  expect(item.operation?.target === to).toBe(true);
  finger.end();
  t.step();
  expect([item.area === to, item.x, item.y]).toEqual([true, 0, 0]);
});
