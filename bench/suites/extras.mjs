import { press } from '../keys.mjs';
import { stubNoPads } from '../pads.mjs';
import { withPlugin } from '../with-plugin.mjs';

export const description =
  'The kit, HTML menus, the devtools and coroutines. "step" is an arrow press on every frame, and "scroll" moves\n' +
  'the list by a pixel on every frame. The baseline has the plugin and gets the same keys.';

const sized = (work, counts, options) =>
  counts.map((count) => ({ name: `${work}, ${count}`, work, count, ...options }));

export const rows = [
  ...sized('idle kit menu, rows', [10, 1000]),
  ...sized('step in a kit menu, rows', [10, 1000], { keys: true }),
  ...sized('idle text dialog', [1]),
  ...sized('idle HTML menu, buttons', [10, 300]),
  ...sized('step in an HTML menu, buttons', [10, 300], { keys: true }),
  ...sized('idle scroll view, children', [100, 10_000]),
  ...sized('scroll, children', [100, 10_000]),
  ...sized('coroutines that wait for frames', [100, 10_000]),
  ...sized('hidden inspector, keys', [1], { keys: true }),
  ...sized('recording, keys', [1], { keys: true }),
];

const MOVES = ['ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowUp'];

export function createInput({ keys }) {
  stubNoPads();
  return { period: MOVES.length, feed: keys ? (frame) => press(MOVES[frame]) : () => {} };
}

function kitMenu(scene, count) {
  const menu = PhaserInputSystemKit.createKit(scene).menu('Levels', { isActivated: true });
  for (let index = 0; index < count; index++) menu.button(`Level ${index}`, () => {});
}

function htmlMenu(scene, count) {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = 'position: fixed; inset: 0; display: grid; overflow: auto';
  element.innerHTML = '<button>Level</button>'.repeat(count);
  scene.inputSystem.ui.push(PhaserInputSystemDom.domScreen(scene, element));
}

function scrollView(scene, count) {
  const list = scene.add.existing(new PhaserInputSystemKit.ScrollView(scene, 400, 300, 300, 400));
  for (let index = 0; index < count; index++)
    list.content.add(new Phaser.GameObjects.Rectangle(scene, 150, 20 + 40 * index, 280, 36));
  return list;
}

const WORK = {
  'idle kit menu, rows': kitMenu,
  'step in a kit menu, rows': kitMenu,
  'idle text dialog': (scene) => void PhaserInputSystemKit.createKit(scene).askText('Name'),
  'idle HTML menu, buttons': htmlMenu,
  'step in an HTML menu, buttons': htmlMenu,
  'idle scroll view, children': (scene, count) => void scrollView(scene, count),
  'scroll, children'(scene, count) {
    const list = scrollView(scene, count);
    return () => void (list.scrollY = (list.scrollY + 1) % 1000);
  },
  'coroutines that wait for frames'(scene, count) {
    for (let index = 0; index < count; index++) {
      scene.inputSystem.scope({}).run('loop', function* () {
        for (;;) yield;
      });
    }
  },
  'hidden inspector, keys': (scene) =>
    void PhaserInputSystemDevtools.inspect(scene, { visible: false }),
  'recording, keys'(scene) {
    let recorder;
    return () => {
      if (!recorder?.recording)
        recorder = PhaserInputSystemDevtools.record(scene, { maxSize: 1e6 });
    };
  },
};

const plugin = { ...withPlugin(), scripts: ['/plugin.js', '/kit.js', '/dom.js', '/devtools.js'] };

export const contenders = {
  'plugin alone': plugin,
  'this plugin': { ...plugin, create: (scene, { work, count }) => WORK[work](scene, count) },
};
