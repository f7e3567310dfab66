import { menuControls } from 'phaser-input-system';
import type { Context } from '../context';
import { Menu } from '../menu/menu';
import { saveNotice } from './save-notice';
import { TouchHandle, type Selection } from './touch-handle';

const GROWTH = 1.1;

/** A menu in which the player moves and resizes the game's sticks and touch buttons. */
export function createTouchEditor(kit: Context, pauses?: Menu['options']['pauses']): Menu {
  const { strings, inputSystem } = kit;
  const selection: Selection = { carrying: false };
  let handles: TouchHandle[] = [];
  const back = (): boolean => {
    const { carrying } = selection;
    selection.carrying = false;
    kit.invalidate();
    return !carrying;
  };
  const options = { back, pauses, align: 'top', backdrop: false, width: 440 } as const;
  const editor = new Menu(kit, strings.touchLayout, options);
  editor.notice.text = saveNotice(kit);
  editor.note(() => {
    if (inputSystem.device === 'touch') return strings.dragHint;
    return selection.carrying ? strings.moveHint : strings.pickHint;
  });

  const { previousTab, nextTab } = menuControls.actions;
  const grow = (factor: number) => (): void => selection.current?.grow(factor);
  const reset = (): void =>
    selection.current && inputSystem.bindings.setLayout(selection.current.control.name);
  editor.bind(previousTab, grow(1 / GROWTH), { label: strings.smaller, event: 'repeat' });
  editor.bind(nextTab, grow(GROWTH), { label: strings.larger, event: 'repeat' });
  editor.bind(['KeyR', 'Pad.North'], reset, { label: strings.reset });

  const putAway = (): void => {
    for (const handle of handles.splice(0)) {
      handle.destroy();
      handle.control.previewing = false;
    }
    Object.assign(selection, { current: undefined, carrying: false });
  };
  editor.on('close', putAway).once('destroy', putAway);
  editor.on('open', () => {
    handles = inputSystem.touchControls
      .filter((control) => control.scene.sys.settings.visible)
      .map((control) => new TouchHandle(kit, editor, control, selection));
    for (const { control } of handles) control.previewing = true;
  });
  editor.prepare = (): void => {
    for (const handle of handles) handle.track();
  };
  // A control that the game hides or destroys can no longer be chosen.
  kit.listen(editor, 'step', () => {
    for (let i = 0; i < handles.length; i++) {
      const { control } = handles[i];
      handles[i].visible = !!control.scene && (control.visible || !handles[i].box.width);
    }
  });
  return editor;
}
