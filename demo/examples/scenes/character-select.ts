import Phaser from 'phaser';
import { say, tile } from '../art';

const names = ['Knight', 'Thief', 'Witch', 'Monk', 'Bard', 'Ranger', 'Druid'];

export default class CharacterSelect extends Phaser.Scene {
  create(): void {
    const { players } = this.inputSystem;
    players.startJoining({ max: 4 });
    players.splitKeyboard(['Arrows', 'Enter']);

    // The cards are in a container of their own, and are items of every player's screen.
    const cards = names.map((name, i) =>
      tile(this, 140 + 220 * (i % 3), 220 + 190 * Math.floor(i / 3), name, 180, 120),
    );
    this.add.container(0, 0, cards);

    const join = (player: number): void => {
      const select = this.add.screen({ player, isActivated: true, wrap: true });
      for (const card of cards)
        select.item(card, () => say(this, `P${player + 1} is the ${card.name}`));
    };
    players.list.forEach(join);
    this.inputSystem.on('join', join);
    say(this, 'Enter or a pad joins');
  }
}
