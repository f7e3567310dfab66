import fc from 'fast-check';
import { destroyGames } from 'phaser-input-system/testing';
import { inventory } from './inventory';

afterEach(() => {
  destroyGames();
  jest.restoreAllMocks();
});

async function slots() {
  const world = await inventory();
  const [from, to] = [world.area('from', 100, 100), world.area('to', 300, 100)];
  const gem = world.item('gem', from);
  const previews = new Set<any>();
  gem.on('dragdetected', ({ preview }) => previews.add(preview));
  const endings = () => world.log.filter((entry) => /^gem (dropped|dragcancelled)/.test(entry));
  const leftovers = () => [
    world.t.inputSystem.drags.length,
    [...previews].some((it) => it.visible),
  ];
  return { ...world, from, to, gem, endings, leftovers };
}

const INTERRUPTIONS = {
  'a cancelled touch': ({ finger }) => finger.cancel(),
  Escape: ({ t }) => t.keys.press('Escape'),
  "the phone's Back": ({ t }) => t.back(),
  "a pad's Back": ({ t }) => {
    const pad = t.connectPad();
    t.step();
    pad.press('East');
  },
  'losing focus': ({ t }) => t.blur(),
  'a menu': ({ t }) => t.inputSystem.ui.push(t.scene.add.screen()),
  'a paused scene': ({ t }) => t.scene.sys.pause(),
  'a sleeping scene': ({ t }) => t.scene.sys.sleep(),
  'a paused game': ({ t }) => (t.game.pause(), t.game.resume()),
  'disabling the item': ({ gem }) => (gem.enabled = false),
  'hiding its area': ({ from }) => from.setVisible(false),
  'cancel()': ({ gem }) => gem.operation.cancel(),
};

test.each(Object.keys(INTERRUPTIONS))(
  '%s cancels once, and the item stays behind',
  async (name) => {
    const world = await slots();
    const { t, gem, log, hold, endings, leftovers } = world;
    const finger = hold(100, 100, 300, 100);
    INTERRUPTIONS[name]({ ...world, finger });
    t.step();
    finger.move(305, 100).end();
    t.advance(200);
    expect(endings()).toEqual(['gem dragcancelled']);
    expect(log.filter((entry) => entry.startsWith('to'))).toEqual(['to itementer', 'to itemleave']);
    expect([gem.area.name, gem.alpha, ...leftovers()]).toEqual(['from', 1, 0, false]);
  },
);

test.each([
  ['the item', ({ gem }) => gem.destroy()],
  ['its area', ({ from }) => from.destroy()],
  ['its scene', ({ t }) => t.game.scene.start(t.scene.scene.key)],
])('destroying %s cancels once, and the next drag works', async (_, destroy) => {
  const world = await slots();
  const { t, hold, drag, item, area, endings, leftovers } = world;
  const finger = hold(100, 100, 300, 100);
  destroy(world);
  expect([endings(), ...leftovers()]).toEqual([['gem dragcancelled'], 0, false]);
  finger.end();
  t.step();
  const next = item('next', { x: 100, y: 400 });
  area('new', 300, 400);
  drag(100, 400, 300, 400);
  expect([next.area.name, endings().length]).toEqual(['new', 1]);
});

test('destroying the game cancels once', async () => {
  const { t, hold, endings } = await slots();
  hold(100, 100, 300, 100);
  t.destroy();
  expect(endings()).toEqual(['gem dragcancelled']);
});

test('Back cancels the drag, and only the next press closes the screen', async () => {
  const { t, from, hold, endings } = await slots();
  const screen = t.scene.add.screen().add(from);
  t.inputSystem.ui.push(screen);
  hold(100, 100, 200, 100);
  t.keys.press('Escape');
  t.step();
  expect([endings(), screen.isOpen]).toEqual([['gem dragcancelled'], true]);
  t.keys.press('Escape');
  t.step();
  expect(screen.isOpen).toBe(false);
});

const MISCHIEF = {
  throws: () => {
    throw new Error('mischief');
  },
  cancels: (_, operation) => operation.cancel(),
  'destroys the item': ({ gem }) => gem.destroy(),
  'destroys the source': ({ from }) => from.destroy(),
  'destroys the target': ({ to }) => to.destroy(),
  'destroys the preview': (_, { preview }) => preview.destroy(),
  'opens a menu': ({ t }) => t.inputSystem.ui.push(t.scene.add.screen()),
  'restarts the scene': ({ t }) => t.scene.scene.restart(),
  'stops the scene at once': ({ t }) => t.game.scene.stop(t.scene.scene.key),
};
const MOMENTS = [
  'gem dragdetected',
  'from dragdetected',
  'gem dragmove',
  'to accepts',
  'to itementer',
  'to itemleave',
  'gem dropped',
  'to dropped',
  'gem dragcancelled',
  'from dragcancelled',
];

describe.each(['a finger', 'keys'])('dragging by %s', (device) => {
  test.each(Object.keys(MISCHIEF))(
    'a listener that %s, at any moment, leaves one ending',
    async (name) => {
      for (const moment of MOMENTS) {
        const world = await slots();
        const { t, gem, from, to, hold, endings, leftovers } = world;
        const errors = [];
        const spy = jest.spyOn(globalThis, 'queueMicrotask').mockImplementation((report) => {
          try {
            report();
          } catch (error) {
            errors.push(error.message);
          }
        });
        const [who, event] = moment.split(' ');
        let done = false;
        const act = (operation) => done || ((done = true), MISCHIEF[name](world, operation), true);
        if (event === 'accepts') to.options.accepts = act;
        else world[who].on(event, act);
        const cancels = event === 'dragcancelled';
        if (device === 'keys') {
          t.inputSystem.ui.push(t.scene.add.screen({ back: false }).add([from, to]));
          for (const key of ['Enter', 'ArrowRight', cancels ? 'Escape' : 'Enter', 'Escape']) {
            if (!endings().length) t.keys.press(key);
            t.step();
          }
        } else hold(100, 100, 300, 100)[cancels ? 'cancel' : 'end']();
        t.advance(200);
        const homes = [from, to].filter((area) => area.list.includes(gem)).length;
        expect([moment, done, endings().length, homes, ...leftovers(), errors]).toEqual([
          moment,
          true,
          1,
          Number(gem.active),
          0,
          false,
          name === 'throws' ? ['mischief'] : [],
        ]);
        spy.mockRestore();
        t.destroy();
      }
    },
  );
});

test('under any run of fingers and keys, each item has one home and each drag one ending', async () => {
  const place = fc.integer({ min: 0, max: 4 });
  const move = fc.tuple(
    fc.constantFrom(
      'start',
      'start',
      'move',
      'move',
      'end',
      'cancel',
      'Enter',
      'ArrowRight',
      'ArrowLeft',
      'Escape',
    ),
    fc.integer({ min: 0, max: 2 }),
    place,
    fc.boolean(),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 30, maxLength: 80 }), async (moves) => {
      const { t, log, area, item } = await inventory();
      const areas = [0, 1, 2, 3].map((i) => area(`slot${i}`, 100 + 100 * i, 100));
      const items = ['a', 'b', 'c'].map((name, i) => item(name, areas[i]));
      t.inputSystem.ui.push(t.scene.add.screen({ back: false }).add(areas));
      const fingers = [];
      for (const [action, finger, to, steps] of moves) {
        if (action === 'start') fingers[finger] ??= t.touch.start(100 + 100 * to, 100);
        else if (action === 'move') fingers[finger]?.move(100 + 100 * to, 100);
        else if (action === 'end' || action === 'cancel')
          fingers[finger] = fingers[finger]?.[action]();
        else t.keys.press(action);
        if (steps) t.step();
      }
      t.blur();
      t.step();
      const count = (pattern) => log.filter((entry) => pattern.test(entry)).length;
      expect(count(/^. (dropped|dragcancelled)/)).toBe(count(/^. dragdetected/));
      expect(count(/leave/)).toBe(count(/enter/));
      expect(areas.flatMap((it) => it.items.map(({ name }) => name)).sort()).toEqual([
        'a',
        'b',
        'c',
      ]);
      expect(new Set(items.map((it) => it.area.name)).size).toBe(3);
      expect(items.map(({ alpha }) => alpha)).toEqual([1, 1, 1]);
      t.destroy();
    }),
    { seed: 20_260_101, numRuns: 60 },
  );
});
