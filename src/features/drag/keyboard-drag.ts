import { FocusItem } from '../menus/focus-item';
import { nodeAround, type Screens } from '../menus/menus';
import { RUNNING, ScreenNode } from '../menus/screen-node';
import { lowest } from '../../util/list';
import { emptyRect, length } from '../../util/math';
import { locator } from '../../phaser/locator';
import { isShown, isWithin } from '../../phaser/objects';
import type { Stage } from '../../phaser/stage';
import type { Drag } from './drag';
import type { DragArea } from './drag-area';
import { isWelcome } from './welcome';

const box = emptyRect();
/** Holds the preview a little up and to the right, as a share of the area, so that both show. */
const LIFT = 0.18;

/**
 * A drag by keyboard or pad. It is a short-lived screen whose items are the areas that would take
 * the drop, so navigation, the ring and scrolling to follow focus all work as they do in a menu.
 */
export class Carry {
  /** Closes the screen, and takes its Back away. */
  readonly end: () => void;
  private readonly node: ScreenNode;

  constructor(
    private readonly stage: Stage,
    private readonly screens: Screens,
    private readonly drag: Drag,
    areas: DragArea[],
  ) {
    const { item, source, fence } = drag;
    const { focus } = screens.router;
    const parent = nodeAround(item) ?? focus.of()?.node;
    this.node = new ScreenNode(
      { title: () => 'carrying', parentNode: () => parent, presence: () => RUNNING, changed() {} },
      { back: true },
    );
    this.node.trapsFocus = true;
    this.end = screens.router.adopt(this.node, 'Cancel', () => drag.cancel());
    const places = areas.filter(
      (area) =>
        area === source ||
        ((!fence || isWithin(area, fence)) &&
          area.active &&
          stage.isOperable(area, true) &&
          isWelcome(area, drag)),
    );
    const distance = (area: DragArea): number => {
      const { x, y } = locator.at().transform(area);
      return area === source ? -1 : length(x - drag.x, y - drag.y);
    };
    const first = lowest(places, distance);
    for (const area of places) {
      const options = { default: area === first, label: area.options.label, role: 'drop target' };
      focus.add(new FocusItem(focus, this.node, area, () => this.putDown(), options));
    }
  }

  begin(): void {
    this.screens.router.forest.activate(this.node, false);
  }

  /** Keeps the preview on the focused area. Anything else that takes the input cancels. */
  tick(): void {
    const { drag, node, stage } = this;
    const area = this.area();
    // Pointers are player 0's, and do not disturb another player.
    const interrupted =
      (!node.player && stage.pipeline.pointers.touches.length) || stage.pipeline.silence;
    if (!area || interrupted || !drag.item.enabled || !isShown(drag.item)) return drag.cancel();
    locator.at().bounds(area, box);
    const lift = LIFT * Math.min(box.width, box.height, 100);
    box.x += box.width / 2 + lift;
    box.y += box.height / 2 - lift;
    drag.moveTo(box);
    if (!drag.ended) drag.hover(area);
  }

  private area(): DragArea | undefined {
    const item = this.screens.router.focus.of(this.node.player);
    return item?.node === this.node ? (item.object as DragArea) : undefined;
  }

  private putDown(): void {
    this.tick();
    this.drag.drop();
  }
}
