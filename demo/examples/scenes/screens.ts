import Phaser from 'phaser';
import { label, panel, say, tile } from '../art';

export default class Screens extends Phaser.Scene {
  create(): void {
    this.inputSystem.configure({ browserBack: true });
    const { ui } = this.inputSystem;

    // A modal screen leaves the one beneath in view.
    const sure = this.add.screen({ modal: true, transition: 'fade' });
    sure.add([panel(this, 360, 380, 560, 300), label(this, 360, 300, 'Erase your save?', 36)]);
    sure.item(tile(this, 240, 430, 'No', 200), () => sure.close(false));
    sure.item(tile(this, 480, 430, 'Yes', 200), () => sure.close(true));

    const options = this.add.screen({ transition: 'slide' });
    options.add(label(this, 360, 170, 'Options', 48));
    options.item(tile(this, 360, 320, 'Erase save'), async () => {
      say(this, (await ui.push<boolean>(sure)) ? 'Erased' : 'Kept');
    });
    options.item(tile(this, 360, 430, 'Back'), () => ui.back());

    // A screen that is open from the start ignores Back.
    const title = this.add.screen({ isActivated: true });
    title.add(label(this, 360, 170, 'Title', 48));
    title.item(tile(this, 360, 320, 'Play'), () => say(this, 'Play'));
    title.item(tile(this, 360, 430, 'Options'), () => ui.push(options));

    const depth = label(this, 360, 660, '');
    this.events.on('update', () => depth.setText(`Screens open: ${ui.depth}`));
  }
}
