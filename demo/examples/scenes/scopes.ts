import Phaser from 'phaser';
import { drawGem, palette, ripple, say } from '../art';

export default class Scopes extends Phaser.Scene {
  create(): void {
    const scope = this.inputSystem.scope(); // the scene's own
    scope.onTouch('begin', ({ x, y }) => {
      // A name that is running cannot start again, which makes a cooldown.
      if (scope.delay('cooldown', 250, () => {})) this.plant(x, y);
    });
    this.plant(360, 380);
  }

  plant(x: number, y: number): void {
    const gem = drawGem(this, Phaser.Math.RND.pick(palette), x, y);
    const report = (text: string): void => say(this, text);

    // The key, the timer and the coroutine all end when the gem is destroyed.
    const scope = this.inputSystem.scope(gem);
    scope.onKey(['Space', 'Pad.South'], () => (gem.angle += 45));
    scope.repeat('pulse', 0, 1000, () => ripple(this, gem));
    scope.run('fuse', function* () {
      for (let seconds = 5; seconds > 0; seconds--) {
        gem.setScale(0.5 + seconds / 5);
        yield 1000;
      }
      report('Gone, with its key and timers');
      gem.destroy();
    });
    report(`Planted at ${Math.round(x)}, ${Math.round(y)}`);
  }
}
