import { actionMap, button } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const hero = actionMap('hero', { fire: button(['Mouse.Left', 'Touch.Press']) });

async function play() {
  const t = await bootGame({ pixelSize: 2 });
  const log = [];
  const { fire } = t.inputSystem.use(hero).actions;
  for (const event of ['press', 'release', 'cancel'] as const)
    fire.on(event, () => log.push(event));
  return { t, log };
}

test('a click or a touch outside the canvas does not reach the game', async () => {
  const { t, log } = await play();
  t.mouse.click(-20, 100);
  t.touch.start(100, 700).move(100, 100).end();
  t.step(2);
  expect(log).toEqual([]);
});

test('a press that ends outside the canvas is released, and Phaser knows where', async () => {
  const { t, log } = await play();
  const heard = [];
  for (const event of ['gameout', 'pointerupoutside'])
    t.scene.input.on(event, () => heard.push(event));
  t.mouse.move(100, 100);
  t.mouse.down();
  t.mouse.move(900, 100);
  t.mouse.up();
  t.step(2);
  t.touch.start(100, 100).move(-50, 100).end();
  t.step(2);
  expect(log).toEqual(['press', 'release', 'press', 'release']);
  expect(heard).toEqual(['gameout', 'pointerupoutside']);
});

test("of two of Phaser's interactive objects, the one drawn on top gets the click", async () => {
  const t = await bootGame();
  const clicked = [];
  for (const depth of [1, 3, 2]) {
    const box = t.scene.add.rectangle(100, 100, 50, 50).setDepth(depth).setInteractive();
    box.on('pointerdown', () => clicked.push(depth));
  }
  t.step();
  t.mouse.click(100, 100);
  expect(clicked).toEqual([3]);
});

test.each([
  ['KeyW', 'W'],
  ['Digit1', 'ONE'],
  ['Numpad7', 'NUMPAD_SEVEN'],
  ['ArrowLeft', 'LEFT'],
  ['Escape', 'ESC'],
  ['PageDown', 'PAGE_DOWN'],
  ['Slash', 'FORWARD_SLASH'],
  ['BracketLeft', 'OPEN_BRACKET'],
  ['Ctrl', 'CTRL'],
  ['F10', 'F10'],
])("%s also works Phaser's own key %s", async (code, name) => {
  const t = await bootGame();
  const key = t.scene.input.keyboard.addKey(name);
  t.keys.down(code);
  t.step();
  expect(key.isDown).toBe(true);
});

test("an error in one of Phaser's handlers is thrown by the input that caused it", async () => {
  const t = await bootGame();
  t.scene.input.on('pointerdown', () => {
    throw new Error('Broken handler');
  });
  expect(() => t.mouse.click(10, 10)).toThrow('Broken handler');
});

test.each<[string, (t: any) => void]>([
  ['Did you mean "Space"', (t) => t.keys.press('Spcae')],
  ['"Pad.South" is not a key', (t) => t.keys.press('Pad.South')],
  ['left, middle, right', (t) => t.mouse.down('Left')],
  ['two numbers', (t) => t.touch.tap({ x: 1, y: 1 })],
  ['two numbers', (t) => t.mouse.move(1, NaN)],
  ['South, East', (t) => t.connectPad().press('A')],
  ['"frames"', (t) => t.step(Infinity)],
  ['"ms"', (t) => t.advance('a while')],
  ['"hz"', (t) => t.advance(100, 0)],
])('a mistake gets an error that says: %s', async (message, mistake) => {
  const t = await bootGame();
  expect(() => mistake(t)).toThrow(message);
});
