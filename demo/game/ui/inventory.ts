import type Phaser from 'phaser';
import type { Action, DragArea } from 'phaser-input-system';
import { ScrollView, type Kit, type Menu } from 'phaser-input-system/kit';
import { palette } from '../art/palette';
import { allGear, effectOf, kinds, type Gear, type Loadout } from '../rules/gear';
import { addSlot } from './slot';
import { addText } from './style';

type Text = Phaser.GameObjects.Text;
type Slot = DragArea<Gear>;

const WIDTH = 300;
const HEIGHT = 240;

/** Equipment, a bag and a scrolling stash. The panels sit side by side where there is room. */
export class Inventory {
  readonly menu: Menu;
  readonly equipment: Slot[];
  readonly bag: Slot[];
  readonly stash: Slot[];
  readonly list: ScrollView;
  private readonly captions = new Map<Slot, Text>();

  constructor(
    kit: Kit,
    private readonly loadout: Loadout,
    openOn: Action,
  ) {
    const { scene } = kit;
    const caption = (text: string, x: number, y: number): Text =>
      addText(scene, text, 13, palette.muted).setPosition(x, y);
    const left = scene.add.container(0, 0, [caption('EQUIPPED', 8, 8), caption('BAG', 8, 118)]);
    this.equipment = kinds.map((kind, index) => {
      const slot = addSlot(scene, 50 + 100 * index, 50, kind, index ? undefined : allGear[0], kind);
      this.captions.set(slot, caption('', slot.x, 93).setOrigin(0.5));
      left.add([slot, this.captions.get(slot)!]);
      return slot;
    });
    this.bag = Array.from({ length: 10 }, (_, index) => {
      const [x, y] = [34 + 58 * (index % 5), 156 + 58 * Math.floor(index / 5)];
      return addSlot(scene, x, y, `Bag ${index + 1}`, allGear.slice(1, 4)[index]);
    });
    left.add(this.bag);

    this.list = new ScrollView(scene, WIDTH / 2, HEIGHT / 2 + 9, WIDTH, HEIGHT - 18, {
      padding: 6,
    });
    this.stash = allGear.slice(4).map((gear, index) => {
      const slot = addSlot(scene, 34, 32 + 58 * index, `Stash ${index + 1}`, gear);
      this.captions.set(slot, caption('', 72, slot.y).setColor(palette.text));
      this.list.content.add([slot, this.captions.get(slot)!]);
      return slot;
    });
    const right = scene.add.container(0, 0, [caption('STASH', 8, 8), this.list]);

    this.menu = kit.menu('Inventory', { openOn, pauses: 'arena', width: 2 * WIDTH + 20 });
    this.menu.content([left, right]);
    for (const slot of [...this.equipment, ...this.stash]) slot.on('change', () => this.update());
    this.update();
  }

  /** Where the items are is the only record of what is equipped. */
  private update(): void {
    kinds.forEach((kind, index) => {
      const slot = this.equipment[index];
      this.loadout[kind] = slot.items[0]?.payload.level ?? 0;
      this.captions.get(slot)!.setText(effectOf(kind, this.loadout[kind]));
    });
    for (const slot of this.stash) {
      const gear = slot.items[0]?.payload;
      this.captions
        .get(slot)!
        .setText(gear ? `${gear.name}: ${effectOf(gear.kind, gear.level)}` : '');
    }
  }
}
