import fc from 'fast-check';
import { THROWN } from './witness';
import { SPOTS, onFoot, type World } from './world';

const KEYS = [
  'KeyW',
  'KeyS',
  'KeyD',
  'KeyE',
  'KeyQ',
  'KeyM',
  'Space',
  'Enter',
  'Escape',
  'ArrowDown',
  'ArrowRight',
  'Tab',
  'ShiftLeft',
  'ControlLeft',
];
const PAD_BUTTONS = ['South', 'East', 'Start', 'LB', 'RT', 'Down', 'Right', 'West'];
const LEVELS = [0, 0, 0.05, 0.45, 0.7, 1, -0.7, -1];

/** Each listener in late-presses.ts, and its control. */
const PROBES = [
  ['keyboard', 'KeyZ'],
  ['mouse', 'middle'],
  ['gamepad', 'R3'],
  ['ui.bind', 'KeyX'],
  ['screen.bind', 'KeyV'],
];

const pick = (list, n) => list[n % list.length];
const spot = (n) => pick(SPOTS, n) as [number, number];
const area = (n): [number, number] => [100 + 100 * (n % 3), 100 + (n % 11)];
const sceneKey = (n) => pick(['game', 'game', 'menus'], n);

const sceneOf = ({ t }, key) => t.game.scene.getScene(key);

/** Each has an `enabled` flag. */
export const locksOf = ({ t: { game } }: World) =>
  [game, ...game.scene.scenes]
    .flatMap(({ input }) => [input, input.keyboard, input.mouse, input.touch])
    .filter((part) => part);

type Move = (world: World, a: number, b: number) => unknown;

/** What a player can do. */
export const INPUT: Record<string, Move> = {
  key({ t, held }, a) {
    const key = pick(KEYS, a);
    if (held.keys.delete(key)) return t.keys.up(key);
    held.keys.add(key);
    t.keys.down(key);
  },
  tapKey: ({ t, held }, a) =>
    t.keys[held.keys.has(pick(KEYS, a)) ? 'repeat' : 'press'](pick(KEYS, a)),
  mouseMove: ({ t }, a) => t.mouse.move(...spot(a)),
  mouseButton({ t, held }, a) {
    const button = pick(['left', 'left', 'left', 'right'], a);
    if (held.buttons.delete(button)) return t.mouse.up(button);
    held.buttons.add(button);
    t.mouse.down(button);
  },
  wheel: ({ t }, a) => (a % 3 ? t.mouse.wheel(pick(LEVELS, a)) : t.mouse.pinch(1.1)),
  touch: ({ late, held }, a) =>
    held.fingers.length < 5 && held.fingers.push(late.touch(...spot(a))),
  // Chance alone seldom puts a finger on an item and then on an area.
  drag({ late, held }, a, b) {
    if (held.fingers.length < 5) held.fingers.push(late.touch(...area(a)).move(...area(b)));
  },
  tap: ({ late }, a) => late.touch(...spot(a)).end(),
  slide: ({ held }, a, b) => pick(held.fingers, a)?.move(...spot(b)),
  lift: ({ held }, a, b) =>
    held.fingers.splice(a % held.fingers.length, 1)[0]?.[b % 5 ? 'end' : 'cancel'](),
  plug({ t, held }, a, b) {
    const index = a % 2;
    if (!held.pads[index]) return (held.pads[index] = t.connectPad({ index }));
    if (b % 3) return;
    held.pads[index].disconnect();
    held.pads[index] = undefined;
  },
  padButton: ({ held }, a, b) => held.pads[a % 2]?.press(pick(PAD_BUTTONS, a >> 1), b % 2),
  padStick: ({ held }, a, b) => held.pads[a % 2]?.leftStick(pick(LEVELS, a >> 1), pick(LEVELS, b)),
  aim: ({ held }, a, b) => held.pads[0]?.rightStick(pick(LEVELS, a), pick(LEVELS, b)),
  systemBack: ({ t }) => t.back(),
  probe({ t, held, late }, a, b) {
    const [listener, name] = pick(PROBES, a);
    if (listener === 'gamepad') {
      if (b % 2) late.willPress(listener);
      return held.pads[0]?.press(name, b % 2);
    }
    const [device, down] = listener === 'mouse' ? [t.mouse, held.buttons] : [t.keys, held.keys];
    if (down.delete(name)) device.up(name);
    late.willPress(listener);
    device.down(name);
    if (b % 2) down.add(name);
    else device.up(name);
  },
};

/** What the game or the browser can do, between frames or from inside a callback. */
export const UPHEAVAL: Record<string, Move> = {
  blur({ t }, a) {
    t.blur();
    if (a % 4) t.focus();
  },
  pauseGame: ({ t }) => t.game.pause(),
  resumeGame: ({ t }) => t.game.resume(),
  lock(world, a) {
    pick(locksOf(world), a).enabled = false;
    world.witness.wasLocked = true;
  },
  unlock: (world) => locksOf(world).forEach((part) => (part.enabled = true)),
  moveScene(world, a, b) {
    const { scene, sys } = sceneOf(world, sceneKey(a));
    const map = sceneOf(world, 'map');
    if (!sys.isActive()) return sys.isTransitioning() || scene.run(sceneKey(a));
    if (!map) return scene.add('map', world.newMapScene());
    pick(
      [
        () => scene.launch('map'),
        () => scene.launch('map').pause(),
        () => scene.switch('map'),
        () => scene.start('map'),
        () => scene.transition({ target: 'map', duration: 100, sleep: true, allowInput: b > 48 }),
        () => scene.stop('map'),
        // Phaser throws if a scene is removed in the middle of its own shutdown.
        () => map.sys.isActive() && scene.remove('map'),
        () => scene.bringToTop(),
        () => scene.sendToBack(),
        () => {
          world.witness.visibilityChanged = true;
          scene.setVisible(!sys.isVisible());
        },
      ],
      b,
    )();
  },
  openKit: (world) => world.openKit(),
  addCursor({ game }) {
    if (!game.scene.sys.isActive() || game.extras.length > 3) return;
    game.extras.push(game.scene.add.cursor({ move: 'Pad.RightStick', click: 'Pad.West' }));
  },
  toggleScreen(world, a) {
    const target = pick([world.menus.scene.inputSystem.ui, ...world.screens()], a);
    target.enabled = !target.enabled;
  },
  setOptions({ game }, a, b) {
    const { bindings } = game.scene.inputSystem;
    bindings
      .forPlayer(a % 2)
      .set(onFoot.actions.jump, `Pad.${pick(PAD_BUTTONS, b)}`, { conflict: 'swap' });
    bindings.setOptions(onFoot.actions.move, { invert: b % 2 === 0 });
  },
  pause({ t }, a) {
    const { sys } = t.game.scene.getScene(sceneKey(a));
    if (sys.isActive()) sys.pause();
    else if (sys.isPaused()) sys.resume();
  },
  sleep({ t }, a) {
    const { sys } = t.game.scene.getScene(sceneKey(a));
    if (sys.isActive()) sys.sleep();
    else if (sys.isSleeping()) sys.wake();
  },
  restart: ({ t }, a) => t.game.scene.getScene(sceneKey(a)).scene.restart(),
  push: (world, a) => world.open(pick(world.screens(), a)),
  cancelDrag: ({ witness }) => witness.lastDrag?.cancel(),
  pop: ({ ui }) => ui.pop(),
  close: (world, a) => pick(world.screens(), a)?.close(),
  toggleHandle({ game }, a) {
    const handle = pick(game.handles, a);
    handle.enabled = !handle.enabled;
  },
  toggleAction({ game }, a) {
    const action = pick(Object.values(game.handles[0].actions), a);
    action.enabled = !action.enabled;
  },
  toggleItem({ menus }, a) {
    const item = pick(menus.items, a);
    item.enabled = !item.enabled;
  },
  rebind({ game, witness }, a, b) {
    const { bindings } = game.scene.inputSystem;
    const { sys } = game.scene;
    const action = pick([onFoot.actions.jump, onFoot.actions.fire, onFoot.actions.save], a);
    if (b % 4 === 0) bindings.reset();
    else if (b % 4 === 1 && (sys.isActive() || sys.isPaused()))
      witness.expectToSettle(bindings.capture(action, { timeout: 300 }), true);
    else bindings.set(action, pick(KEYS, b), { conflict: 'swap' });
  },
  destroy(world, a, b) {
    const { game, menus } = world;
    const kinds = [
      game.sticks,
      game.extras,
      game.things,
      menus.things,
      menus.areas,
      game.handles,
      world.screens(),
      menus.items.map((it) => it.object),
    ];
    pick(pick(kinds, a), b)?.destroy();
  },
};

const moveOf = (weight: number, kind: string, names = ['']) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(kind), fc.constantFrom(...names), fc.nat(63), fc.nat(63)),
});

const UPHEAVALS = Object.keys(UPHEAVAL);

/** Each game dwells on a few upheavals, since many faults need the same one several times over. */
export const games = fc
  .array(fc.constantFrom(...UPHEAVALS, 'moveScene', 'moveScene', 'push', 'lock'), {
    minLength: 3,
    maxLength: 3,
  })
  .chain((favourites) => {
    const move = fc.oneof(
      moveOf(24, 'input', Object.keys(INPUT)),
      moveOf(5, 'input', ['lift', 'probe', 'probe']),
      moveOf(14, 'step'),
      moveOf(2, 'back'),
      moveOf(1, 'now', UPHEAVALS),
      moveOf(2, 'now', favourites),
      moveOf(1, 'inCallback', [...UPHEAVALS, 'throw']),
      moveOf(1, 'inCallback', favourites),
      // Otherwise a game would spend most of its time locked or paused.
      moveOf(2, 'now', ['unlock', 'resumeGame']),
    );
    return fc.array(move, { maxLength: 400, size: 'max' });
  });

export function upheaval(world: World, name: string, a: number, b: number) {
  if (name === 'throw') throw new Error(THROWN);
  UPHEAVAL[name](world, a, b);
}
