import { actionMap, axis, button, vector } from 'phaser-input-system';

export const hero = actionMap('hero', {
  move: vector(['WASD', 'Pad.LeftStick']),
  look: vector(['Mouse.Move', 'Pad.RightStick']),
  zoom: axis(['Mouse.Wheel.Y', 'Gesture.Pinch']),
  jump: button(['Space', 'Pad.South']),
  fire: button(['Mouse.Left', 'Pad.RT', 'Touch.Press']),
  save: button('Ctrl+KeyS'),
  poke: button('KeyJ', { tap: 200 }),
  charge: button('KeyJ', { hold: 400 }),
  dash: button('KeyK', { taps: 2 }),
  burst: button(['KeyK', 'Pad.West'], { repeat: { delay: 100, interval: 1000 / 30 } }),
  crouch: button('KeyC', { toggle: true }),
  combo: button('KeyK', { sequence: ['KeyJ'] }),
  pause: button(['KeyP', 'Pad.Start', 'System.Back']),
});
const partner = actionMap('partner', { jump: button('Pad.South') });

const GESTURES = ['tap', 'doubletap', 'longpress', 'flick', 'pan', 'pinch', 'rotate'];
const EVENTS = ['doubleclick', 'touchbegin', 'touchcancel', 'join', 'disconnect', 'reconnect'];

function addDrags(scene, say) {
  const areas = [500, 620, 740].map((x) => scene.add.dragArea(x, 100, 110, 180));
  for (const area of areas.slice(0, 2)) {
    const item = scene.add.dragItem(0, 0, scene.add.rectangle(0, 0, 100, 160));
    area.add(item);
    for (const event of ['dragdetected', 'dropped', 'dragcancelled'])
      item.on(event, () => say(event, areas.indexOf(item.area)));
  }
}

function addMenu(scene, say) {
  const { ui, bindings } = scene.inputSystem;
  const menu = scene.add.screen({ title: 'Pause', transition: 'slide' });
  const choices = {
    resume: () => menu.close(),
    rebind: () =>
      bindings.set(
        'hero.jump',
        bindings.get('hero.jump').length > 1 ? 'KeyC' : ['Space', 'Pad.South'],
      ),
    quit: () => menu.close(),
  };
  Object.entries(choices).forEach(([name, choose], i) => {
    const row = scene.add.rectangle(scene.scale.width / 2, 150 + i * 150, 400, 120);
    row.on('focus', () => say('focus', name)).on('confirm', () => say('confirm', name));
    menu.item(row, choose);
  });
  menu.on('close', () => say('menu closed'));
  return () => menu.isOpen || ui.push(menu);
}

/** A scene that uses every feature, and logs all that it hears, frame by frame. */
export function arena(log: string[]) {
  let frame, position, actions, stick;
  const say = (...words) => log.push(`${frame} ${words.join(' ')}`);
  return {
    create() {
      const { inputSystem: input } = this;
      frame = position = 0;
      log.length = 0;
      actions = input.use(hero).actions;
      const second = input.use(partner, { player: 1 }).actions.jump;
      for (const [name, action] of Object.entries<any>({ ...actions, second })) {
        for (const event of ['press', 'release', 'cancel'])
          action.on(event, () => say(name, event, action.x, action.y, action.heldFor));
      }
      for (const name of GESTURES)
        input.gestures.on(name, (g) => say(name, g.x, g.y, g.scale, g.angle));
      for (const event of EVENTS) input.on(event, () => say(event));
      stick = this.add.joystick();
      this.add.touchButton({ feeds: 'Pad.South' });
      this.add
        .rectangle(60, 60, 120, 120)
        .setInteractive()
        .on('pointerdown', () => {});
      addDrags(this, say);
      actions.pause.on('press', addMenu(this, say));
      input.scope().repeat('clock', 1000, 1000, () => say('timer'));
    },
    update(_time, delta) {
      const { device, pointer, touches } = this.inputSystem;
      const { move, charge, jump } = actions;
      position += move.x * delta;
      if (stick.value.x) say('stick', stick.value.x, stick.value.y);
      const owners = touches.map((touch) => touch.owner);
      say('state', position, charge.progress, jump.consume(), device, pointer.x, pointer.y, owners);
      frame++;
    },
  };
}
