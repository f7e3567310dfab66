import * as gestures from './gestures.mjs';
import * as joystick from './joystick.mjs';

export const description =
  'Whole frames under WebGL: touch events, the step, and submitting what is drawn. The GPU calls are\n' +
  'stubbed. The input and the contenders are those of the joystick and gestures suites.';

export const reference = 'rex';

export const rows = [...joystick.rows, { name: 'a pinch', fingers: 2 }];

const suiteOf = (row) => (row.fingers ? gestures : joystick);

/** Without a GPU, these calls would draw in software, which drowns the rest. */
function stubGpu(gl) {
  const nothing = () => {};
  for (const name in gl) {
    if (typeof gl[name] === 'function' && !/^(get|is|create|check)/.test(name)) gl[name] = nothing;
  }
}

export function createInput(row) {
  const input = suiteOf(row).createInput(row);
  const feed = (frame, game) => {
    // The benchmark calls `headlessStep`, and here that has to draw too.
    if (game.headlessStep !== game.step) {
      game.headlessStep = game.step;
      stubGpu(game.renderer.gl);
    }
    input.feed(frame, game);
  };
  return { ...input, feed };
}

function contender(name) {
  const of = (row) => suiteOf(row).contenders[name];
  const both = [joystick, gestures].map((suite) => suite.contenders[name]);
  return {
    scripts: [...new Set(both.flatMap(({ scripts = [] }) => scripts))],
    config: (row) => ({ ...of(row).config(row), type: Phaser.WEBGL }),
    create: both[0].create && ((scene, row, total) => of(row).create(scene, row, total)),
  };
}

export const contenders = Object.fromEntries(
  Object.keys(joystick.contenders).map((name) => [name, contender(name)]),
);
