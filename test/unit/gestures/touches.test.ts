import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

async function listen(...events) {
  const t = await bootGame();
  const log = [];
  for (const event of events) t.inputSystem.on(event, ({ x, y }) => log.push(`${event} ${x},${y}`));
  return { t, log, touches: t.inputSystem.touches };
}

test('a touch records where it began, how it moved on this frame, and when', async () => {
  const { t, touches } = await listen();
  const began = t.time;
  const finger = t.touch.start(100, 200);
  t.step(1, 10);
  finger.move(110, 190).move(130, 195);
  t.step(1, 10);
  expect(touches[0]).toMatchObject({
    id: 0,
    x: 130,
    y: 195,
    startX: 100,
    startY: 200,
    dx: 30,
    dy: -5,
  });
  expect(touches[0]).toMatchObject({
    beginTime: began,
    updateTime: began + 10,
    force: 1,
    owner: 'game',
  });
  t.step();
  expect(touches[0]).toMatchObject({ dx: 0, dy: 0, phase: 'held' });
});

test('a lifted finger stays for its final frame, even if it began in that frame', async () => {
  const { t, touches } = await listen();
  t.touch.tap(5, 6);
  t.step();
  expect(touches.map(({ x, phase, down }) => [x, phase, down])).toEqual([[5, 'end', false]]);
  t.step();
  expect(touches).toHaveLength(0);
});

test('ten fingers are tracked, and a new one takes the lowest free id', async () => {
  const { t, touches } = await listen();
  const fingers = Array.from({ length: 10 }, (_, i) => t.touch.start(10 + 50 * i, 100));
  t.step();
  fingers[3].end();
  t.step();
  t.touch.start(700, 500);
  t.step();
  expect(touches.map(({ id }) => id)).toEqual([0, 1, 2, 4, 5, 6, 7, 8, 9, 3]);
});

test('the mouse is a touch only while a button is held', async () => {
  const { t, touches } = await listen();
  t.mouse.move(40, 50);
  t.step();
  expect(touches).toHaveLength(0);
  t.mouse.down();
  t.mouse.move(60, 50);
  t.step();
  expect(touches[0]).toMatchObject({ isMouse: true, startX: 40, x: 60, dx: 20 });
});

test('begin, move, end and cancel are events', async () => {
  const { t, log } = await listen('touchbegin', 'touchmove', 'touchend', 'touchcancel');
  for (const ending of ['end', 'cancel']) {
    const finger = t.touch.start(1, 2);
    t.step();
    finger.move(3, 4);
    t.step();
    finger[ending]();
    t.step();
  }
  const start = ['touchbegin 1,2', 'touchmove 3,4'];
  expect(log).toEqual([...start, 'touchend 3,4', ...start, 'touchcancel 3,4']);
});

test('the mouse reports down, move, up and a double click', async () => {
  const { t, log } = await listen('mousedown', 'mousemove', 'mouseup', 'doubleclick');
  t.mouse.click(7, 8);
  t.step();
  t.mouse.down();
  t.step();
  expect(log).toEqual([
    'mousemove 7,8',
    'mousedown 7,8',
    'mouseup 7,8',
    'mousedown 7,8',
    'doubleclick 7,8',
  ]);
});

test('the wheel is in notches, whether the browser counts pixels or lines', async () => {
  const { t } = await listen();
  const turns = [];
  t.inputSystem.on('wheel', ({ dy }) => turns.push(dy));
  t.mouse.wheel(2);
  t.game.canvas.dispatchEvent(new WheelEvent('wheel', { deltaY: -3, deltaMode: 1 }));
  t.step();
  expect(turns).toEqual([2, -1]);
});

test('the pointer is given in the view and in the world', async () => {
  const { t } = await listen();
  t.scene.cameras.main.setScroll(1000, 0).setZoom(2);
  t.touch.start(500, 300);
  t.step();
  expect(t.inputSystem.pointer).toMatchObject({ x: 500, y: 300 });
  expect(t.inputSystem.worldPointer()).toMatchObject({ x: 1450, y: 300 });
});

test('when one contender wins a touch, each of the others is cancelled once', async () => {
  const { t } = await listen();
  const { view } = t.inputSystem;
  const log = [];
  const box = t.scene.add.rectangle(100, 100, 100, 100);
  for (const name of ['loser', 'winner']) {
    const target = {
      name,
      move: (touch) => name === 'winner' && view.win(touch, target),
      end: () => log.push(`${name} end`),
      cancel: () => log.push(`${name} cancel`),
    };
    view.claim(box, target);
  }
  t.touch.start(100, 100).move(110, 100).move(120, 100).end();
  t.step();
  expect(log).toEqual(['loser cancel', 'winner end']);
});
