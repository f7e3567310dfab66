import { actionMap, axis } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

/** What an axis of a pad without the standard mapping reads after each value, held for 200 ms. */
async function readings(values) {
  const t = await bootGame();
  const { raw } = t.inputSystem.use(actionMap('raw', { raw: axis('Pad.Axis2') })).actions;
  const pad = t.connectPad({ mapping: '' });
  t.step();
  return values.map((value) => {
    pad.axis(2, value);
    t.advance(200);
    return Math.sign(raw.value);
  });
}

test('a trigger that reads 0 until it is first pulled is silent when it rests at -1', async () => {
  expect(await readings([0.4, 1, -1, -1, 1, -1])).toEqual([1, 1, 0, 0, 1, 0]);
});

test('a stick that has rested at the centre, and a d-pad axis, keep both halves', async () => {
  expect(await readings([0.4, 0, 0, 0, -1])).toEqual([1, 0, 0, 0, -1]);
  destroyGames();
  expect(await readings([1, -1])).toEqual([1, -1]);
});
