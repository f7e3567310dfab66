import { inspect } from 'phaser-input-system/devtools';
import type { Button, Kit, Menu, Page } from 'phaser-input-system/kit';
import { general, inTank, onFoot } from '../input/actions';
import { tape } from '../input/tape';
import { SPARKS, changeSettings, defaults, settings } from '../settings';

/** `inRun` is false on the title screen, where there is no run to lose. */
export function addSettings(kit: Kit, inRun: boolean): Menu {
  const menu = kit.menu('Settings', { transition: 'fade' });
  fillGameTab(kit, menu.tab('Game'));
  kit.controlsTab(menu, [onFoot, inTank, general], { touchLayout: false });
  fillToolsTab(kit, menu.tab('Tools'), inRun);
  return menu;
}

function fillGameTab(kit: Kit, page: Page): void {
  const setRumble = (strong: number): void => {
    changeSettings({ rumble: strong });
    kit.inputSystem.players.rumble(0, { strong });
  };
  page.toggle(
    'Hints',
    () => settings.hints,
    (hints) => changeSettings({ hints }),
  );
  page.toggle(
    'Screen shake',
    () => settings.shake,
    (shake) => changeSettings({ shake }),
  );
  page.slider('Rumble', () => settings.rumble, setRumble, { step: 0.1 });
  page.picker(
    'Sparks',
    SPARKS,
    () => settings.sparks,
    (sparks) => changeSettings({ sparks }),
  );
  page.button('Touch layout', kit.touchEditor());
  page.button('Restore defaults', async () => {
    const message = 'This includes the touch layout. Your keys and buttons stay as they are.';
    if (!(await kit.confirm('Restore the default settings?', { message }))) return;
    const { touchControls, bindings } = kit.inputSystem;
    changeSettings(defaults);
    for (const { name } of touchControls) bindings.setLayout(name);
    kit.refresh();
  });
}

function fillToolsTab(kit: Kit, page: Page, inRun: boolean): void {
  const { scene } = kit;
  const inspector = inspect(scene, { visible: false, corner: 'bottom-right' });
  const shown = page.toggle(
    'Input inspector',
    () => inspector.visible,
    (on) => (inspector.visible = on),
  );
  // F2 and the inspector's own button also hide it.
  kit.inputSystem.on(
    'step',
    () => page.isOpen && shown.value !== inspector.visible && kit.refresh(),
  );

  const leaveRun = (label: string, yes: string, action: () => void): Button =>
    page.button(label, async () => {
      const options = { message: 'This run will be lost.', yes, no: 'Stay', danger: true };
      if (!inRun || (await kit.confirm(`${label}?`, options))) action();
    });
  leaveRun('Record a new run', 'Record', () => tape.record(scene));
  const watch = leaveRun('Watch the replay', 'Watch', () => tape.play(scene));
  page.note('A recording lasts until you pause. Any press ends a replay.');
  page.on('activate', () => (watch.enabled = !!tape.text));
}
