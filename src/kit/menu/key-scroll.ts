import { menuControls, type Screen } from 'phaser-input-system';
import type { GameObject } from '../../view/objects';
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
    const from = focused instanceof Widget && focused.parentContainer === content && focused;
    const isAhead = (it: GameObject): boolean =>
      !!from && it instanceof Widget && (it.y - from.y) * way > 0 && it.enabled && it.visible;
    if (focused && (!from || content.list.some(isAhead))) return;
    scroller.scrollY += Math.round(way * STRIDE * scroller.height);
  };
  page.bind(up, scroll(-1), { consume: false, event: 'repeat' });
  page.bind(down, scroll(1), { consume: false, event: 'repeat' });
}
