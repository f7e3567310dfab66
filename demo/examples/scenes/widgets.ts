import Phaser from 'phaser';
import { createKit } from 'phaser-input-system/kit';

const levels = ['Easy', 'Normal', 'Hard'];

export default class Widgets extends Phaser.Scene {
  create(): void {
    const kit = createKit(this);
    const menu = kit.menu('Settings', { isActivated: true, backdrop: false });
    const settings = { volume: 0.8, subtitles: false, difficulty: 'Normal' };

    const sound = menu.tab('Sound');
    sound.toggle('Subtitles', settings.subtitles, (on) => (settings.subtitles = on));
    sound.slider('Volume', settings.volume, (volume) => (settings.volume = volume));
    sound.note(() => `Subtitles are ${settings.subtitles ? 'on' : 'off'}.`);

    const game = menu.tab('Game');
    game.picker('Difficulty', levels, settings.difficulty, (choice) => {
      settings.difficulty = choice;
    });
    game.button('Restore defaults', async () => {
      if (await kit.confirm('Restore the defaults?', { danger: true })) this.scene.restart();
    });
  }
}
