import { actionMap, button, vector } from 'phaser-input-system';
import { record, replay } from 'phaser-input-system/devtools';
import { createKit } from 'phaser-input-system/kit';
import { bootGame, destroyGames } from 'phaser-input-system/testing';
import { monkey } from './monkey';

afterEach(destroyGames);

const FRAMES = Number(process.env.STRESS_RUNS ?? 1000);
const seed = Number(process.env.STRESS_SEED ?? 1);

const fighter = actionMap('fighter', {
  move: vector(['WASD', 'Pad.Dpad', 'Pad.LeftStick']),
  jump: button(['Space', 'Pad.South']),
  fire: button(['Mouse.Left', 'Pad.RT']),
  punch: button('KeyJ'),
  uppercut: button([], { endsWith: 'punch', sequence: ['KeyK'] }),
  wheel: button('KeyC'),
  pause: button(['KeyP', 'System.Back']),
});
const inWheel = actionMap('inWheel', {
  aim: vector(['Pad.LeftStick', 'Gesture.Pan']),
  keep: button('KeyC'),
});

/** A d-pad, sliding buttons, fed keys, a cursor, a screen's own actions, and each player's bindings. */
function scene(log: string[]) {
  const say = (...words) => log.push(words.join(' '));
  let read;
  return {
    create() {
      const { inputSystem: input, add } = this;
      const { ui, bindings } = input;
      log.length = 0;
      const watch = (name, { actions }) => {
        for (const [key, action] of Object.entries<any>(actions))
          for (const event of ['press', 'release', 'cancel'])
            action.on(event, () => say(`${name}.${key}`, event, action.x, action.y));
        return actions;
      };
      const [first] = [0, 1].map((player) => watch(`p${player}`, input.use(fighter, { player })));

      const dpad = add.dpad();
      for (const feeds of ['Pad.South', 'Pad.RT']) add.touchButton({ feeds, slide: true });
      input.feedKeys({ KeyO: 'Pad.South' });
      const fed = this.input.keyboard.addKey('O');
      const cursor = add.cursor({ move: 'Pad.RightStick', click: 'Pad.West', player: 0 });

      const wheel = add.screen({ tapOutside: 'back' });
      wheel.item(add.rectangle(400, 300, 300, 300), () => wheel.close());
      watch('wheel', wheel.use(inWheel)).keep.on('release', () => wheel.close());
      first.wheel.on('press', () => wheel.isOpen || ui.push(wheel));

      const kit = createKit(this);
      const pause = kit.menu('Paused', { openOn: first.pause });
      pause.toggle('Swap', false, (on) => {
        bindings.forPlayer(1).set(fighter.actions.jump, on ? 'Pad.East' : 'Pad.South');
        bindings.setOptions(fighter.actions.fire, { toggle: on });
        say('swapped', on);
      });
      pause.slider('Volume', 0.5, (volume) => say('volume', volume));
      pause.button('Quit', async () => say('quit', await kit.confirm('Quit?')));
      ui.on('feedback', ({ type }) => say('feedback', type));

      read = () => {
        if (dpad.value.x) say('dpad', dpad.value.x, dpad.value.y);
        if (fed.isDown) say('fed');
        if (cursor.inUse) say('cursor', cursor.x, cursor.y);
        say('frame', ui.depth, input.pointer.x, input.pointer.y);
      };
    },
    update: () => read(),
  };
}

async function run(seed, begin) {
  const log = [];
  const t = await bootGame({ scene: scene(log), touchDevice: true });
  const playFrame = monkey(t, seed);
  const tape = begin(t.scene, { start: () => t.scene.scene.restart() });
  for (let i = 0; i < FRAMES; i++) {
    if (i % 100 === 50) t.keys.press('KeyP');
    playFrame();
    for (let turn = 0; turn < 10; turn++) await null;
  }
  const result = { log: [...log], text: tape.stop() };
  t.destroy();
  jest.clearAllMocks();
  return result;
}

test(
  'random input on the newer features replays exactly, amid other input',
  async () => {
    const live = await run(seed, record);
    const { log } = await run(seed + 100, (scene, options) => replay(scene, live.text, options));

    const first = live.log.findIndex((line, i) => line !== log[i]);
    const around = (lines) =>
      first < 0 ? lines.length : lines.slice(Math.max(0, first - 6), first + 3);
    expect(around(log)).toEqual(around(live.log));
    const heard = new Set(log.map((line) => line.split(' ')[0]));
    const expected = 'p0.move p1.jump wheel.aim dpad fed cursor swapped feedback'.split(' ');
    expect(expected.filter((word) => !heard.has(word))).toEqual([]);
  },
  FRAMES * 100,
);
