import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

test('fingers that move while no steps come do not grow the queue, and lose no distance', async () => {
  const t = await bootGame();
  const fingers = [t.touch.start(0, 100), t.touch.start(0, 200)];
  t.step();
  for (let x = 1; x <= 700; x++) fingers.forEach((finger, i) => finger.move(x, 100 * (i + 1)));
  let queued = 0;
  t.inputSystem.devices.tap(({ count }) => (queued = count));
  t.step();
  expect(queued).toBeLessThan(210);
  expect(t.inputSystem.touches.map(({ x, dx }) => [x, dx])).toEqual([
    [700, 700],
    [700, 700],
  ]);
});

test('of two fingers that land by a stick within one frame, Phaser gets the second', async () => {
  const t = await bootGame();
  const stick = t.scene.add.joystick();
  const seen: number[] = [];
  t.scene.input.on('pointerdown', ({ x }) => seen.push(x));
  t.touch.tap(stick.x, stick.y);
  t.touch.start(stick.x + 10, stick.y);
  t.touch.start(stick.x + 20, stick.y);
  t.step();
  expect(seen).toEqual([stick.x + 20]);
  expect(t.inputSystem.touches.map(({ owner }) => owner)).toEqual(['stick', 'stick', 'game']);
});
