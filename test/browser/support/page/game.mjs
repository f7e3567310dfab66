/** Runs in the page. Boots games, and maps game coordinates to the page. */
export function installGame(harness) {
  const canvas = () => window.game?.canvas ?? document.querySelector('canvas');

  harness.boot = async (renderer, config) => {
    const plugin = window.InputSystemPlugin;
    const game = new Phaser.Game({
      type: Phaser[renderer],
      width: 800,
      height: 600,
      banner: false,
      audio: { noAudio: true },
      preserveDrawingBuffer: true,
      plugins: { scene: plugin ? [{ key: 'InputSystem', plugin, mapping: 'inputSystem' }] : [] },
      ...config,
    });
    window.game = game;
    await harness.waitFor(() => game.isRunning, 'the game to start');
    await harness.waitFor(async () => {
      await harness.step();
      return !game.scene.scenes.some(({ sys }) => sys.settings.status === Phaser.Scenes.LOADING);
    }, 'the scenes to load');
    window.scene = game.scene.scenes[0];
  };

  harness.toViewport = (x, y) => {
    const { width, height } = canvas();
    const box = canvas().getBoundingClientRect();
    const frame = window.frameElement?.getBoundingClientRect() ?? { x: 0, y: 0 };
    return {
      x: frame.x + box.x + (x * box.width) / width,
      y: frame.y + box.y + (y * box.height) / height,
    };
  };

  harness.pixel = (x, y) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(canvas(), -Math.floor(x), -Math.floor(y));
    return [...context.getImageData(0, 0, 1, 1).data];
  };
}
