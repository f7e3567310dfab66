import { record, replay } from 'phaser-input-system/devtools';
import { createKit } from 'phaser-input-system/kit';
import { bootGame, destroyGames } from 'phaser-input-system/testing';
import { hero } from './arena';
import { monkey } from './monkey';

afterEach(destroyGames);
afterEach(() => localStorage.clear());

const FRAMES = 600;

/** Keeps a controls screen open, and logs where the focus is and what is bound on each frame. */
async function run(pixelSize, seed, begin) {
  const log = [];
  let controls;
  const t = await bootGame({
    pixelSize,
    scene: {
      create() {
        log.length = 0;
        controls = createKit(this).controls(hero, { storageKey: `scale ${pixelSize}` });
      },
      update() {
        const { ui, view, bindings } = this.inputSystem;
        if (!ui.depth) ui.push(controls);
        log.push(
          JSON.stringify([ui.depth, ui.focused && view.bounds(ui.focused), bindings.export()]),
        );
      },
    },
  });
  const playFrame = monkey(t, seed);
  const tape = begin(t.scene, { start: () => t.scene.scene.restart() });
  for (let i = 0; i < FRAMES; i++) {
    // Chance alone seldom finishes a capture.
    if (i % 20 < 3) t.keys.press(['ArrowDown', 'Enter', `Digit${((i / 20) % 10) | 0}`][i % 20]);
    playFrame();
    for (let turn = 0; turn < 10; turn++) await null;
  }
  const result = { log: [...log], text: tape.stop() };
  t.destroy();
  return result;
}

test('rebinding on the controls screen replays at another scale, and saves nothing', async () => {
  const live = await run(1.5, 1, record);
  const { log } = await run(0.7, 2, (scene, options) => replay(scene, live.text, options));

  const first = live.log.findIndex((line, i) => line !== log[i]);
  expect([first, log[first]]).toEqual([-1, live.log[first]]);
  expect(new Set(log.map((line) => JSON.parse(line)[2])).size).toBeGreaterThan(2);
  expect(Object.keys(localStorage)).toEqual(['scale 1.5']);
}, 120_000);
