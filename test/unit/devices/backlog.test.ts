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
  const { x, y } = t.scene.add.joystick();
  const seen: number[] = [];
  t.scene.input.on('pointerdown', (pointer) => seen.push(pointer.x));
  t.touch.tap(x, y);
  t.touch.start(x + 10, y);
  t.touch.start(x + 20, y);
  t.step();
  expect(seen).toEqual([x + 20]);
  expect(t.inputSystem.touches.map(({ owner }) => owner)).toEqual(['stick', 'stick', 'game']);
});
