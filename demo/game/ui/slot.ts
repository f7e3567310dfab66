import type Phaser from 'phaser';
import type { DragArea } from 'phaser-input-system';
import { DETAIL } from '../art/paint';
import { hex, palette } from '../art/palette';
import { effectOf, type Gear, type Kind } from '../rules/gear';

const SIZE = 52;

/** A place for one piece of gear. With `only`, it refuses the other kinds. */
export function addSlot(
  { add }: Phaser.Scene,
  x: number,
  y: number,
  label: string,
  gear?: Gear,
  only?: Kind,
): DragArea<Gear> {
  const slot = add.dragArea<Gear>(x, y, SIZE, SIZE, {
    label,
    accepts: ({ payload }) => !only || payload.kind === only,
  });

  const well = add.rectangle(0, 0, SIZE, SIZE, hex(palette.night));
  const rest = (): unknown => well.setStrokeStyle(1, hex(palette.grid), 0.6);
  rest();
  slot
    .add(well)
    .on('itementer', () => well.setStrokeStyle(3, hex(palette.lime)))
    .on('refuseenter', () => well.setStrokeStyle(3, hex(palette.pink)))
    .on('itemleave', rest)
    .on('refuseleave', rest);

  if (only) slot.add(add.image(0, 0, `${only}-outline`).setScale(1 / DETAIL));
  if (gear) {
    const icon = add.image(0, 0, gear.name).setScale(1 / DETAIL);
    // Its name is what a screen reader says.
    const name = `${gear.name}, ${gear.kind}, ${effectOf(gear.kind, gear.level)}`;
    slot.add(add.dragItem(0, 0, icon, { payload: gear }).setName(name));
  }
  return slot;
}
