import { actionMap, button } from 'phaser-input-system';
import { record, replay } from 'phaser-input-system/devtools';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const hero = actionMap('hero', { jump: button('Space') });
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** Two menus, the second opened by code that awaits the first. It logs what happens between frames. */
async function play() {
  const log = [];
  const t = await bootGame({ scene: { update: () => log.push('update') } });
  const { ui, bindings } = t.inputSystem;
  const ask = (name, choose = () => {}) => {
    const menu = t.scene.add.screen();
    menu.item(t.scene.add.rectangle(400, 300, 200, 80), () => {
      log.push(name);
      choose();
      menu.close();
    });
    return ui.push(menu);
  };
  const toggleJump = () =>
    bindings.set('hero.jump', bindings.get('hero.jump')[0] === 'Space' ? 'KeyX' : 'Space');
  t.inputSystem.use(hero).actions.jump.on('press', () => log.push('jump'));
  const start = async () => {
    log.length = 0;
    await ask('first', toggleJump);
    await ask('second');
  };
  const frames = async (count) => {
    for (let i = 0; i < count; i++) await (t.step(), settle());
  };
  return { t, log, start, frames };
}

test.each([
  ['promises settle between them, as in a browser', settle, ['first', 'second', 'jump']],
  ['they do not, as in a test', () => undefined, ['first', 'jump']],
])('several keys for menus within one frame replay exactly when %s', async (_, pause, heard) => {
  const live = await play();
  const recorder = record(live.t.scene, { start: live.start });
  await live.frames(3);
  for (const key of ['Enter', 'Enter', 'KeyX']) {
    live.t.keys.press(key);
    const paused = pause();
    if (paused) await paused;
  }
  expect(live.log).toContain('first');
  await live.frames(2);
  const text = recorder.stop();
  live.t.destroy();
  expect(live.log.filter((it) => it !== 'update')).toEqual(heard);

  const again = await play();
  await again.frames(replay(again.t.scene, text, { start: again.start }).frames);
  expect(again.log).toEqual(live.log);
});

test("the player's keys do not work a menu during a replay, and do again after it", async () => {
  const { t, log, start, frames } = await play();
  const recorder = record(t.scene);
  await frames(5);
  const playback = replay(t.scene, recorder.stop(), { start });
  await frames(3);
  t.keys.press('Enter');
  await frames(4);
  expect([await playback.finished, log.includes('first')]).toEqual(['ended', false]);
  t.keys.press('Enter');
  expect(log.at(-1)).toBe('first');
});

test("destroying the game takes a replay's patch out of the loop", async () => {
  const { t } = await play();
  const { loop, events } = t.game;
  const { callback } = loop;
  record(t.scene);
  t.step();
  const seen = [loop.callback];
  events.once('destroy', () => seen.push(loop.callback));
  t.destroy();
  expect(seen.map((it) => it === callback)).toEqual([false, true]);
});
