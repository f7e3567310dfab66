import fc from 'fast-check';

/** `STRESS_RUNS=10000 npm run test:unit -- properties` searches further, from the same seed. */
export const RUNS = { seed: 20_260_101, numRuns: Number(process.env.STRESS_RUNS) || 150 };

jest.setTimeout(Math.max(30_000, RUNS.numRuns * 100));

/** Few enough controls that conflicts are common. */
const KEYS = ['KeyW', 'KeyQ', 'KeyF', 'KeyJ', 'Space', 'Ctrl+KeyS', 'Mouse.Left', 'ArrowUp'];
const PAD = ['Pad.South', 'Pad.RT', 'Pad.North', 'Pad.LeftStick.Up', 'Pad.RightStick.Left'];
const oneOf = (...names: string[]) => fc.constantFrom(...names);
const composite = (...parts: string[]) =>
  fc
    .oneof(...[KEYS, PAD].map((pool) => fc.shuffledSubarray(pool, { minLength: parts.length })))
    .map((chords) => Object.fromEntries(parts.map((part, i) => [part, chords[i]])));
const list = (binding) => fc.array(binding, { maxLength: 3 });

const buttons = list(oneOf(...KEYS, ...PAD));
const vectors = list(
  fc.oneof(
    oneOf('WASD', 'Arrows', 'Pad.LeftStick', 'Pad.RightStick', 'Pad.Dpad', 'Mouse.Move'),
    composite('up', 'down', 'left', 'right'),
  ),
);
const axes = list(
  fc.oneof(oneOf('Pad.LeftStick.X', 'Pad.RT', 'Mouse.Wheel'), composite('negative', 'positive')),
);

/** An action of `onFoot`, and bindings that suit it. */
export const change: fc.Arbitrary<[string, any[]]> = fc.oneof(
  fc.tuple(oneOf('onFoot.jump', 'onFoot.fire', 'onFoot.save'), buttons),
  fc.tuple(oneOf('onFoot.move', 'onFoot.look'), vectors),
  fc.tuple(oneOf('onFoot.lean'), axes),
);

export const changes = fc.array(change, { maxLength: 5 });
