import Phaser from 'phaser';
import { InputSystemPlugin, type DragArea, type DragOperation } from 'phaser-input-system';
import { domScreen } from 'phaser-input-system/dom';
import { Table, display, fits, places, spell, type Card } from './game';
import { menu, victory, winner } from './markup';

class Patience extends Table {
  piles: DragArea<Card>[] = [];

  create(): void {
    this.piles = places.map((place, i) => {
      const accepts = ({ item, followers }: DragOperation<Card>): boolean =>
        fits(place, this.piles[i].items, [item, ...followers]);
      const { x, y, width, height, label } = place;
      const pile = this.add.dragArea(x, y, width, height, { accepts, label, slot: false });
      const outline = this.drawPlace(place);
      pile.on('itementer', () => outline.setAlpha(1)).on('itemleave', () => outline.setAlpha(0.3));
      return pile.add(outline).on('change', () => this.tidy());
    });
    this.startGame();

    const table = this.add.screen({ isActivated: true, back: false }).add(this.piles);
    table.add(this.menuButton).item(this.menuButton, () => this.openMenu());
    table.bind(['Escape', 'Pad.Start'], () => this.openMenu());
    // A pad cannot type, so the form has a button for each letter.
    victory.onclick = ({ target }) => void (winner.value = spell(winner.value, target));
  }

  startGame(): void {
    this.deal((payload, face) => {
      const card = this.add.dragItem(0, 0, face, {
        payload,
        followers: (it) => it.area!.items.slice(it.area!.items.indexOf(it) + 1),
        dropBy: 'overlap',
        draggingAlpha: 0,
      });
      card.on('dropped', ({ source, target }: DragOperation) => source === target || this.count());
      return card.on(
        'confirm',
        ({ pointer }: { pointer: boolean }) => pointer && this.sendHome(card),
      );
    });
  }

  async openMenu(): Promise<void> {
    const choice = await this.inputSystem.ui.push(domScreen(this, menu, { modal: true }));
    if (choice === 'deal') this.startGame();
  }

  async win(): Promise<void> {
    const choice = await this.inputSystem.ui.push(domScreen(this, victory, { modal: true }));
    if (choice === 'save') this.saveScore(winner.value);
    this.startGame();
  }
}

export default new Phaser.Game({
  ...display,
  scene: Patience,
  plugins: { scene: [{ key: 'InputSystem', plugin: InputSystemPlugin, mapping: 'inputSystem' }] },
});
