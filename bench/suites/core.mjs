import { BUTTON_COUNT, stubPads, tally } from '../pads.mjs';
import { withPlugin } from '../with-plugin.mjs';

export const description =
  'A move vector and 8 buttons per player, read every frame, with a joystick on screen.\n' +
  'The peers are phaser3-merged-input with rex’s joystick and pinch. Pads are stubbed,\n' +
  'except in the row that calls the browser’s own getGamepads, with no pad connected.';

export const reference = 'peers';

export const rows = [
  { name: 'idle', players: 1, moving: false },
  { name: 'idle, real getGamepads', players: 1, real: true },
  { name: 'busy', players: 1, moving: true },
  { name: 'busy, four pads', players: 4, moving: true },
];

export const createInput = ({ players, moving, real }) =>
  real ? { period: 64, expected: 0, feed() {} } : stubPads(players, moving);

const KEYS = ['SPACE', 'E', 'R', 'F', 'Q', 'C', 'Z', 'X'];
const PAD_BUTTONS = ['South', 'East', 'West', 'North', 'LB', 'RB', 'LT', 'RT'];
const DIRECTION_KEYS = { UP: 'W', DOWN: 'S', LEFT: 'A', RIGHT: 'D' };

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const handWritten = {
  config: () => ({ input: { gamepad: true } }),
  create(scene, { players }, total) {
    const { UP, DOWN, LEFT, RIGHT } = scene.input.keyboard.addKeys(DIRECTION_KEYS);
    const keys = KEYS.map((key) => scene.input.keyboard.addKey(key));
    return () => {
      for (let player = 0; player < players; player++) {
        const pad = scene.input.gamepad.getPad(player);
        if (!pad) continue;
        const hasKeys = player === 0;
        let bits = 0;
        for (let index = 0; index < BUTTON_COUNT; index++) {
          if (pad.buttons[index].pressed || (hasKeys && keys[index].isDown)) bits |= 1 << index;
        }
        const x = pad.leftStick.x + (hasKeys ? RIGHT.isDown - LEFT.isDown : 0);
        const y = pad.leftStick.y + (hasKeys ? DOWN.isDown - UP.isDown : 0);
        tally(total, player, x, y, bits);
      }
    };
  },
};

const peers = {
  scripts: [
    '/node_modules/phaser3-merged-input/dist/MergedInput.min.js',
    '/node_modules/phaser3-rex-plugins/dist/rexvirtualjoystickplugin.min.js',
    '/node_modules/phaser3-rex-plugins/dist/rexpinchplugin.min.js',
  ],
  config: () => ({
    input: { gamepad: true },
    plugins: {
      global: [
        { key: 'joystick', plugin: rexvirtualjoystickplugin, start: true },
        { key: 'pinch', plugin: rexpinchplugin, start: true },
      ],
    },
  }),
  create(scene, { players }, total) {
    scene.plugins.installScenePlugin('merged', MergedInput.default, 'merged', scene);
    const people = times(players, (index) => scene.merged.addPlayer(index));
    const names = times(BUTTON_COUNT, (index) => `B${index}`);
    for (const [name, key] of Object.entries(DIRECTION_KEYS)) scene.merged.defineKey(0, name, key);
    KEYS.forEach((key, index) => scene.merged.defineKey(0, names[index], key));
    const stick = scene.plugins.get('joystick').add(scene, { x: 120, y: 480, radius: 60 });
    scene.plugins.get('pinch').add(scene);
    return () => {
      for (let player = 0; player < players; player++) {
        const { direction, buttons } = people[player];
        let bits = 0;
        for (let index = 0; index < BUTTON_COUNT; index++) {
          if (buttons[names[index]]) bits |= 1 << index;
        }
        const x = direction.RIGHT - direction.LEFT + (player === 0 ? stick.forceX / 60 : 0);
        const y = direction.DOWN - direction.UP + (player === 0 ? stick.forceY / 60 : 0);
        tally(total, player, x, y, bits);
      }
    };
  },
};

const thisPlugin = {
  ...withPlugin(),
  create(scene, { players }, total) {
    const { actionMap, button, vector } = PhaserInputSystem;
    const buttons = PAD_BUTTONS.map((name, index) => [name, button([KEYS[index], `Pad.${name}`])]);
    const map = actionMap('bench', {
      move: vector(['WASD', 'Pad.LeftStick']),
      ...Object.fromEntries(buttons),
    });
    const people = times(players, (player) => {
      const { actions } = scene.inputSystem.use(map, { player });
      return { move: actions.move, buttons: PAD_BUTTONS.map((name) => actions[name]) };
    });
    scene.add.joystick({ show: 'always' });
    scene.inputSystem.gestures?.on('pinch', () => total[0]++);
    return () => {
      for (let player = 0; player < players; player++) {
        const { move, buttons } = people[player];
        let bits = 0;
        for (let index = 0; index < BUTTON_COUNT; index++) {
          if (buttons[index].down) bits |= 1 << index;
        }
        tally(total, player, move.x, move.y, bits);
      }
    };
  },
};

export const contenders = {
  'empty game': {},
  'hand-written': handWritten,
  peers,
  'this plugin': thisPlugin,
};
