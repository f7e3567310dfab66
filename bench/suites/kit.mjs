import { press } from '../keys.mjs';
import { stubNoPads } from '../pads.mjs';
import { withPlugin } from '../with-plugin.mjs';

const ACTIONS = 40;
const DENSITY = 3;
/** Frames for one trip down the list and back, and between two openings. */
const PERIOD = 128;

export const description =
  `The kit's controls screen for ${ACTIONS} actions, at 390 × 844 and ${DENSITY}× density. "scroll" goes down\n` +
  'the whole list and back in two seconds, and "step" presses an arrow on every frame. "open" closes\n' +
  `and opens it once in ${PERIOD} frames. It counts layout and making textures, but not drawing the frame.`;

export const rows = ['idle', 'scroll', 'step', 'open'].map((name) => ({ name }));

export function createInput({ name }) {
  stubNoPads();
  // Thirty rows down and back, which is further than the view reaches.
  const arrow = (frame) => frame % 64 < 30 && press(frame < 64 ? 'ArrowDown' : 'ArrowUp');
  const expected = { step: 60, open: 1 }[name] ?? 0;
  return { period: PERIOD, expected, feed: name === 'step' ? arrow : () => {} };
}

const phone = withPlugin({
  width: 390 * DENSITY,
  height: 844 * DENSITY,
  scale: { zoom: 1 / DENSITY },
});

const textureBytes = ({ textures }) =>
  textures
    .getTextureKeys()
    .map((key) => textures.get(key).source[0])
    .reduce((sum, { width, height }) => sum + 4 * width * height, 0);

function openControls(scene) {
  const { actionMap, button } = PhaserInputSystem;
  const keys = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`);
  const pad = 'South East West North LB RB LT RT'.split(' ');
  const actions = Array.from({ length: ACTIONS }, (_, i) => [
    `ability${i + 1}`,
    button([i < 26 ? keys[i] : `Shift+${keys[i - 26]}`, `Pad.${pad[i % pad.length]}`]),
  ]);
  const map = actionMap('hero', Object.fromEntries(actions));
  const menu = PhaserInputSystemKit.createKit(scene).controls(map);
  menu.open();
  return menu;
}

let mostBytes = 0;

const theKit = {
  ...phone,
  scripts: ['/plugin.js', '/kit.js'],
  create(scene, { name }, total) {
    const menu = openControls(scene);
    const { game } = scene;
    const start = game.loop.frame;
    if (name === 'step') scene.inputSystem.ui.on('focus', () => total[0]++);
    return () => {
      const elapsed = game.loop.frame - start;
      const frame = elapsed % PERIOD;
      const share = 1 - Math.abs(1 - (2 * frame) / PERIOD);
      if (name === 'scroll') menu.scroller.scrollY = share * menu.scroller.maxScrollY;
      if (name === 'open' && frame === 8) menu.close();
      if (name === 'open' && frame === 16) total[0] += Number(!!menu.open());
      // Only while it warms up, so that counting is not timed.
      if (elapsed <= PERIOD) mostBytes = Math.max(mostBytes, textureBytes(game));
    };
  },
  gauge: () => mostBytes,
};

export const contenders = { 'no menu': phone, 'the kit': theKit };

export function summarize(results) {
  const [idle, , , open] = results.map(({ above }) => above[0].micros);
  const megabytes = Math.max(...results.map(({ above }) => above[0].gauge)) / 1e6;
  return (
    `Closing and opening it once takes ${(((open - idle) * PERIOD) / 1000).toFixed(1)} ms. ` +
    `Its textures take ${megabytes.toFixed(1)} MB at most.`
  );
}
