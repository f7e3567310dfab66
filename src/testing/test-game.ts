import { InputSystemPlugin, inputSystemOf } from 'phaser-input-system';
import Runtime from '../phaser';
import { fillInForJsdom, layOut, override, send } from './dom';
import { TestKeys } from './keys';
import { TestMouse } from './mouse';
import { TestPad, type TestPadOptions } from './pad';
import { TestTouch } from './touch';

const FRAME = 1000 / 60;

/** Phaser's game config, and these. The plugin is installed unless you give `plugins`. */
export interface TestGameConfig extends Phaser.Types.Core.GameConfig {
  /** Starts as on a phone, with touch as the device in use. @defaultValue false */
  touchDevice?: boolean;
  /** Game pixels in one CSS pixel. @defaultValue 1 */
  pixelSize?: number;
}

/** Pads belong to the page, so every test game sees the same ones. */
const pads: (TestPad | undefined)[] = [];
const running = new Set<TestGame>();
let restorePads: (() => void) | undefined;

/** A real Phaser game that only moves when it is stepped. Input goes in as DOM events. */
export class TestGame {
  readonly keys: TestKeys = new TestKeys(this);
  readonly mouse: TestMouse = new TestMouse(this);
  readonly touch: TestTouch = new TestTouch(this);
  /** The test's clock, in milliseconds. */
  time: number;

  /** @internal */
  constructor(readonly game: Phaser.Game) {
    this.time = Math.ceil(performance.now());
    running.add(this);
    restorePads ??= override(navigator, 'getGamepads', {
      value: () => Array.from(pads, (pad) => pad?.snapshot(performance.now()) ?? null),
    });
  }

  /** The first scene. */
  get scene(): Phaser.Scene {
    return this.game.scene.scenes[0];
  }

  /** The first scene's plugin. */
  get inputSystem(): InputSystemPlugin {
    return inputSystemOf(this.scene);
  }

  connectPad(options: TestPadOptions = {}): TestPad {
    const { index = [...pads, undefined].findIndex((pad) => !pad) } = options;
    const pad: TestPad = new TestPad(
      index,
      options,
      () => pads[index] === pad && (pads[index] = undefined),
    );
    return (pads[index] = pad);
  }

  /** The window loses focus. */
  blur(): void {
    send(this, window, new Event('blur'));
  }

  /** The phone's Back button. */
  back(): void {
    send(this, document, new Event('backbutton'));
  }

  /** Runs frames, each `ms` long. */
  step(frames = 1, ms = FRAME): void {
    const { game } = this;
    for (let i = 0; i < frames; i++) {
      this.time += ms;
      Object.assign(game.loop, {
        now: this.time,
        time: this.time,
        delta: ms,
        frame: game.loop.frame + 1,
      });
      game.headlessStep(this.time, ms);
      // Cameras follow their targets, and Phaser's hit tests get their matrices, only here.
      for (const { sys } of game.scene.scenes) {
        for (const camera of sys.cameras.cameras)
          (camera as unknown as { preRender(): void }).preRender();
      }
    }
  }

  /** Runs frames for `ms` at a frame rate. The last frame may be short. */
  advance(ms: number, hz = 60): void {
    for (let left = ms; left > 1e-6; left -= 1000 / hz) this.step(1, Math.min(left, 1000 / hz));
  }

  /** Destroys the game. The pads go with the last one. */
  destroy(): void {
    if (!running.delete(this)) return;
    this.game.destroy(true);
    this.game.headlessStep(this.time, 0);
    if (running.size) return;
    pads.length = 0;
    restorePads = void restorePads?.();
  }

  /** @internal */
  modifiers(): EventModifierInit {
    return this.keys.modifiers();
  }
}

/** Boots a headless game and runs its first frame. With no `scene`, it has one that is empty. */
export async function bootGame({
  touchDevice = false,
  pixelSize = 1,
  ...config
}: TestGameConfig = {}): Promise<TestGame> {
  fillInForJsdom();
  const canvas = document.body.appendChild(document.createElement('canvas'));
  layOut(canvas, pixelSize);
  const game = await new Promise<Phaser.Game>((resolve) => {
    new Runtime.Game({
      width: 800,
      height: 600,
      scene: {},
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      plugins: {
        scene: [{ key: 'InputSystem', plugin: InputSystemPlugin, mapping: 'inputSystem' }],
      },
      ...config,
      // Phaser's own HEADLESS type boots plugins in another order than a real game does.
      type: Runtime.CANVAS,
      canvas,
      input: { touch: true, ...(config.input as object) },
      callbacks: {
        preBoot(booting) {
          booting.device = {
            ...booting.device,
            input: { ...booting.device.input, touch: touchDevice },
          };
          config.callbacks?.preBoot?.(booting);
        },
        postBoot(booted) {
          config.callbacks?.postBoot?.(booted);
          resolve(booted);
        },
      },
    });
  });
  game.loop.stop();
  const test = new TestGame(game);
  test.step();
  return test;
}

/** Destroys every game that is still running: `afterEach(destroyGames)`. */
export function destroyGames(): void {
  for (const test of running) test.destroy();
}
