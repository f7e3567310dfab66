import { inspect } from 'phaser-input-system/devtools';
import type { Kit, Menu, Page } from 'phaser-input-system/kit';
import { general, inTank, onFoot } from '../input/actions';
import { tape } from '../input/tape';
import { settings } from '../settings';

const defaults = { ...settings };

export function addSettings(kit: Kit): Menu {
  const menu = kit.menu('Settings', { transition: 'fade' });
  fillGameTab(kit, menu.tab('Game'));
  kit.controlsTab(menu, [onFoot, inTank, general], { touchLayout: false });
  fillToolsTab(kit, menu.tab('Tools'));
  return menu;
}

function fillGameTab(kit: Kit, page: Page): void {
  const setRumble = (strong: number): void => {
    settings.rumble = strong;
    kit.inputSystem.players.rumble(0, { strong });
  };
  page.toggle(
    'Hints',
    () => settings.hints,
    (hints) => (settings.hints = hints),
  );
  page.toggle(
    'Screen shake',
    () => settings.shake,
    (shake) => (settings.shake = shake),
  );
  page.slider('Rumble', () => settings.rumble, setRumble, { step: 0.1 });
  page.picker(
    'Sparks',
    ['None', 'Few', 'Many'],
    () => settings.sparks,
    (sparks) => (settings.sparks = sparks),
  );
  page.button('Touch layout', kit.touchEditor());
  page.button('Restore defaults', async () => {
    if (!(await kit.confirm('Restore the default settings?'))) return;
    Object.assign(settings, defaults);
    kit.refresh();
  });
}

function fillToolsTab(kit: Kit, page: Page): void {
  const { scene } = kit;
  const inspector = inspect(scene, { visible: false, corner: 'bottom-right' });
  page.toggle(
    'Input inspector (F2)',
    () => inspector.visible,
    (on) => (inspector.visible = on),
  );
  page.button('Record a new run', () => tape.record(scene));
  const watch = page.button('Watch the replay', () => tape.play(scene));
  page.note('A recording lasts until you pause. Any press ends a replay.');
  page.on('activate', () => (watch.enabled = !!tape.text));
}
