import Phaser from 'phaser';
import { InputSystemPlugin, actionMap, button, vector, type ActionsOf } from 'phaser-input-system';
import { createKit } from 'phaser-input-system/kit';
import { Arena, Dashboard, display, state, weapons, type Weapon } from './game';

const controls = actionMap('twinStick', {
  move: vector(['WASD', 'Pad.LeftStick']),
  aim: vector(['Arrows', 'Pad.RightStick']),
  fire: button(['Mouse.Left', 'Pad.RT']),
  dash: button(['Space', 'Pad.South']),
  inventory: button(['KeyI', 'Pad.North']),
  pause: button(['Escape', 'Pad.Start', 'System.Back']),
});

class Play extends Arena {
  hero!: ActionsOf<typeof controls>;

  create(): void {
    this.hero = this.inputSystem.use(controls).actions;
    this.inputSystem.on('mousemove', () => this.lookAt(this.inputSystem.worldPointer()));
    this.inputSystem.gestures.on('pinch', ({ ratio }) => this.zoomBy(ratio));
    const area = { width: 0.4, height: 0.4 }; // leaves the middle of the view free for a pinch
    for (const label of ['Move', 'Aim']) this.add.joystick({ label, area });
    this.add.touchButton({ feeds: 'Pad.South', label: 'Dash' });
  }

  override update(_time: number, delta: number): void {
    const { move, aim, fire, dash } = this.hero;
    if (aim.down) this.face(aim);
    this.advance(delta, { heading: move, firing: fire.down || aim.down, dash: dash.justPressed });
  }
}

class Hud extends Dashboard {
  create(): void {
    const { actions } = this.inputSystem.use(controls);
    const kit = createKit(this);

    const settings = kit.menu('Settings');
    const general = settings.tab('Game');
    general.slider('Enemy speed', state.pace, (pace) => (state.pace = pace));
    general.button('Reset score', async () => {
      if (await kit.confirm('Reset the score?', { danger: true })) state.score = 0;
    });
    kit.controlsTab(settings, controls, { storageKey: 'twin-stick.bindings' });

    const pause = kit.menu('Paused', { pauses: 'arena', openOn: actions.pause });
    pause.button('Resume', () => pause.close());
    pause.button('Settings', settings);

    const bag = kit.menu('Inventory', { pauses: 'arena', openOn: actions.inventory });
    bag.note('The top slot is your weapon.');
    const slots = [...bag.slots<Weapon>(1), ...bag.slots<Weapon>(4)];
    weapons.forEach((payload, i) => {
      slots[i].add(this.add.dragItem(0, 0, this.icon(payload), { payload }));
    });
    slots[0].on('change', () => (state.weapon = slots[0].items[0]?.payload));

    const hud = this.add.screen({ mode: 'game', isActivated: true });
    hud.item(this.pauseIcon, () => pause.open());
    hud.item(this.bagIcon, () => bag.open());
  }
}

export default new Phaser.Game({
  ...display,
  scene: [Play, Hud],
  plugins: { scene: [{ key: 'InputSystem', plugin: InputSystemPlugin, mapping: 'inputSystem' }] },
});
