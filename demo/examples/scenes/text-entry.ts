import Phaser from 'phaser';
import { createKit } from 'phaser-input-system/kit';

export default class TextEntry extends Phaser.Scene {
  create(): void {
    const kit = createKit(this);
    const menu = kit.menu('New game', { isActivated: true, backdrop: false });
    const hero = { name: '', room: '' };

    menu.textField('Name', hero.name, (name) => (hero.name = name), {
      maxLength: 12,
      placeholder: 'Nobody',
    });
    menu.button('Join a room', async () => {
      const code = await kit.askText('Room code', {
        maxLength: 4,
        inputMode: 'numeric',
        letters: ['123', '456', '789', '0'],
        validate: (text) => !/^\d{4}$/.test(text) && 'A code has four digits.',
      });
      hero.room = code ?? hero.room;
      kit.refresh();
    });
    menu.note(
      () => `${hero.name || 'Nobody'} is in ${hero.room ? `room ${hero.room}` : 'no room'}.`,
    );
  }
}
