import {
  menuControls,
  type Pauses,
  type Point,
  type Rect,
  type TouchWidget,
} from 'phaser-input-system';
import type { Circle } from '../../util/circles';
import { lowest } from '../../util/list';
import { clamp, length } from '../../util/math';
import type { Context } from '../context';
import { $beforeLayout, $placePanel } from '../internal';
import { confirm } from '../menu/dialog';
import { Menu } from '../menu/menu';
import { saveNotice } from './save-notice';
import { TouchHandle, circleOf, saveLayout, type Selection } from './touch-handle';

const GROWTH = 1.1;
/** Views lower than these show no title, and no hint, so that the panel fits among the controls. */
const HEIGHT_FOR_TITLE = 480;
const HEIGHT_FOR_HINT = 360;
/** Narrow enough to go between two sticks on a small phone. */
const PANEL_WIDTH = 290;
/** How many places are tried for the panel, each way. */
const PANEL_STEPS = 24;

/** A menu in which the player moves and resizes the game's on-screen controls. */
export function createTouchEditor(kit: Context, pauses?: Pauses): Menu {
  const { inputSystem } = kit;
  // Read at once, so that a missing feature is reported before the editor has been opened.
  const { bindings, touchControls } = inputSystem;
  const handles: TouchHandle[] = [];
  const selection: Selection = { handles, carrying: false };
  let panelAt: Point | undefined;
  const back = (): boolean => {
    const { carrying } = selection;
    selection.carrying = false;
    kit.invalidate();
    return !carrying;
  };
  const options = {
    back,
    pauses,
    align: 'top',
    backdrop: false,
    width: kit.scaled(PANEL_WIDTH),
  } as const;
  const ifRoomy = (height: number, text: string): string =>
    kit.safeArea.height < kit.scaled(height) ? '' : text;
  const editor = new Menu(
    kit,
    () => ifRoomy(HEIGHT_FOR_TITLE, kit.strings.touchLayout),
    options,
    () => kit.strings.touchLayout,
  );
  editor.notice.text = saveNotice(kit);
  editor.note(() => {
    const keyHint = selection.carrying ? 'moveHint' : 'pickHint';
    return ifRoomy(
      HEIGHT_FOR_HINT,
      kit.strings[inputSystem.device === 'touch' ? 'dragHint' : keyHint],
    );
  });

  // A control that the game hides just now is mirrored and reset with the rest.
  const controls = (): TouchWidget[] => handles.map((it) => it.control).filter((it) => it.scene);
  const mirror = (): void => {
    const { width, insets } = inputSystem.view.viewport;
    for (const control of controls())
      saveLayout(kit, control, {
        x: insets.left + width - insets.right - control.home.x,
        y: control.home.y,
      });
  };
  const resetAll = async (): Promise<void> => {
    const names = controls().map(({ name }) => name);
    if (await confirm(kit, () => kit.strings.confirmResetAll, { danger: true }))
      for (const name of names) bindings.setLayout(name);
  };
  const { previousTab, nextTab } = menuControls.actions;
  const commands = [
    ['smaller', previousTab, () => selection.current?.grow(1 / GROWTH), 'repeat'],
    ['larger', nextTab, () => selection.current?.grow(GROWTH), 'repeat'],
    ['reset', ['KeyR', 'Pad.North'], () => selection.current?.reset(), 'press'],
    ['mirror', ['KeyM', 'Pad.West'], mirror, 'press'],
    ['resetAll', ['Shift+KeyR', 'Pad.Select'], resetAll, 'press'],
  ] as const;
  for (const [name, target, run, event] of commands)
    editor.bind(target, () => void run(), { label: () => kit.strings[name], event });

  const putAway = (): void => {
    for (const handle of handles.splice(0)) {
      handle.destroy();
      handle.control.previewing = false;
    }
    Object.assign(selection, { current: undefined, carrying: false });
    panelAt = undefined;
  };
  editor.on('close', putAway).once('destroy', putAway);
  editor.on('open', () => {
    for (const control of touchControls) {
      if (!control.scene.sys.settings.visible) continue;
      control.previewing = true;
      handles.push(new TouchHandle(kit, editor, control, selection));
    }
    for (const handle of handles) handle.track();
    // In a view too full for the panel, its buttons must still come before a control.
    editor.bringToTop(editor.actionBar!);
  });
  editor[$placePanel] = (panel): Point => {
    const circles = handles.filter((it) => it.visible).map((it) => circleOf(it.control));
    return (panelAt = clearestPlace(kit, panel, circles, panelAt));
  };
  editor[$beforeLayout] = (): void => {
    for (const handle of handles) handle.fit();
  };
  kit.listen(editor, 'step', () => {
    for (let i = 0; i < handles.length; i++) handles[i].track();
  });
  return editor;
}

/**
 * Where the panel covers the least of the controls. Of equally clear places, it takes the one that it
 * had, and else the nearest to its own. The circles are in game pixels, and the rest in theme pixels.
 */
function clearestPlace(kit: Context, panel: Rect, circles: Circle[], last: Point = panel): Point {
  const { safeArea: area, unit } = kit;
  const margin = kit.scaled(6);
  const [left, top] = [area.x + margin, area.y + margin];
  const spareX = Math.max(0, area.width - panel.width - 2 * margin);
  const spareY = Math.max(0, area.height - panel.height - 2 * margin);
  const kept = { x: clamp(last.x, left, left + spareX), y: clamp(last.y, top, top + spareY) };
  const places = [kept, panel];
  for (let i = 0; i <= PANEL_STEPS; i++) {
    for (let j = 0; j <= PANEL_STEPS; j++)
      places.push({ x: left + (spareX * i) / PANEL_STEPS, y: top + (spareY * j) / PANEL_STEPS });
  }
  return lowest(places, (place) => {
    let covered = 0;
    for (const circle of circles) {
      const [x, y] = [circle.x / unit - place.x, circle.y / unit - place.y];
      const gap = length(x - clamp(x, 0, panel.width), y - clamp(y, 0, panel.height));
      covered += Math.max(0, circle.radius / unit + margin - gap);
    }
    // Being clear counts for far more than being near.
    return 1000 * covered + (place === kept ? 0 : 1 + length(place.x - panel.x, place.y - panel.y));
  })!;
}
