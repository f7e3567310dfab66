import { menuControls, type Screen } from 'phaser-input-system';
import type { GameObject } from '../../phaser/objects';
import type { Context } from '../context';
import type { ScrollView } from '../scroll/scroll-view';
import { Widget } from '../widgets/widget';

/** The share of the window that one press scrolls. */
const STRIDE = 0.4;

/** Lets up and down scroll where there is no widget to move to, as through a long text. */
export function scrollByKeys(kit: Context, page: Screen, scroller: ScrollView): void {
  const { up, down } = menuControls.actions;
  const scroll = (way: number) => (): void => {
    const { focused } = kit.inputSystem.ui;
    const { content } = scroller;
    if (focused) {
      if (!(focused instanceof Widget) || focused.parentContainer !== content) return;
      const isAhead = (it: GameObject): boolean =>
        it instanceof Widget && (it.y - focused.y) * way > 0 && it.enabled && it.visible;
      if (content.list.some(isAhead)) return;
    }
    scroller.scrollY += Math.round(way * STRIDE * scroller.height);
  };
  page.bind(up, scroll(-1), { consume: false, event: 'repeat' });
  page.bind(down, scroll(1), { consume: false, event: 'repeat' });
}
