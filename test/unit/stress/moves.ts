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
const PAD_BUTTONS = ['South', 'East', 'Start', 'LB', 'RT', 'Down', 'Right'];
const LEVELS = [0, 0, 0.05, 0.45, 0.7, 1, -0.7, -1];

const pick = (list, n) => list[n % list.length];
const spot = (n) => pick(SPOTS, n) as [number, number];
const area = (n): [number, number] => [100 + 100 * (n % 3), 100 + (n % 11)];
const sceneKey = (n) => pick(['game', 'game', 'menus'], n);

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
  touch: ({ t, held }, a) =>
    held.fingers.length < 5 && held.fingers.push(t.touch.start(...spot(a))),
  // Chance alone seldom puts a finger on an item and then on an area.
  drag({ t, held }, a, b) {
    if (held.fingers.length < 5) held.fingers.push(t.touch.start(...area(a)).move(...area(b)));
  },
  tap: ({ t }, a) => t.touch.tap(...spot(a)),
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
  systemBack: ({ t }) => t.back(),
};

/** What the game or the browser can do, between frames or from inside a callback. */
export const UPHEAVAL: Record<string, Move> = {
  blur: ({ t }) => t.blur(),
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
  rebind({ game }, a, b) {
    const { bindings } = game.scene.inputSystem;
    const action = pick([onFoot.actions.jump, onFoot.actions.fire, onFoot.actions.save], a);
    if (b % 4 === 0) bindings.reset();
    else if (b % 4 === 1) bindings.capture(action, { timeout: 300 });
    else bindings.set(action, pick(KEYS, b), { conflict: 'swap' });
  },
  destroy(world, a, b) {
    const { game, menus } = world;
    const kinds = [
      game.sticks,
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

const numbers = [fc.nat(63), fc.nat(63)] as const;
const named = (moves) => fc.constantFrom(...Object.keys(moves));

export const move = fc.oneof(
  { weight: 12, arbitrary: fc.tuple(fc.constant('input'), named(INPUT), ...numbers) },
  { weight: 1, arbitrary: fc.tuple(fc.constant('input'), fc.constant('lift'), ...numbers) },
  { weight: 7, arbitrary: fc.tuple(fc.constant('step'), fc.constant(''), ...numbers) },
  { weight: 1, arbitrary: fc.tuple(fc.constant('now'), named(UPHEAVAL), ...numbers) },
  {
    weight: 1,
    arbitrary: fc.tuple(fc.constant('inCallback'), named({ ...UPHEAVAL, throw: 0 }), ...numbers),
  },
  { weight: 1, arbitrary: fc.tuple(fc.constant('back'), fc.constant(''), ...numbers) },
);

export function upheaval(world: World, name: string, a: number, b: number) {
  if (name === 'throw') throw new Error(THROWN);
  UPHEAVAL[name](world, a, b);
}
