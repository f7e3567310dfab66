import { actionMap, button, vector } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

async function listen(names, config) {
  const t = await bootGame(config);
  const log = [];
  for (const name of names.split(' '))
    t.inputSystem.on(name, ({ cancelled }) => log.push(cancelled ? `${name} cancelled` : name));
  return { t, log };
}

const interruptions = [
  ['a blur', (t) => t.blur()],
  ['a pause', (t) => t.scene.scene.pause()],
  ['sleep', (t) => t.scene.scene.sleep()],
  ['a restart', (t) => t.scene.scene.restart()],
  ['game.pause()', (t) => t.game.pause()],
  ['a menu', (t) => t.inputSystem.ui.push(t.scene.add.screen())],
];

test('a touch begins, moves once a frame, and ends', async () => {
  const { t, log } = await listen('touchbegin touchmove touchend touchcancel');
  const finger = t.touch.start(10, 10).move(20, 20).move(30, 30);
  t.step(2);
  finger.end();
  t.step(2);
  expect(log).toEqual(['touchbegin', 'touchmove', 'touchend']);
});

test.each(interruptions)('%s cancels a touch once', async (_, interrupt) => {
  const { t, log } = await listen('touchbegin touchend touchcancel');
  const finger = t.touch.start(10, 10);
  t.step();
  interrupt(t);
  t.step(2);
  expect(log).toEqual(['touchbegin', 'touchcancel']);
  finger.end();
  t.step();
  expect(log).toHaveLength(2);
});

test.each(interruptions)('%s gives each held mouse button one mouseup', async (_, interrupt) => {
  const { t, log } = await listen('mouseup');
  t.mouse.down('left');
  t.mouse.down('right');
  t.step();
  interrupt(t);
  t.step(2);
  expect(log).toEqual(['mouseup cancelled', 'mouseup cancelled']);
  t.mouse.up('left');
  t.mouse.up('right');
  t.step();
  expect(log).toHaveLength(2);
});

test('a button that outlasts the first is cancelled by a menu too', async () => {
  const { t, log } = await listen('mouseup');
  t.mouse.down('left');
  t.mouse.down('right');
  t.mouse.up('left');
  t.step();
  t.inputSystem.ui.push(t.scene.add.screen());
  t.step();
  expect(log).toEqual(['mouseup', 'mouseup cancelled']);
});

test('a click whose binding opens a menu is heard whole or not at all', async () => {
  const { t, log } = await listen('mousedown mouseup');
  t.inputSystem.scope().onKey('Mouse.Left', () => t.inputSystem.ui.push(t.scene.add.screen()));
  t.mouse.click(10, 10);
  t.step(2);
  expect(log).toEqual([]);
});

test('a double click is two quick clicks in one place', async () => {
  const { t, log } = await listen('doubleclick');
  const counts = [
    [100, 0],
    [100, 100],
    [100, 100],
    [100, 500],
    [200, 100],
  ].map(([x, wait]) => {
    t.advance(wait);
    t.mouse.click(x, 100);
    t.step();
    return log.length;
  });
  expect(counts).toEqual([0, 1, 1, 1, 1]);
});

test('a pointer on a stick makes no events, and a finger there is not the pointer', async () => {
  const { t, log } = await listen('touchbegin mousedown mousemove');
  const { x, y } = t.scene.add.joystick({ show: 'always' });
  t.mouse.move(x, y);
  t.step();
  t.mouse.down();
  t.mouse.move(500, 100);
  t.mouse.up();
  t.step();
  t.touch.start(x, y).move(x + 20, y);
  t.step();
  expect([log, { ...t.inputSystem.pointer }]).toEqual([['mousemove'], { x: 500, y: 100 }]);
});

test('the pointer is given in the world of any camera', async () => {
  const t = await bootGame();
  const camera = t.scene.cameras.add(100, 50, 400, 400).setZoom(2).setRotation(1).setScroll(30, 70);
  t.mouse.move(220, 330);
  t.step();
  const { x, y } = camera.getWorldPoint(220, 330);
  expect(t.inputSystem.worldPointer(camera)).toEqual({
    x: expect.closeTo(x, 2),
    y: expect.closeTo(y, 2),
  });
});

test('fingers take the lowest free id, and a held mouse button is a touch', async () => {
  const t = await bootGame();
  const first = t.touch.start(1, 1);
  t.touch.start(2, 2);
  first.end();
  t.step();
  t.touch.start(3, 3);
  t.mouse.down();
  t.step();
  expect(t.inputSystem.touches.map(({ id }) => id)).toEqual([1, 0, -1]);
});

test('Mouse.Move is in CSS pixels, and lasts one frame', async () => {
  const t = await bootGame({ pixelSize: 2 });
  const { look } = t.inputSystem.use(actionMap('looking', { look: vector('Mouse.Move') })).actions;
  t.mouse.move(100, 100);
  t.mouse.move(120, 100);
  t.mouse.move(140, 60);
  t.step();
  expect([look.x, look.y]).toEqual([20, -20]);
  t.step();
  expect([look.x, look.y]).toEqual([0, 0]);
});

test("a trackpad's stream of small turns presses once a notch", async () => {
  const t = await bootGame();
  const map = actionMap('turning', { next: button('Mouse.Wheel.Down') });
  const pressed = jest.fn();
  t.inputSystem.use(map).actions.next.on('press', pressed);
  for (let i = 0; i < 9; i++) t.mouse.wheel(0.25);
  t.step();
  expect(pressed).toHaveBeenCalledTimes(3);
});
