import { inputSystemOf, type InputSystemPlugin } from 'phaser-input-system';
import Runtime from '../phaser/runtime';
import { AMOUNT, POSITIVE, check } from '../util/checks';
import type { Display, TestSize } from './display';
import { later, override } from './dom';
import { catchUncaught, keepCallbackErrors } from './errors';
import { runFrame } from './frame';
import { TestKeys } from './keys';
import { TestMouse } from './mouse';
import { TestPad, type TestPadOptions } from './pad';
import { send } from './send';
import { TestTouch } from './touch';

const FRAME = 1000 / 60;
/** Fixed, so that sums of frame times round the same way on every run. */
const START_TIME = 1000;

/** Pads and errors belong to the page, so all test games share them. */
const pads: (TestPad | undefined)[] = [];
const callbackErrors: unknown[] = [];
const running = new Set<TestGame>();
const restores: (() => void)[] = [];

/** A real Phaser game that only moves when it is stepped. Input goes in as DOM events. */
export class TestGame {
  readonly keys: TestKeys = new TestKeys(this);
  readonly mouse: TestMouse = new TestMouse(this);
  readonly touch: TestTouch = new TestTouch(this);
  /** The test's clock, in milliseconds. */
  time = START_TIME;

  /** @internal */
  constructor(
    readonly game: Phaser.Game,
    private readonly display: Display,
  ) {
    if (running.add(this).size > 1) return;
    const value = (): unknown => Array.from(pads, (pad) => pad?.snapshot() ?? null);
    restores.push(
      override(navigator, 'getGamepads', { value, writable: true }),
      keepCallbackErrors(callbackErrors),
    );
  }

  /** The first scene. */
  get scene(): Phaser.Scene {
    return this.game.scene.scenes[0];
  }

  /** The first scene's plugin. */
  get inputSystem(): InputSystemPlugin {
    return inputSystemOf(this.scene);
  }

  /** Plugs a pad in. The game finds it on the next step. */
  connectPad(options: TestPadOptions = {}): TestPad {
    const { index = [...pads, undefined].findIndex((pad) => !pad) } = options;
    const pad: TestPad = new TestPad(index, options, () => {
      if (pads[index] === pad) pads[index] = undefined;
    });
    return (pads[index] = pad);
  }

  /** The window loses focus. Pads are not heard until `focus`. */
  blur(): void {
    send(this, window, new Event('blur'));
  }

  /** The window gets the focus back. */
  focus(): void {
    send(this, window, new Event('focus'));
  }

  /** The phone's Back button. */
  back(): void {
    send(this, document, new Event('backbutton'));
  }

  /** Changes the game's size, or the scale that it is shown at. */
  resize(size: Partial<TestSize>): void {
    const { scale } = this.game;
    const { width, height } = Object.assign(this.display.size, size);
    scale.getParentBounds();
    scale.setGameSize(width, height);
  }

  /** Runs frames, each `ms` long. */
  step(frames = 1, ms = FRAME): void {
    check('frames', frames, AMOUNT);
    check('ms', ms, AMOUNT);
    if (!running.has(this)) throw new Error('This game has been destroyed. Boot another.');
    for (let i = 0; i < frames; i++) runFrame(this.game, (this.time += ms), ms);
  }

  /** Runs frames for `ms` at a frame rate. The last frame may be short. */
  advance(ms: number, hz = 60): void {
    check('ms', ms, AMOUNT);
    check('hz', hz, POSITIVE);
    for (let left = ms; left > 1e-6; left -= 1000 / hz) this.step(1, Math.min(left, 1000 / hz));
  }

  /** Runs a frame, and more until no scene is loading. Rejects if a scene throws meanwhile. */
  async loaded(): Promise<void> {
    const { START, LOADING } = Runtime.Scenes;
    const isLoading = ({ sys }: Phaser.Scene): boolean =>
      sys.settings.status >= START && sys.settings.status <= LOADING;
    const errors: unknown[] = [];
    const stopCatching = catchUncaught((error) => errors.push(error));
    try {
      for (this.step(); this.game.scene.scenes.some(isLoading); this.step()) {
        await new Promise<void>(later);
        if (errors.length) throw errors[0];
      }
    } finally {
      stopCatching();
    }
  }

  /** Destroys the game, and with the last one, the pads. Throws what a callback has thrown. */
  destroy(): void {
    if (!running.delete(this)) return;
    try {
      // A test may have destroyed it through Phaser.
      if (this.game.scene.game) {
        this.game.destroy(true);
        this.game.headlessStep(this.time, 0);
      }
    } finally {
      this.display.parent.remove();
      if (!running.size) {
        pads.length = 0;
        for (const restore of restores.splice(0)) restore();
      }
    }
    if (!running.size && callbackErrors.length) throw callbackErrors.splice(0)[0];
  }

  /** @internal */
  modifiers(): EventModifierInit {
    return this.keys.modifiers();
  }
}

/** Destroys every game that is still running: `afterEach(destroyGames)`. */
export function destroyGames(): void {
  for (const test of running) test.destroy();
}
