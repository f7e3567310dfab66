import { stubNoPads } from '../pads.mjs';
import { withPlugin } from '../with-plugin.mjs';

/** Frames between runs. Making handles is done seldom, to keep a sample within the young heap. */
const periodOf = (work) => ({ 'make handles': 64, 'import and reset actions': 128 })[work] ?? 4;

export const description =
  'Many things at once, with a bound key held, once in a few frames. Each is undone again.\n' +
  'Ten times as many should take about ten times as long.';

const SIZES = {
  'make handles': [100, 1000],
  'disable handles': [100, 1000],
  'open HUDs': [30, 300],
  'open HUDs that have a binding': [30, 300],
  'import and reset actions': [40, 400],
};

export const rows = Object.entries(SIZES).flatMap(([work, sizes]) =>
  sizes.map((count) => ({ name: `${work}, ${count}`, work, count })),
);

/** `expected` counts the handles or HUDs that were found to be at work. */
export function createInput({ work, count }) {
  stubNoPads();
  const hold = () => dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyD' }));
  return { period: periodOf(work), expected: count, feed: (frame) => frame || hold() };
}

const times = (count, make) => Array.from({ length: count }, make);

/** Each returns the work, which returns its count. */
const WORK = {
  'make handles': (scene, map, count) => () => {
    const handles = times(count, () => scene.inputSystem.use(map));
    const moving = handles.filter(({ actions }) => actions.move.down).length;
    for (const handle of handles) handle.destroy();
    return moving;
  },
  'disable handles'(scene, map, count) {
    const handles = times(count, () => scene.inputSystem.use(map, { enabled: false }));
    return () => {
      for (const handle of handles) handle.enabled = true;
      const moving = handles.filter(({ actions }) => actions.move.down).length;
      for (const handle of handles) handle.enabled = false;
      return moving;
    };
  },
  'open HUDs': (scene, map, count) => openHuds(scene, count, () => {}),
  'open HUDs that have a binding': (scene, map, count) =>
    openHuds(scene, count, (hud) => hud.bind('KeyH', () => {})),
  'import and reset actions'(scene, _map, count) {
    const { actionMap, button } = PhaserInputSystem;
    const byName = (value) => Object.fromEntries(times(count, (_, i) => [`action${i}`, value]));
    const many = actionMap('many', byName(button(['KeyA', 'Pad.South'])));
    const actions = Object.values(scene.inputSystem.use(many).actions);
    const { bindings } = scene.inputSystem.configure({ storageKey: 'bench' });
    const text = JSON.stringify({ version: 2, bindings: { many: byName({ keyboard: ['KeyJ'] }) } });
    return () => {
      bindings.import(text);
      bindings.reset(actions);
      return actions.filter((action) => bindings.get(action)[0] === 'KeyA').length;
    };
  },
};

function openHuds(scene, count, fill) {
  const huds = times(count, () => scene.add.screen({ mode: 'game' }));
  huds.forEach(fill);
  return () => {
    for (const hud of huds) hud.activate();
    const open = scene.inputSystem.ui.open.length;
    for (const hud of huds) hud.close();
    return open;
  };
}

export const contenders = {
  'no work': withPlugin(),
  'this plugin': {
    ...withPlugin(),
    create(scene, { work, count }, total) {
      const { actionMap, button, vector } = PhaserInputSystem;
      const map = actionMap('hero', { move: vector('WASD'), jump: button('Space') });
      scene.inputSystem.use(map);
      const run = WORK[work](scene, map, count);
      return () => void (scene.game.loop.frame % periodOf(work) || (total[0] += run()));
    },
  },
};

/** Rows come in pairs: few, then ten times as many. */
export function summarize(results) {
  const millis = ({ row, above }) => (above[0].micros * periodOf(row.work)) / 1000;
  const lines = ['Each time that it is done:\n'];
  for (let index = 0; index < results.length; index += 2) {
    const [few, many] = results.slice(index, index + 2).map(millis);
    const { name } = results[index].row;
    const growth = (many / few).toFixed(1);
    lines.push(
      `- ${name}: ${few.toFixed(2)} ms. Ten times as many: ${many.toFixed(2)} ms (× ${growth}).`,
    );
  }
  return lines.join('\n');
}
