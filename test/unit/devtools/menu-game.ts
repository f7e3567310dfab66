import { actionMap, button, vector } from 'phaser-input-system';

const pilot = actionMap('pilot', {
  move: vector(['WASD', 'Pad.LeftStick']),
  jump: button(['Space', 'Pad.South']),
  pause: button(['Escape', 'Pad.Start']),
});

/** The game that the fixtures `recording-menu-*.json` were recorded in. */
export function setUpMenuGame({ add, inputSystem }) {
  const log: string[] = [];
  const { ui, bindings } = inputSystem;
  const { actions } = inputSystem.use(pilot);
  const menu = add.screen();
  const rebind = () => (log.push('rebind'), bindings.set('pilot.jump', ['KeyX', 'Pad.South']));
  menu.item(add.rectangle(400, 200, 200, 60), () => (log.push('resume'), menu.close()));
  menu.item(add.rectangle(400, 300, 200, 60), rebind);
  for (const name of ['move', 'jump']) actions[name].on('press', () => log.push(name));
  actions.pause.on('press', () => ui.push(menu));
  add.joystick();
  return log;
}
