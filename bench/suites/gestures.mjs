import { playFingers } from '../fingers.mjs';
import { withPlugin } from '../with-plugin.mjs';

export const description =
  'Fingers that all move on every frame, with listeners for tap, long press, flick, pan, pinch and\n' +
  'rotate. The peer is rex’s gestures plugin, whose pan follows one finger where ours follows all.';

export const reference = 'rex';

export const rows = [
  { name: 'two fingers', fingers: 2 },
  { name: 'ten fingers', fingers: 10 },
];

const PERIOD = 32;
const GAME = { input: { activePointers: 11 } };

/** A ring of fingers that drifts, turns once, and grows from a radius of 100 to 200 and back. */
export function createInput({ fingers }) {
  const feed = playFingers(PERIOD, (frame) => {
    const turn = (2 * Math.PI * (frame + 1)) / PERIOD;
    const radius = 150 - 50 * Math.cos(turn);
    return Array.from({ length: fingers }, (_, finger) => {
      const angle = turn + (2 * Math.PI * finger) / fingers;
      return [400 + 30 * Math.sin(turn) + radius * Math.cos(angle), 300 + radius * Math.sin(angle)];
    });
  });
  // The turn adds up to a circle. Growing and shrinking, and the drift, must each cancel out.
  return { period: PERIOD, expected: 2 * Math.PI, feed };
}

const rex = {
  scripts: ['/node_modules/phaser3-rex-plugins/dist/rexgesturesplugin.min.js'],
  config: () => ({
    ...GAME,
    plugins: { scene: [{ key: 'rexGestures', plugin: rexgesturesplugin, mapping: 'rexGestures' }] },
  }),
  create({ rexGestures: { add } }, row, total) {
    for (const name of ['tap', 'press', 'swipe']) add[name]().on(name, () => {});
    add.pan().on('pan', ({ dx }) => void (total[0] += dx));
    add.pinch().on('pinch', ({ scaleFactor }) => void (total[0] += Math.log(scaleFactor)));
    add.rotate().on('rotate', ({ rotation }) => void (total[0] += rotation));
  },
};

const thisPlugin = {
  ...withPlugin(GAME),
  create({ inputSystem: { gestures } }, row, total) {
    for (const name of ['tap', 'longpress', 'flick']) gestures.on(name, () => {});
    gestures.on('pan', ({ dx }) => void (total[0] += dx));
    gestures.on('pinch', ({ ratio }) => void (total[0] += Math.log(ratio)));
    gestures.on('rotate', ({ deltaAngle }) => void (total[0] += deltaAngle));
  },
};

export const contenders = { 'empty game': { config: () => GAME }, rex, 'this plugin': thisPlugin };
