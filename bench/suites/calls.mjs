import { stubNoPads } from '../pads.mjs';
import { withPlugin } from '../with-plugin.mjs';

const CALLS = 100;

export const description =
  `Questions that a game may ask in \`update\`, ${CALLS} times a frame, with a menu open.\n` +
  'The baseline has the same plugin and menu, and asks nothing.';

/** Each gives a number, so that the call cannot be optimised away. */
const QUESTIONS = {
  'label of a button': ({ input, hero }) => input.label(hero.jump).length,
  'label of a vector, for a player': ({ input, hero }) =>
    input.label(hero.move, { player: 0 }).length,
  'label of a chord': ({ input }) => input.label('Ctrl+KeyS').length,
  worldPointer: ({ input }) => input.worldPointer().x,
  'gestures.poll': ({ input }) => Number(!input.gestures.poll('pinch')),
  'players.list': ({ input }) => input.players.list.length,
  'bindings.get': ({ input, hero }) => input.bindings.get(hero.move).length,
  'ui.top and ui.focused': ({ input }) => input.ui.top.x + input.ui.focused.x,
  'ui.depth': ({ input }) => input.ui.depth,
  'ui.actionBar': ({ input }) => input.ui.actionBar().length,
  'scope.isRunning': ({ input }) => Number(input.scope().isRunning('reload')),
};

export const rows = Object.keys(QUESTIONS).map((name) => ({ name }));

export function createInput() {
  stubNoPads();
  return { period: 1, feed() {} };
}

function setUp(scene) {
  const { actionMap, button, vector } = PhaserInputSystem;
  const input = scene.inputSystem;
  const map = actionMap('hero', {
    move: vector(['WASD', 'Arrows', 'Pad.LeftStick']),
    jump: button(['Space', 'Pad.South']),
  });
  const menu = scene.add.screen({ isActivated: true, back: true });
  menu.item(scene.add.rectangle(100, 100, 80, 30));
  menu.bind(['KeyX', 'Pad.West'], () => {}, { label: 'Drop' });
  return { input, hero: input.use(map).actions };
}

export const contenders = {
  'no questions': { ...withPlugin(), create: (scene) => void setUp(scene) },
  'this plugin': {
    ...withPlugin(),
    create(scene, { name }, total) {
      const game = setUp(scene);
      const ask = QUESTIONS[name];
      return () => {
        for (let count = 0; count < CALLS; count++) total[0] += ask(game);
      };
    },
  },
};
