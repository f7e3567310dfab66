import { playFingers } from '../fingers.mjs';
import { withPlugin } from '../with-plugin.mjs';

export const description =
  'Thumbs that circle on fixed on-screen sticks, moving on every frame. The peer is rex’s joystick.\n' +
  'Pads are stubbed. The empty game gets the same touches, so a figure below zero is work that Phaser is spared.';

export const reference = 'rex';

export const rows = [
  { name: 'one stick', sticks: 1 },
  { name: 'two sticks', sticks: 2 },
  { name: 'a d-pad', sticks: 1, dpad: true },
];

const PERIOD = 32;
const RADIUS = 60;
const HOMES = [150, 650].map((x) => ({ x, y: 450 }));
const GAME = { input: { activePointers: 3 } };

export function createInput({ sticks }) {
  const feed = playFingers(PERIOD, (frame) => {
    const angle = (2 * Math.PI * frame) / PERIOD;
    return HOMES.slice(0, sticks).map(({ x, y }) => [
      x + (RADIUS / 2) * Math.cos(angle),
      y + (RADIUS / 2) * Math.sin(angle),
    ]);
  });
  // Each stick is pushed half way on every frame, and the squares of that are added up. A d-pad counts the same.
  return { period: PERIOD, expected: (PERIOD * sticks) / 4, feed };
}

const rex = {
  scripts: ['/node_modules/phaser3-rex-plugins/dist/rexvirtualjoystickplugin.min.js'],
  config: () => ({
    ...GAME,
    plugins: { global: [{ key: 'joystick', plugin: rexvirtualjoystickplugin, start: true }] },
  }),
  create(scene, { sticks, dpad }, total) {
    const all = HOMES.slice(0, sticks).map((home) =>
      scene.plugins.get('joystick').add(scene, { ...home, radius: RADIUS }),
    );
    const [pad] = all;
    if (dpad) return () => void (total[0] += (pad.left || pad.right || pad.up || pad.down) / 4);
    return () => {
      for (let i = 0; i < sticks; i++) {
        total[0] += (all[i].forceX ** 2 + all[i].forceY ** 2) / RADIUS ** 2;
      }
    };
  },
};

const thisPlugin = {
  ...withPlugin(GAME),
  create(scene, { sticks, dpad }, total) {
    const { actionMap, vector } = PhaserInputSystem;
    if (dpad) {
      const { walk } = scene.inputSystem.use(
        actionMap('bench', { walk: vector('Pad.Dpad') }),
      ).actions;
      scene.add.dpad({ ...HOMES[0], radius: RADIUS });
      return () => void (total[0] += (walk.x ** 2 + walk.y ** 2) / 4);
    }
    const map = actionMap('bench', {
      move: vector('Pad.LeftStick'),
      aim: vector('Pad.RightStick'),
    });
    const all = Object.values(scene.inputSystem.use(map).actions);
    for (const home of HOMES.slice(0, sticks)) {
      scene.add.joystick({ ...home, radius: RADIUS, floating: false, deadzone: 0 });
    }
    return () => {
      for (let i = 0; i < sticks; i++) total[0] += all[i].x ** 2 + all[i].y ** 2;
    };
  },
};

export const contenders = { 'empty game': { config: () => GAME }, rex, 'this plugin': thisPlugin };
