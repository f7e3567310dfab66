import Phaser from 'phaser';
import { colors, drawGem, panel, ripple, say } from '../art';

export default class Gestures extends Phaser.Scene {
  create(): void {
    const face = [panel(this, 0, 0, 220, 280, colors.tile), drawGem(this, colors.yellow)];
    const card = this.add.container(360, 380, face);
    const { gestures } = this.inputSystem;

    gestures
      .on('pan', ({ dx, dy }) => card.setPosition(card.x + dx, card.y + dy))
      .on('pinch', ({ ratio }) => card.setScale(Phaser.Math.Clamp(card.scale * ratio, 0.4, 3)))
      .on('rotate', ({ deltaAngle }) => (card.rotation += deltaAngle))
      .on('tap', (tap) => ripple(this, tap))
      .on('doubletap', () => card.setPosition(360, 380).setScale(1).setRotation(0))
      .on('longpress', ({ x, y }) => card.setPosition(x, y))
      .on('flick', () => this.tweens.add({ targets: card, angle: '+=180', duration: 300 }));

    say(this, 'No gesture yet');
    const names = ['pan', 'pinch', 'rotate', 'tap', 'doubletap', 'longpress', 'flick'] as const;
    for (const name of names) gestures.on(name, () => say(this, name));
  }
}
