import { InputSystemPlugin } from 'phaser-input-system';
import game from './game';

function create(this: Phaser.Scene): void {
  this.plugins.install('InputSystem', InputSystemPlugin, true, 'inputSystem');
  this.inputSystem.feedKeys({ Arrows: ['Pad.LeftStick', 'Pad.Dpad'], Space: 'Pad.South' });
  this.inputSystem.configure({ touchArea: 'parent' }).feedKeys({ Enter: 'Pad.Start' });
  this.add.dpad();
  this.add.touchButton({ feeds: 'Pad.South', label: 'Fire' });
  this.add.touchButton({ feeds: 'Pad.Start', label: 'Enter' });
}

game.scene.add('touch', { create }, true);
export default game;
