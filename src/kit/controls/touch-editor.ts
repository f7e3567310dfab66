import { menuControls, type Pauses } from 'phaser-input-system';
import type { Context } from '../context';
import { $beforeLayout } from '../internal';
import { Menu } from '../menu/menu';
import { saveNotice } from './save-notice';
import { TouchHandle, type Selection } from './touch-handle';

const GROWTH = 1.1;
/** In a view lower than this, only the buttons are shown, so as not to cover the controls. */
const LOW_VIEW = 320;

/** A menu in which the player moves and resizes the game's sticks and touch buttons. */
export function createTouchEditor(kit: Context, pauses?: Pauses): Menu {
  const { strings, inputSystem } = kit;
  const selection: Selection = { carrying: false };
  let handles: TouchHandle[] = [];
  const back = (): boolean => {
    const { carrying } = selection;
    selection.carrying = false;
    kit.invalidate();
    return !carrying;
  };
  const options = { back, pauses, align: 'top', backdrop: false, width: kit.scaled(440) } as const;
  const ifRoomy = (text: string): string =>
    kit.safeArea.height < kit.scaled(LOW_VIEW) ? '' : text;
  const editor = new Menu(
    kit,
    () => ifRoomy(kit.strings.touchLayout),
    options,
    () => kit.strings.touchLayout,
  );
  editor.notice.text = saveNotice(kit);
  editor.note(() => {
    if (inputSystem.device === 'touch') return ifRoomy(kit.strings.dragHint);
    return ifRoomy(selection.carrying ? kit.strings.moveHint : kit.strings.pickHint);
  });

  const { previousTab, nextTab } = menuControls.actions;
  const grow = (factor: number) => (): void => selection.current?.grow(factor);
  const reset = (): void =>
    selection.current && inputSystem.bindings.setLayout(selection.current.control.name);
  const bindings = {
    smaller: editor.bind(previousTab, grow(1 / GROWTH), {
      label: strings.smaller,
      event: 'repeat',
    }),
    larger: editor.bind(nextTab, grow(GROWTH), { label: strings.larger, event: 'repeat' }),
    reset: editor.bind(['KeyR', 'Pad.North'], reset, { label: strings.reset }),
  };
  for (const name of ['smaller', 'larger', 'reset'] as const)
    kit.bindingLabels.set(bindings[name], () => kit.strings[name]);

  const putAway = (): void => {
    for (const handle of handles.splice(0)) {
      handle.destroy();
      handle.control.previewing = false;
    }
    Object.assign(selection, { current: undefined, carrying: false });
  };
  editor.on('close', putAway).once('destroy', putAway);
  editor.on('open', () => {
    const controls = inputSystem.touchControls.filter((it) => it.scene.sys.settings.visible);
    for (const control of controls) control.previewing = true;
    handles = controls.map((control) => new TouchHandle(kit, editor, control, selection));
    for (const handle of handles) handle.track();
  });
  editor[$beforeLayout] = (): void => {
    for (const handle of handles) handle.fit();
  };
  kit.listen(editor, 'step', () => {
    for (let i = 0; i < handles.length; i++) handles[i].track();
  });
  return editor;
}
