// Installing the plugin changes nothing until the game uses it.
import fc from 'fast-check';

const numRuns = Number(process.env.STRESS_RUNS ?? 12);
const seed = Number(process.env.STRESS_SEED ?? 1);

const KEYS = 'KeyW Space Enter Escape Tab ArrowDown Backspace ShiftLeft Ctrl+KeyS F2'.split(' ');
const BUTTONS = ['left', 'left', 'left', 'right', 'middle', 'back'];
const DOM_EVENTS = `keydown keyup mousedown mouseup mousemove wheel contextmenu touchstart touchmove
  touchend touchcancel backbutton`.split(/\s+/);
/** Two draggables, a drop zone, a button in each scene, bare floor, and the page around. */
const SPOTS = [
  [100, 100],
  [250, 100],
  [400, 300],
  [600, 100],
  [600, 400],
  [90, 510],
  [710, 510],
  [-20, 300],
];

const pick = (list, n) => list[n % list.length];
const spot = (n) => pick(SPOTS, n);
const sceneOf = ({ t }, n) => t.game.scene.getScene(pick(['world', 'hud'], n));

function toggle(held: Set<string>, device, name) {
  if (held.delete(name)) return device.up(name);
  held.add(name);
  device.down(name);
}

const MOVES: Record<string, (play: any, a: number, b: number) => unknown> = {
  key: ({ t, held }, a) => toggle(held, t.keys, pick(KEYS, a)),
  mouseMove: ({ t }, a) => t.mouse.move(...spot(a)),
  mouseButton: ({ t, held }, a) => toggle(held, t.mouse, pick(BUTTONS, a)),
  wheel: ({ t }, a) => (a % 2 ? t.mouse.wheel(1) : t.mouse.pinch(1.1)),
  touch: ({ t, fingers }, a) => fingers.length < 4 && fingers.push(t.touch.start(...spot(a))),
  slide: ({ fingers }, a, b) => pick(fingers, a)?.move(...spot(b)),
  lift: ({ fingers }, a, b) =>
    fingers.splice(a % fingers.length, 1)[0]?.[b % 4 ? 'end' : 'cancel'](),
  pad: ({ pad }, a, b) => pad.press(a % 16, b % 2),
  step: ({ t }) => t.step(),
  other(play, a, b) {
    const { t, field } = play;
    const { scene, sys, input } = sceneOf(play, b);
    pick(
      [
        () => t.blur(),
        () => t.back(),
        () => field.focus(),
        () => field.blur(),
        () => scene.restart(),
        () => (sys.isActive() ? sys.pause() : sys.isPaused() && sys.resume()),
        () => (sys.isActive() ? sys.sleep() : sys.isSleeping() && sys.wake()),
        () => (input.enabled = !input.enabled),
        () => (t.game.isPaused ? t.game.resume() : t.game.pause()),
      ],
      a,
    )();
  },
};

const spied = new WeakSet();

/** Logs every event of an emitter, with the names of the objects and the pointers that it is about. */
function spy(log: string[], name: string, emitter) {
  // A scene keeps its input plugins when it restarts.
  if (spied.has(emitter)) return;
  spied.add(emitter);
  const { emit } = emitter;
  const describe = (it) =>
    Array.isArray(it) ? it.map(describe) : (it?.name ?? it?.id ?? it?.keyCode ?? it?.toFixed?.(2));
  emitter.emit = (event, ...args) => {
    if (!/update|^(start|boot)$/.test(event)) log.push(`${name} ${event} ${args.map(describe)}`);
    return emit.call(emitter, event, ...args);
  };
}

/** A game of plain Phaser objects. */
function scenesFor(Phaser, log: string[]) {
  const box = (scene, name, [x, y], config?) => {
    const object = scene.add.rectangle(x, y, 80, 80).setName(name).setInteractive(config);
    spy(
      log,
      name,
      object.on('drag', (_pointer, x, y) => object.setPosition(x, y)),
    );
  };
  const scene = (key, fill) =>
    Object.assign(new Phaser.Scene({ key, active: true }), {
      create() {
        const { input } = this;
        for (const [name, it] of Object.entries({
          input,
          keys: input.keyboard,
          pads: input.gamepad,
        }))
          spy(log, `${key} ${name}`, it);
        fill(this);
      },
    });
  return [
    scene('world', (it) => {
      box(it, 'red', spot(0), { draggable: true });
      box(it, 'blue', spot(1), { draggable: true });
      box(it, 'bin', spot(2), { dropZone: true });
      box(it, 'door', spot(3));
      for (const [name, key] of Object.entries(it.input.keyboard.createCursorKeys()))
        spy(log, name, key);
    }),
    scene('hud', (it) => box(it, 'button', spot(4))),
  ];
}

const describePointer = ({ id, active, isDown, buttons, x, y, downX, wasCanceled }) =>
  [id, active, isDown, buttons, x, y, downX, wasCanceled].join();

async function play({ Phaser, bootGame }, moves, config) {
  const log: string[] = [];
  const t = await bootGame({ ...config, scene: scenesFor(Phaser, log) });
  const field = document.body.appendChild(document.createElement('input'));
  const state = { t, field, pad: t.connectPad(), held: new Set(), fingers: [] };
  const events: Event[] = [];
  const keep = (event) => events.push(event);
  for (const type of DOM_EVENTS) window.addEventListener(type, keep, true);
  for (const [name, a, b] of moves) {
    MOVES[name](state, a, b);
    log.push(`after ${name} ${a} ${b}: ${t.game.input.pointers.map(describePointer).join(' ')}`);
    for (const { type, defaultPrevented } of events.splice(0))
      log.push(`${type} prevented: ${defaultPrevented}`);
  }
  log.push(
    `page: ${document.body.querySelectorAll('*').length} elements, ${history.length} entries`,
  );
  for (const type of DOM_EVENTS) window.removeEventListener(type, keep, true);
  field.remove();
  t.game.resume();
  t.destroy();
  // The canvas mock's log of calls would keep every game in memory.
  jest.clearAllMocks();
  return log;
}

test.each(['phaser-3.60', 'phaser', 'phaser-4'])(
  'random input gives the same events, pointers and defaults with the plugin as without (%s)',
  async (version) => {
    jest.resetModules();
    jest.doMock('phaser', () =>
      jest.requireActual(`../../../node_modules/${version}/dist/phaser.js`),
    );
    const { bootGame } = await import('phaser-input-system/testing');
    const tools = { Phaser: jest.requireMock('phaser'), bootGame };
    const move = fc.tuple(fc.constantFrom(...Object.keys(MOVES)), fc.nat(63), fc.nat(63));
    const heard = new Set();
    for (let run = 0; run < numRuns; run++) {
      const moves = fc.sample(move, { numRuns: 300, seed: seed * 1e6 + run, unbiased: true });
      const input = { activePointers: 1 + (run % 3), gamepad: true };
      const config = { input, touchDevice: run % 2 === 0 };
      const without = await play(tools, moves, { ...config, plugins: {} });
      expect(await play(tools, moves, config)).toEqual(without);
      for (const line of without) line.split(' ', 3).forEach((word) => heard.add(word));
    }
    // Otherwise two games in which nothing works would pass.
    const expected = ['pointerdown', 'dragstart', 'drop', 'keydown', 'wheel'];
    expect(expected.filter((word) => !heard.has(word))).toEqual([]);
  },
  numRuns * 5000,
);
