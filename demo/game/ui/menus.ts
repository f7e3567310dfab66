import type { Action } from 'phaser-input-system';
import type { Kit, Menu } from 'phaser-input-system/kit';
import { DETAIL } from '../art/paint';
import { tape } from '../input/tape';
import type { World } from '../rules/world';
import { newRun, startRun } from '../run';
import { addSettings } from './settings-menu';

export function addTitle(kit: Kit): void {
  const { scene } = kit;
  const menu = kit.menu('Afterglow', {
    isActivated: true,
    width: 380,
    wrap: true,
    backdrop: false,
  });
  // The logo takes the place of the heading, which screen readers still hear.
  menu.title.text = '';
  menu.panel.setAlpha(0.8);
  menu.content(scene.add.image(0, 0, 'logo').setScale(1 / DETAIL));
  menu.note('Play by keyboard and mouse, pad or touch');
  menu.button('Play', () => startRun(scene, newRun()));
  menu.button('Settings', addSettings(kit, false));
  menu.button('Example gallery', () => location.assign('examples/index.html'));
}

export function addPauseMenu(kit: Kit, openOn: Action, inventory: Menu): void {
  const { players } = kit.inputSystem;
  // Resume is the way back. Without an action bar, every row fits on a small phone on its side.
  const menu = kit.menu('Paused', {
    openOn,
    actionBar: false,
    pauses: 'arena',
    transition: 'fade',
    wrap: true,
  });
  menu.button('Resume', () => menu.close());
  menu.button('Inventory', inventory);
  menu.button('Settings', addSettings(kit, true));
  const leave = menu.button('Player 2 leaves', () => {
    players.leave(1);
    menu.close();
  });
  menu.button('Quit', async () => {
    const options = { message: 'This run will be lost.', yes: 'Quit', no: 'Stay', danger: true };
    if (await kit.confirm('Quit to the title?', options)) startRun(kit.scene, {});
  });
  menu.on('open', () => {
    tape.stop();
    leave.setVisible(players.list.includes(1));
  });
  kit.inputSystem.on('disconnect', () => openOn.inject());
}

export function addGameOver(kit: Kit, world: World): void {
  const { scene } = kit;
  const menu = kit.menu('Signal lost', { pauses: 'arena', transition: 'slide', back: false });
  menu.note(() => `You scored ${world.score} and reached wave ${world.wave}.`);
  menu.button('Play again', () => startRun(scene, newRun()));
  menu.button('Title screen', () => startRun(scene, {}));

  kit.inputSystem.scope(menu).run('watch', function* () {
    yield () => world.hull === 0;
    tape.stop();
    void menu.open();
  });
}
