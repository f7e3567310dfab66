import type { View, Viewport } from 'phaser-input-system';
import Runtime from '../../phaser/runtime';

/** Gives a game the size that a recording was made at, and later its own again. */
export class Display {
  private restoreSize: (() => void) | undefined;

  constructor(
    private readonly game: Phaser.Game,
    private readonly view: View,
  ) {}

  show(viewport: Viewport): void {
    const { scale } = this.game;
    const { width, height } = viewport;
    this.view.simulate(viewport);
    // EXPAND, which comes after RESIZE, also takes its size from the window.
    const followsWindow = scale.scaleMode >= Runtime.Scale.RESIZE;
    if (!followsWindow && width === scale.width && height === scale.height) {
      scale.refresh();
      return;
    }
    this.restoreSize ??= this.remember();
    if (followsWindow) {
      scale.scaleMode = Runtime.Scale.FIT;
      scale.displaySize.setAspectMode(Runtime.Structs.Size.FIT);
    }
    scale.setGameSize(width, height);
  }

  restore(): void {
    this.view.simulate();
    if (this.restoreSize) this.restoreSize();
    else this.game.scale.refresh();
  }

  private remember(): () => void {
    const { scale, canvas } = this.game;
    const { scaleMode, width, height } = scale;
    const { aspectMode } = scale.displaySize;
    const style = { width: canvas.style.width, height: canvas.style.height };
    return () => {
      scale.scaleMode = scaleMode;
      scale.displaySize.setAspectMode(aspectMode);
      Object.assign(canvas.style, style);
      scale.setGameSize(width, height);
    };
  }
}
