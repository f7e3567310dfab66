import { playFingers } from '../fingers.mjs';
import { stubNoPads, stubPads } from '../pads.mjs';
import { withPlugin } from '../with-plugin.mjs';

export const description =
  'One feature in use. With "held", a stick and a button stay down, and with "resting" only the button.\n' +
  'Neither should make garbage. With "busy", the stick moves on every frame and a button changes on\n' +
  'every fourth. Pads are stubbed.';

const sized = (work, counts, inputs = ['held', 'busy']) =>
  inputs.flatMap((input) =>
    counts.map((count) => ({ name: `${work}, ${count}, ${input}`, work, count, input })),
  );

export const rows = [
  ...sized('d-pad', [1], ['held']),
  ...sized('fed keys', [5, 30]),
  ...sized('cursors', [1, 4], ['resting', 'busy']),
  ...sized('tilt', [1]),
  ...sized('sequences', [1, 100]),
  ...sized('players with own bindings', [1, 4]),
  ...sized('menu items', [10, 1000], ['resting', 'busy']),
];

const PERIOD = 64;
/** A frame of the pads' script on which the first button is down. */
const HELD_FRAME = 4;
const BUTTONS = ['South', 'East', 'West', 'North', 'LB', 'RB', 'LT', 'RT'].map((it) => `Pad.${it}`);

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function tiltPhone(isBusy) {
  stubNoPads();
  const readings = times(PERIOD, (frame) => {
    const gamma = isBusy ? 10 + frame / 8 : 10;
    return new DeviceOrientationEvent('deviceorientation', { beta: 40, gamma });
  });
  return { period: PERIOD, feed: (frame) => dispatchEvent(readings[frame]) };
}

/** The joystick suite has a d-pad with a thumb that moves. */
function restThumb() {
  const feed = playFingers(1, () => [[190, 450]]);
  let frames = 0;
  return { period: PERIOD, expected: PERIOD, feed: (_, game) => frames++ < 2 && feed(0, game) };
}

export function createInput({ work, count, input }) {
  if (work === 'd-pad') return restThumb();
  if (work === 'tilt') return tiltPhone(input === 'busy');
  const { feed } = stubPads(work.startsWith('players') ? count : 1, true);
  if (input === 'busy') return { period: PERIOD, feed };
  // What is down before the game starts is no press, so the stick and the button come later.
  let frames = 0;
  return {
    period: PERIOD,
    feed() {
      if (++frames === 4) feed(HELD_FRAME);
      if (frames === 8 && input === 'resting') navigator.getGamepads()[0].axes.fill(0);
    },
  };
}

const WORK = {
  'd-pad'(scene, _count, total) {
    const { actionMap, vector } = PhaserInputSystem;
    const { walk } = scene.inputSystem.use(
      actionMap('bench', { walk: vector('Pad.Dpad') }),
    ).actions;
    scene.add.dpad({ x: 150, y: 450, radius: 60 });
    return () => void (total[0] += walk.x);
  },
  'fed keys'({ inputSystem, input }, count) {
    const letters = times(count - 4, (index) => String.fromCharCode(65 + index));
    const sources = letters.map((letter, index) => [letter, BUTTONS[index % BUTTONS.length]]);
    inputSystem.feedKeys({ Arrows: 'Pad.LeftStick', ...Object.fromEntries(sources) });
    input.keyboard.addKeys(['UP', 'DOWN', 'LEFT', 'RIGHT', ...letters].join());
  },
  cursors(scene, count) {
    const [cursor] = times(count, () => scene.add.cursor());
    // The stick only ever points down and to the right, and a cursor in a corner sends nothing.
    return () => void (cursor.y > 590 && cursor.setPosition(0, 0));
  },
  tilt({ inputSystem }) {
    const { actionMap, vector } = PhaserInputSystem;
    inputSystem.use(actionMap('bench', { roll: vector('Motion.Tilt') }));
  },
  sequences({ inputSystem }, count) {
    const { actionMap, button } = PhaserInputSystem;
    const moves = times(count, (index) => {
      const [last, ...sequence] = [0, 1, 2].map((at) =>
        BUTTONS.at(-(((index >> (3 * at)) + at) % 8)),
      );
      return [`move${index}`, button(last, { sequence: sequence.reverse() })];
    });
    inputSystem.use(actionMap('bench', Object.fromEntries(moves)));
  },
  'players with own bindings'({ inputSystem }, count) {
    const { actionMap, button, vector } = PhaserInputSystem;
    const buttons = BUTTONS.map((name, index) => [`button${index}`, button(name)]);
    const map = actionMap('bench', {
      move: vector('Pad.LeftStick'),
      ...Object.fromEntries(buttons),
    });
    for (let player = 0; player < count; player++) {
      const { button0 } = inputSystem.use(map, { player }).actions;
      inputSystem.bindings
        .forPlayer(player)
        .set(button0, BUTTONS[player + 1], { conflict: 'swap' });
    }
  },
  'menu items'(scene, count) {
    const menu = scene.add.screen({ back: false });
    times(count, (index) => menu.item(scene.add.rectangle(400, 40 + 40 * index, 50, 30)));
    scene.inputSystem.ui.push(menu);
  },
};

export const contenders = {
  'empty game': {},
  'this plugin': {
    ...withPlugin(),
    create: (scene, { work, count }, total) => WORK[work](scene, count, total),
  },
};
