import type { TestGame } from 'phaser-input-system/testing';

const KEYS =
  'KeyW KeyA KeyS KeyD Space Ctrl KeyJ KeyJ KeyK KeyK KeyC ArrowDown ArrowUp Enter Escape';
const PAD_BUTTONS = ['South', 'East', 'West', 'RT', 'Down', 'Up'] as const;

/** Returns a function that gives a game one frame of seeded, random input from every device. */
export function monkey(t: TestGame, seed: number) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = <T>(list: readonly T[]) => list[Math.floor(random() * list.length)];
  const signed = () => random() * 2 - 1;
  const spot = () => ({ x: random() * t.game.scale.width, y: random() * t.game.scale.height });
  const held = new Set<string>();
  const pads = [t.connectPad(), t.connectPad({ id: 'DualSense (054c)' })];
  const fingers = [];
  let mouse = spot();

  const flip = (name, down, up) => (held.delete(name) ? up() : (held.add(name), down()));
  const key = (code) =>
    flip(
      code,
      () => t.keys.down(code),
      () => t.keys.up(code),
    );
  const wander = ({ x, y }, reach) => ({ x: x + signed() * reach, y: y + signed() * reach });
  const moveFinger = (it) =>
    it && it.finger.move(...Object.values((it.at = wander(it.at, pick([5, 150])))));
  const replug = (index) => {
    pads[index].disconnect();
    if (random() < 0.7) pads[index] = t.connectPad({ index, id: pick(['Pad A', 'Pad B']) });
  };
  const moves: [chance: number, move: () => unknown][] = [
    [0.2, () => key(pick(KEYS.split(' ')))],
    [0.03, () => t.keys.press(pick(['KeyJ', 'KeyK']))],
    [0.004, () => t.keys.press('KeyP')],
    [0.1, () => pick(pads).press(pick(PAD_BUTTONS), pick([0, 0, 1, random()]))],
    [0.1, () => pick(pads).leftStick(signed(), signed())],
    [0.05, () => pick(pads).rightStick(pick([0, signed()]), 0)],
    [0.003, () => replug(pick([0, 1]))],
    [0.15, () => t.mouse.move((mouse = wander(random() < 0.1 ? spot() : mouse, 40)).x, mouse.y)],
    [
      0.03,
      () =>
        flip(
          'mouse',
          () => t.mouse.down(),
          () => t.mouse.up(),
        ),
    ],
    [0.01, () => t.mouse.click(mouse.x, mouse.y)],
    [0.02, () => t.mouse.wheel(signed())],
    [0.01, () => t.mouse.pinch(1 + signed() / 5)],
    [
      0.05,
      () => {
        const at = spot();
        if (fingers.length < 3) fingers.push({ at, finger: t.touch.start(at.x, at.y) });
      },
    ],
    [0.25, () => moveFinger(pick(fingers))],
    [0.06, () => fingers.shift()?.finger[random() < 0.1 ? 'cancel' : 'end']()],
    [0.03, () => t.touch.tap(400, 200)],
    [0.002, () => t.back()],
    [0.001, () => t.blur()],
  ];

  return () => {
    for (const [chance, move] of moves) {
      if (random() > chance) continue;
      t.time += random() * 3;
      move();
    }
    t.step(1, random() < 0.01 ? 180 : 8 + random() * 12);
  };
}
