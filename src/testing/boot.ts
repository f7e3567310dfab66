import { InputSystemPlugin } from 'phaser-input-system';
import Runtime from '../phaser/runtime';
import { POSITIVE, check } from '../util/checks';
import { useAssets, type TestAssets } from './assets';
import { Display } from './display';
import { letImagesLoad, override } from './dom';
import { catchUncaught } from './errors';
import { TestGame } from './test-game';

const WIDTH = 800;
const HEIGHT = 600;

/** Phaser's game config, and these. The plugin is installed unless you give `plugins`. */
export interface TestGameConfig extends Phaser.Types.Core.GameConfig {
  /** Starts as on a phone, with touch as the device in use. @defaultValue false */
  touchDevice?: boolean;
  /** Game pixels in one CSS pixel. @defaultValue 1 */
  pixelSize?: number;
  /** What `preload` gets. In jsdom, other images are blank and other files fail to load. */
  assets?: TestAssets;
}

/** Lets Phaser finish booting when a first scene throws, since 3.60 cannot destroy half a game. */
function guardFirstScenes(
  { scene: scenes }: Phaser.Game,
  onError: (error: unknown) => void,
): () => void {
  const start = scenes.start.bind(scenes);
  const value = (key: string, data?: object): unknown => {
    try {
      return start(key, data);
    } catch (error) {
      return onError(error);
    }
  };
  return override(scenes, 'start', { value, writable: true });
}

function configFor(
  display: Display,
  { touchDevice = false, assets = {}, ...config }: TestGameConfig,
  onStart: () => void,
  onError: (error: unknown) => void,
): Phaser.Types.Core.GameConfig {
  let stopGuarding: () => void;
  return {
    width: WIDTH,
    height: HEIGHT,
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
    canvas: display.canvas,
    scale: { ...config.scale, parent: display.parent },
    input: { touch: true, ...(config.input as object) },
    callbacks: {
      preBoot(game) {
        game.device = { ...game.device, input: { ...game.device.input, touch: touchDevice } };
        useAssets(game, assets);
        stopGuarding = guardFirstScenes(game, onError);
        config.callbacks?.preBoot?.(game);
      },
      postBoot(game) {
        stopGuarding();
        config.callbacks?.postBoot?.(game);
        onStart();
      },
    },
  };
}

/**
 * Boots a headless game, and runs it until its scenes have loaded and had a frame. With no `scene`,
 * it has one that is empty. Rejects if a scene throws.
 */
export async function bootGame(config: TestGameConfig = {}): Promise<TestGame> {
  const { pixelSize = 1 } = config;
  check('pixelSize', pixelSize, POSITIVE);
  const { width, height } = { ...config, ...config.scale };
  const display = new Display({
    width: Number(width) || WIDTH,
    height: Number(height) || HEIGHT,
    pixelSize,
  });
  let test: TestGame | undefined;
  let stopCatching: (() => void) | undefined;
  letImagesLoad();
  try {
    await new Promise<void>((resolve, reject) => {
      stopCatching = catchUncaught(reject);
      const onStart = (): void => resolve(stopCatching!());
      test = new TestGame(new Runtime.Game(configFor(display, config, onStart, reject)), display);
    });
    test!.game.loop.stop();
    await test!.loaded();
    return test!;
  } catch (error) {
    stopCatching?.();
    display.parent.remove();
    test?.destroy();
    throw error;
  }
}
