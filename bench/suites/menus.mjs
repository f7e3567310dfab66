import { press } from '../keys.mjs';
import { stubNoPads } from '../pads.mjs';
import { withPlugin } from '../with-plugin.mjs';

const FRAME_MICROS = 1e6 / 60;
const SIZES = [1000, 10_000];

/** Work that allocates by the item is done this seldom, to keep a sample within the young heap. */
const SELDOM = 64;

export const description =
  'One open menu. "step" is an arrow press and "hover" a mouse move, on every frame. Once in\n' +
  `${SELDOM} frames, "tab" presses Tab, "open" closes and pushes the menu, and "build" makes every\n` +
  'object an item and removes it again. The baseline gets the same events. Pads are stubbed.';

const row = (work, kind, shape, count) => ({
  name: `${work}, ${shape} of ${count} ${kind}`,
  work,
  kind,
  shape,
  count,
  every: ['tab', 'open', 'build'].includes(work) ? SELDOM : 1,
});

export const rows = [
  ...[10, 10_000].map((count) => row('idle', 'Rectangle', 'list', count)),
  ...['Text', 'Rectangle', 'Container'].flatMap((kind) =>
    ['list', 'grid'].flatMap((shape) => SIZES.map((count) => row('step', kind, shape, count))),
  ),
  ...['tab', 'hover', 'open', 'build'].flatMap((work) =>
    SIZES.map((count) => row(work, 'Rectangle', 'grid', count)),
  ),
];

const MOVES = {
  list: ['ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowUp'],
  grid: ['ArrowDown', 'ArrowRight', 'ArrowUp', 'ArrowLeft'],
};

function moveMouse({ canvas }, x) {
  const { left, top } = canvas.getBoundingClientRect();
  const init = { clientX: left + x, clientY: top + 40, bubbles: true };
  canvas.dispatchEvent(new MouseEvent('mousemove', init));
}

/** `expected` counts the times that an item gains the focus. */
export function createInput({ work, shape, every }) {
  stubNoPads();
  const feeds = {
    step: (frame) => press(MOVES[shape][frame]),
    tab: (frame) => frame || press('Tab'),
    hover: (frame, game) => moveMouse(game, 40 + 60 * frame),
  };
  const expected = { idle: 0, build: 0, open: 1, tab: 1 }[work] ?? 4;
  return { period: Math.max(4, every), expected, feed: feeds[work] ?? (() => {}) };
}

const MAKERS = {
  Text: (scene, x, y) => scene.add.text(x, y, 'Item'),
  Rectangle: (scene, x, y) => scene.add.rectangle(x, y, 50, 30),
  // With no size of its own, it is measured by its children.
  Container: (scene, x, y) =>
    scene.add.container(x, y, [scene.add.rectangle(0, 0, 50, 30), scene.add.image(0, 0, '')]),
};

function makeObjects(scene, { kind, shape, count }, parent) {
  const columns = shape === 'grid' ? Math.round(Math.sqrt(count)) : 1;
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    const object = MAKERS[kind](scene, 40 + 60 * x, 40 + 40 * y);
    parent.add(object);
    return object;
  });
}

const thisPlugin = {
  ...withPlugin(),
  create(scene, row, total) {
    const { ui } = scene.inputSystem;
    const menu = scene.add.screen();
    const objects = makeObjects(scene, row, menu);
    const build = () => objects.map((object) => menu.item(object));
    const seldom = (work) => () => void (scene.game.loop.frame % row.every || work());
    if (row.work === 'build') return seldom(() => build().forEach((item) => item.remove()));
    build();
    ui.push(menu);
    ui.on('focus', () => total[0]++);
    if (row.work === 'open') return seldom(() => ui.push(menu.close()));
  },
};

export const contenders = { 'empty game': {}, 'this plugin': thisPlugin };

/** Rows come in pairs: a small menu, then a large one. */
export function summarize(results) {
  // Work that is done seldom is not charged for the idle frames in between.
  const idle = results[0].above[0].micros;
  const micros = ({ row, above }) => above[0].micros * row.every - idle * (row.every - 1);
  const percent = (result) => `${((100 * micros(result)) / FRAME_MICROS).toFixed(2)}%`;
  const lines = ['Each time that it is done, as a share of a 60 Hz frame:\n'];
  for (let index = 0; index < results.length; index += 2) {
    const [small, large] = results.slice(index, index + 2);
    const growth = (micros(large) / micros(small)).toFixed(1);
    lines.push(
      `- ${small.row.name}: ${percent(small)}. Of ${large.row.count}: ${percent(large)} (× ${growth}).`,
    );
  }
  return lines.join('\n');
}
