import { isOperable, locator, type GameInput } from '../../feature';
import { lowest } from '../../util/list';
import { emptyRect, length } from '../../util/math';
import type { MenusApi, Picker } from '../menus/api';
import { isInReach } from './area-finder';
import type { Drag } from './drag';
import type { DragArea } from './drag-objects';
import { acceptsDrop } from './drop';

const box = emptyRect();
/** Holds the preview a little up and to the right, as a share of the area, so that both show. */
const LIFT = 0.18;

/**
 * A drag by keyboard or pad. The areas that would take the drop are the choices of a picker, so
 * navigation, the focus ring and scrolling all work as they do in a menu.
 */
export class KeyboardDrag {
  private readonly picker: Picker<DragArea>;

  constructor(
    private readonly input: GameInput,
    menus: MenusApi,
    private readonly drag: Drag,
    areas: DragArea[],
  ) {
    const { item, source } = drag;
    const places = areas.filter(
      (area) =>
        area === source || (isInReach(area, drag, input.hearing) && acceptsDrop(area, drag)),
    );
    const first = lowest(places, (area) => {
      const { x, y } = locator.at().transform(area);
      return area === source ? -1 : length(x - drag.x, y - drag.y);
    });
    this.picker = menus.createPicker({
      origin: item,
      title: 'carrying',
      choices: places.map((object) => {
        const { label } = object.options;
        return { object, default: object === first, label, role: 'drop target' };
      }),
      onPick: () => {
        this.update();
        drag.drop();
      },
      onCancel: () => drag.cancel(),
    });
  }

  begin(): void {
    const { drag, picker } = this;
    // An area's `accepts` may have ended the drag.
    if (drag.ended) return picker.close();
    drag.cleanUps.push(() => picker.close());
    picker.open();
    this.update();
  }

  /** Keeps the preview on the focused area. Anything else that takes the input cancels the drag. */
  update(): void {
    const { drag, picker, input } = this;
    const area = picker.focused;
    // Pointers are player 0's, and do not disturb another player.
    const isTouched = !picker.player && input.pointers.touches.length;
    if (!area || isTouched || !drag.item.enabled || !isOperable(input.hearing, drag.item, true))
      return drag.cancel();
    locator.at().bounds(area, box);
    const lift = LIFT * Math.min(box.width, box.height, 100);
    box.x += box.width / 2 + lift;
    box.y += box.height / 2 - lift;
    drag.moveTo(box);
    if (!drag.ended) drag.hover(area);
  }
}
