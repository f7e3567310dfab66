/** Runs in the page: a game with every screen of the kit, and ways to find things in them. */
export function sampleGame(scale) {
  const { actionMap, axis, button, vector } = PhaserInputSystem;
  const { Widget, createKit } = PhaserInputSystemKit;
  window.map = actionMap('onFoot', {
    jump: button(['Space', 'Pad.South']),
    fire: button(['Mouse.Left', 'Pad.RT']),
    move: vector(['WASD', 'Pad.LeftStick']),
    quickSaveAndCarryOn: button(['Ctrl+KeyS', 'Pad.Up']),
    zoom: axis(['Mouse.Wheel', 'Gesture.Pinch']),
    pause: button(['Escape', 'Pad.Start']),
  });

  const inside = (object) =>
    object.visible ? [object, ...(object.list ?? []).flatMap(inside)] : [];
  window.shown = () => inside(scene.inputSystem.ui.top);
  window.find = (name) => shown().find((it) => (it.label ?? it.entry?.label) === name);
  window.focusedLabel = () => scene.inputSystem.ui.focused?.label;
  window.pointOn = (name, share = 0.5) => {
    const { x, y, width, height } = scene.inputSystem.view.bounds(find(name));
    return [x + width * share, y + height / 2];
  };
  window.isWidget = (object) => object instanceof Widget;

  function create() {
    this.add.circle(200, 200, 140, 0x4a8f5c);
    this.add.joystick();
    this.add.touchButton({ feeds: 'Pad.South' });
    const hero = this.inputSystem.use(map).actions;
    const kit = (window.kit = createKit(this));

    const settings = kit.menu('Settings');
    const general = settings.tab('General');
    general.heading('Sound');
    general.toggle('Music', true, (on) => log.push(`music ${on}`));
    general.slider('Volume', 0.5, (volume) => log.push(`volume ${volume}`));
    general.heading('Play');
    general.picker('Difficulty', ['Easy', 'Normal', 'Hard'], 'Normal', (it) => log.push(it));
    general.toggle('Rumble when something big lands nearby', false, () => {}, { enabled: false });
    kit.controlsTab(settings, map, { storageKey: 'keys' });

    const bag = kit.menu('Inventory');
    bag
      .slots(8)
      .slice(0, 3)
      .forEach((slot, i) => {
        slot.add(
          this.add.dragItem(0, 0, this.add.star(0, 0, 4 + i, 10, 24, 0x62aeff + i * 0x404000)),
        );
      });
    bag.bind(['KeyX', 'Pad.West'], () => log.push('dropped'), { label: 'Drop all', hold: 600 });

    const pause = kit.menu('Paused', { pauses: true, openOn: hero.pause });
    pause.button('Resume', () => pause.close());
    pause.button('Settings', settings);
    pause.button('Inventory', bag);
    const question = { message: 'Progress since the last save is lost.', danger: true };
    pause.button('Quit', async () => log.push(await kit.confirm('Quit the game?', question)));
    Object.assign(window, { pause, settings, bag });
  }

  return {
    backgroundColor: '#2f5d7c',
    ...(scale === 'FIT' && { width: 960, height: 540 }),
    scale: { mode: Phaser.Scale[scale ?? 'NONE'] },
    scene: { create },
  };
}
