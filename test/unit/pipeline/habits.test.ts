// What a Phaser game ordinarily does to its scenes and its loop, as actions and pointer events see it.
import { actionMap, button, vector } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';
import { trace } from './trace';

afterEach(destroyGames);

const map = actionMap('habits', {
  key: button('Space'),
  pad: button('Pad.South'),
  touch: button('Touch.Press'),
  look: vector('Mouse.Move'),
});

async function play() {
  const log = [];
  function create() {
    const { look, ...buttons } = this.inputSystem.use(map).actions;
    this.look = look;
    trace(buttons, log);
    for (const event of ['touchbegin', 'touchend', 'touchcancel'])
      this.inputSystem.on(event, () => log.push(event));
  }
  const t = await bootGame({ scene: [{ key: 'play', create }, { key: 'other' }] });
  const { scene } = t;
  const pad = t.connectPad();
  t.step();
  const pressAll = () => {
    t.keys.down('Space');
    pad.press('South');
    const finger = t.touch.start(100, 100);
    return () => (t.keys.up('Space'), pad.release('South'), finger.end());
  };
  const next = () => (t.step(2), log.splice(0).sort());
  return { t, scene, log, pressAll, next };
}

const PRESSES = ['key press', 'pad press', 'touch press', 'touchbegin'];
const RELEASES = ['key release', 'pad release', 'touch release', 'touchend'];
const CANCELS = ['key cancel', 'pad cancel', 'touch cancel', 'touchcancel'];

const on = (method) => (t) => t.game.scene[method]('play');
const STOPS = {
  pause: [({ scene }) => scene.pause(), on('resume')],
  'pause, then run': [({ scene }) => scene.pause(), on('run')],
  sleep: [({ scene }) => scene.sleep(), on('wake')],
  switch: [({ scene }) => scene.switch('other'), (t) => t.game.scene.switch('other', 'play')],
  start: [({ scene }) => scene.start('other'), on('start')],
  stop: [({ scene }) => scene.stop(), on('start')],
  transition: [({ scene }) => scene.transition({ target: 'other', duration: 1 }), on('start')],
};

test.each(Object.entries(STOPS))(
  'scene.%s cancels, and what is pressed meanwhile never arrives',
  async (_, [stop, resume]) => {
    const { t, scene, pressAll, next } = await play();
    let release = pressAll();
    expect(next()).toEqual(PRESSES);
    stop(scene);
    t.step(3);
    release();
    expect(next()).toEqual(CANCELS);

    release = pressAll();
    t.step();
    t.keys.press('Space');
    t.touch.tap(200, 200);
    resume(t);
    expect(next()).toEqual([]);
    release();
    expect(next()).toEqual([]);
    pressAll();
    expect(next()).toEqual(PRESSES);
  },
);

test.each(
  Object.entries({
    'scene.launch': ({ scene }) => scene.launch('other'),
    'scene.bringToTop': ({ scene }) => scene.bringToTop(),
    'scene.swapPosition': ({ scene }) => scene.swapPosition('other'),
    'scene.setVisible': ({ scene }) => scene.setVisible(false),
    'removing another scene': ({ scene }) => scene.remove('other'),
    'time.paused': ({ time }) => (time.paused = true),
    'input.removeAllListeners': ({ input }) => input.removeAllListeners(),
    'keyboard.removeAllKeys': ({ input }) => input.keyboard.removeAllKeys(true, true),
    'keyboard.resetKeys': ({ input }) => input.keyboard.resetKeys(),
    'input.resetPointers': ({ input }) => input.resetPointers(),
    'cameras.resetAll': ({ cameras }) => cameras.resetAll(),
    'camera.fadeOut': ({ cameras }) => cameras.main.fadeOut(1).setZoom(3).shake(),
    'scale.setGameSize': ({ scale }) => scale.setGameSize(400, 300),
  }),
)('%s leaves a press alone', async (_, change) => {
  const { scene, pressAll, next } = await play();
  const release = pressAll();
  next();
  change(scene);
  expect(next()).toEqual([]);
  release();
  expect(next()).toEqual(RELEASES);
});

test.each([
  ['pause', 'resume'],
  ['sleep', 'wake'],
])(
  'actions follow %s and %s after the game has removed all listeners for them',
  async (stop, go) => {
    const { scene, pressAll, next } = await play();
    scene.events.off(stop).off(go);
    const release = pressAll();
    next();
    scene.scene[stop]();
    expect(next()).toEqual(CANCELS);
    release();
    scene.scene[go]();
    next();
    pressAll();
    expect(next()).toEqual(PRESSES);
  },
);

test('a loop that sleeps is a pause, but one that is stepped by hand is not', async () => {
  const { t, log, pressAll, next } = await play();
  const { loop } = t.game;
  Object.assign(loop, { started: true, running: true });
  let release = pressAll();
  next();
  t.scene.events.once('update', () => loop.sleep());
  t.step();
  expect(log.splice(0).sort()).toEqual(CANCELS);
  release();
  release = pressAll();
  loop.running = true;
  expect(next()).toEqual([]);
  release();

  loop.sleep();
  next();
  pressAll();
  expect(next()).toEqual(PRESSES);
});

test('the pointer stays right as the camera and the scale change under it', async () => {
  const { t, scene } = await play();
  t.mouse.move(200, 100);
  t.step();
  scene.cameras.main.setZoom(2).setScroll(100, 50).setRotation(1);
  t.step();
  const { x, y } = scene.cameras.main.getWorldPoint(200, 100);
  expect(t.inputSystem.worldPointer()).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
  t.resize({ pixelSize: 2 });
  t.mouse.move(200, 100);
  t.step();
  t.mouse.move(240, 100);
  t.step();
  expect([t.inputSystem.pointer.x, scene.look.x]).toEqual([240, 20]);
});

describe.each(['read before', 'read after'])('an async create, with members %s', (when) => {
  test.each([
    ['use', ({ inputSystem }, hear) => inputSystem.use(map).actions.key.on('press', hear)],
    ['on', ({ inputSystem }, hear) => inputSystem.on('touchbegin', hear)],
    ['ui.intercept', ({ ui }, hear) => ui.intercept(hear)],
    ['ui.bind', ({ ui }, hear) => ui.bind('Space', hear)],
    ['add.screen', ({ add }, hear) => add.screen({ isActivated: true }).bind('Space', hear)],
    ['scope', ({ inputSystem }, hear) => inputSystem.scope().onKey('Space', hear)],
    ['scope.onKey', ({ scope }, hear) => scope.onKey('Space', hear)],
    ['gestures.on', ({ gestures }, hear) => gestures.on('tap', hear)],
  ])('%s has no effect once its scene has stopped', async (_, call) => {
    const { t, scene, pressAll, next } = await play();
    const { inputSystem } = scene;
    const read = () => ({
      inputSystem,
      add: scene.add,
      ui: inputSystem.ui,
      gestures: inputSystem.gestures,
      scope: inputSystem.scope(),
    });
    const early = read();
    const hear = jest.fn();
    t.game.scene.stop('play');
    call(when === 'read before' ? early : read(), hear);
    for (const key of ['other', 'play']) {
      t.game.scene.start(key);
      const release = pressAll();
      next();
      const again = (release(), next(), pressAll());
      expect(next()).toEqual(key === 'play' ? PRESSES : []);
      again();
      next();
    }
    expect(hear).not.toHaveBeenCalled();
  });
});
