import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

async function play() {
  const t = await bootGame();
  const log = [];
  const { scene, inputSystem } = t;
  inputSystem.scope().onKey(['Mouse.Left', 'Touch.Press'], () => log.push('fire'));
  const box = (x, y, size = 80) => scene.add.rectangle(x, y, size, size).setInteractive();
  const clickable = (name, ...place) => box(...place).on('pointerup', () => log.push(name));
  const click = (x, y) => {
    // Long enough that two clicks are no double click.
    t.advance(400);
    t.mouse.click(x, y);
    t.step();
    return log.splice(0);
  };
  return { t, scene, ui: inputSystem.ui, log, box, clickable, click };
}

test.each([
  ['an object that listens', ({ clickable }) => clickable('it', 100, 100), ['it']],
  ['an object that only hovers', ({ box }) => box(100, 100).on('pointerover', () => {}), ['fire']],
  ['a disabled one', ({ clickable }) => clickable('it', 100, 100).disableInteractive(), ['fire']],
  ['a background', ({ clickable }) => clickable('it', 400, 300, 800), ['it', 'fire']],
  [
    'an object that the scene listens for',
    ({ box, scene, log }) => (box(100, 100), scene.input.on('gameobjectup', () => log.push('it'))),
    ['it'],
  ],
  [
    'a button under something that hides it from Phaser',
    ({ box, clickable }) => (clickable('it', 100, 100), box(100, 100)),
    ['fire'],
  ],
  [
    'the same with topOnly off',
    ({ box, clickable, scene }) => {
      scene.input.setTopOnly(false);
      clickable('it', 100, 100);
      box(100, 100);
    },
    ['it'],
  ],
])('a click on %s', async (_, setUp, expected) => {
  const game = await play();
  setUp(game);
  expect(game.click(100, 100)).toEqual(expected);
});

test("a panel that covers a stick's whole area is a background to it", async () => {
  const { t, scene, clickable, log } = await play();
  const stick = scene.add.joystick({ x: 100, y: 500, radius: 40 });
  clickable('panel', 100, 500, 300);
  t.step();
  t.touch.tap(100, 500);
  t.step();
  expect([stick.phase, log]).toEqual(['deactivating', []]);
});

test('a touch button beats what passes under it, though not a button in screen space', async () => {
  const { t, scene, clickable, click } = await play();
  scene.add.touchButton({ x: 100, y: 100, show: 'always' });
  clickable('enemy', 100, 100);
  expect(click(100, 100)).toEqual([]);
  t.inputSystem.view.pin(clickable('hud', 100, 100));
  expect(click(100, 100)).toEqual(['hud']);
});

test("a scene's pointerdown that opens a menu neither fires nor confirms", async () => {
  const { scene, ui, log, click } = await play();
  const menu = scene.add.screen();
  menu.item(scene.add.rectangle(100, 100, 80, 80), () => log.push('confirm'));
  scene.input.on('pointerdown', () => ui.push(menu));
  expect([click(100, 100), click(100, 100)]).toEqual([[], ['confirm']]);
});

test('a press that opens a second menu gives that one no release', async () => {
  const { scene, ui, box, clickable, click } = await play();
  const second = scene.add.screen().add(clickable('second', 100, 100));
  ui.push(scene.add.screen().add(box(100, 100).on('pointerdown', () => ui.push(second))));
  expect([click(100, 100), click(100, 100)]).toEqual([[], ['second']]);
});

test('a menu that a held button opened can be clicked with another', async () => {
  const { t, scene, ui, log, click } = await play();
  const menu = scene.add.screen();
  menu.item(scene.add.rectangle(100, 100, 80, 80), () => log.push('confirm'));
  t.inputSystem.scope().onKey('Mouse.Right', () => ui.push(menu));
  scene.input.on('pointerup', ({ button }) => log.push(`up ${button}`));
  t.mouse.down('right');
  expect(click(100, 100)).toEqual(['confirm']);
  t.mouse.up('right');
  expect([log, scene.input.activePointer.isDown]).toEqual([['up 2'], false]);
});

test('a menu ends hovering and the wheel for the game, until it closes', async () => {
  const { t, scene, ui, box, log } = await play();
  const object = box(100, 100);
  for (const event of ['pointerover', 'pointerout']) object.on(event, () => log.push(event));
  for (const event of ['pointermove', 'wheel']) scene.input.on(event, () => log.push(event));
  const stir = (x) => {
    t.step();
    t.mouse.move(x, 100);
    t.mouse.wheel(1);
    return log.splice(0);
  };
  stir(100);
  ui.push(scene.add.screen());
  expect(stir(101)).toEqual(['pointerout']);
  ui.pop();
  expect(stir(102)).toEqual(['pointermove', 'pointerover', 'wheel']);
});

test('a Phaser handler that throws under a menu leaves the scene audible afterwards', async () => {
  const { t, scene, ui, box, log, click } = await play();
  const broken = box(100, 100).on('pointerdown', () => {
    throw new Error('from the game');
  });
  scene.input.on('pointerdown', () => log.push('scene'));
  ui.push(scene.add.screen().add(broken));
  expect(() => click(100, 100)).toThrow('from the game');
  t.mouse.up();
  ui.pop();
  expect(click(100, 100)).toEqual(['scene', 'fire']);
});
