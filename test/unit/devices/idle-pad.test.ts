// Browsers list pedals, sensors and the like as pads, often ahead of the real one.
import { actionMap, button } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const map = actionMap('hero', { jump: button('Pad.South') });

async function play() {
  const t = await bootGame();
  const log = [];
  for (const event of ['join', 'leave']) t.inputSystem.on(event, (n) => log.push(`${event} ${n}`));
  const use = (player) =>
    t.inputSystem.use(map, { player }).actions.jump.on('press', () => log.push(`jump ${player}`));
  const connect = () => [t.connectPad({ id: 'first' }), t.connectPad({ id: 'second' }), t.step()];
  const tap = (pad) => {
    pad.press('South');
    t.step();
    pad.release('South');
    t.step();
    return log.splice(0);
  };
  return { t, log, use, connect, tap };
}

test('in a game for one, the pad that is used drives and rumbles player 0', async () => {
  const { t, use, connect, tap } = await play();
  use(0);
  const [idle, real] = connect();
  expect(tap(real)).toEqual(['jump 0']);
  t.inputSystem.players.rumble(0);
  expect([idle.effects.length, real.effects.length, t.inputSystem.players.list]).toEqual([
    0,
    1,
    [0],
  ]);
  // It turns out to be a second player's after all.
  expect(tap(idle)).toEqual(['join 1']);
  expect(tap(real)).toEqual(['jump 0']);
});

test('it does so too if both connected, and it was used, on a title screen', async () => {
  const { log, use, connect, tap } = await play();
  const [, real] = connect();
  tap(real);
  use(0);
  log.length = 0;
  expect(tap(real)).toEqual(['jump 0']);
});

test.each(['before', 'after'])(
  'with a second handle made %s they connect, slot order holds',
  async (when) => {
    const { use, connect, tap } = await play();
    use(0);
    if (when === 'before') use(1);
    const [first, second] = connect();
    if (when === 'after') use(1);
    expect([tap(second), tap(first)]).toEqual([['join 1', 'jump 1'], ['jump 0']]);
  },
);
