import Phaser from 'phaser';
import { actionMap, axis, button, vector } from 'phaser-input-system';
import { createKit } from 'phaser-input-system/kit';
import { bootGame } from 'phaser-input-system/testing';
import { LatePresses } from './late-presses';
import { Witness } from './witness';

export const onFoot = actionMap('onFoot', {
  move: vector(['WASD', 'Arrows', 'Pad.LeftStick']),
  look: vector(['Mouse.Move', 'Gesture.Pan']),
  zoom: axis(['Mouse.Wheel', 'Gesture.Pinch']),
  jump: button(['Space', 'Pad.South']),
  fire: button(['Mouse.Left', 'Touch.Press', 'Pad.RT']),
  sprint: button('Shift', { pickUp: true }),
  save: button(['Ctrl+KeyS', 'Pad.LB+Pad.South']),
  grab: button('KeyE+KeyQ'),
  charge: button('KeyE', { hold: 100, repeat: { delay: 50, interval: 30 } }),
  dodge: button(['KeyQ', 'Gesture.Flick'], { tap: 150 }),
  dash: button('KeyD', { taps: 2 }),
  crouch: button('Pad.LB', { toggle: true }),
  pause: button(['Escape', 'Pad.Start', 'System.Back']),
});

const driving = actionMap('driving', {
  steer: axis([{ negative: 'KeyA', positive: 'KeyD' }, 'Pad.LeftStick.X']),
  horn: button(['Space', 'Pad.South']),
});

/** No real key is one of these. */
const fedKeys = actionMap('fedKeys', { any: button(['KeyP', 'KeyO']) });

const inScreen = actionMap('inScreen', {
  sell: button(['KeyM', 'Pad.West', 'Gesture.Flick']),
  turn: vector('Pad.RightStick'),
});

/** Places worth pressing: sticks, a d-pad, buttons, items, areas, menu rows, a clickable, and bare floor. */
export const SPOTS = [
  [90, 510],
  [140, 500],
  [710, 510],
  [730, 400],
  [100, 100],
  [200, 100],
  [300, 100],
  [400, 200],
  [400, 260],
  [400, 320],
  [600, 200],
  [600, 260],
  [600, 100],
  [500, 400],
  [330, 400],
  [300, 430],
  [500, 300],
  [-20, 300],
];

/** A game that uses a bit of everything, watched by a witness. */
export class World {
  t: any;
  witness = new Witness();
  late = new LatePresses(this);
  /** What the game scene and the menu scene made in their current runs. */
  game: any = {};
  menus: any = {};
  map: any = {};
  held = {
    keys: new Set<string>(),
    buttons: new Set<string>(),
    fingers: [] as any[],
    pads: [] as any[],
  };

  static async create() {
    const world = new World();
    world.t = await bootGame({
      scene: [
        world.newScene('game', world.createGame),
        world.newScene('menus', world.createMenus),
        world.newScene('idle', () => {}),
        world.newMapScene(),
      ],
    });
    world.witness.watchFedKeys(world.t.game.scene.getScene('idle'));
    world.witness.ui = world.t.game.scene.getScene('idle').inputSystem.ui;
    return world;
  }

  get ui() {
    return this.witness.ui;
  }

  screens() {
    return [
      ...(this.menus.screens ?? []),
      ...(this.game.screens ?? []),
      ...(this.map.screens ?? []),
    ].filter((it) => it.scene);
  }

  open(screen) {
    if (screen?.scene && !screen.isOpen) this.witness.expectToSettle(this.ui.push(screen));
  }

  /** A third scene, which the others launch, switch to and remove. It does not run at first. */
  newMapScene() {
    return this.newScene('map', this.createMap, false);
  }

  /** Opens a menu of the kit's. It is made on first use, since drawing it is slow. */
  openKit() {
    const { menus, witness } = this;
    if (!menus.scene.sys.isActive()) return;
    if (!menus.kitMenu?.scene) {
      const kit = createKit(menus.scene);
      const menu = (menus.kitMenu = kit.menu('Kit', { pauses: 'game' }));
      const page = menu.tab('Game');
      const used = () => {
        witness.confirmed(menu);
        witness.callback();
      };
      page.button('Ask', () => {
        // Opening the dialog runs other callbacks, which may cover the menu.
        witness.confirmed(menu);
        witness.expectToSettle(kit.confirm('Sure?', { danger: true }));
        witness.callback();
      });
      // It also calls back when its menu closes under a drag, which puts its value back.
      page.slider('Volume', 0.5, () => witness.callback());
      page.toggle('Mute', false, used);
      page.picker('Level', ['easy', 'hard'], 'easy', used);
      const item = menus.scene.add.dragItem(0, 0, menus.scene.add.rectangle(0, 0, 48, 48));
      page.slots(3)[0].add(item);
      witness.watchItem(item);
      kit.controlsTab(menu, driving);
      witness.watchScreen(menu);
      menus.screens.push(menu);
    }
    this.open(menus.kitMenu);
  }

  private newScene(key, create, active = true) {
    const made: any = new Phaser.Scene({ key, active });
    made.create = () => create.call(this, made);
    return made;
  }

  private createMap(scene) {
    const screen = scene.add.screen({ title: 'map', isActivated: true });
    this.map = { scene, screens: [screen], items: this.fill(screen, 600) };
  }

  private createGame(scene) {
    const { witness } = this;
    const { add, inputSystem } = scene;
    const handles = [
      inputSystem.use(onFoot),
      inputSystem.use(driving, { priority: 1, consume: true, enabled: false }),
      inputSystem.use(onFoot, {
        player: 1,
        collect: ({ fire, sprint }) => fire.down && sprint.cancel(),
      }),
    ];
    for (const handle of handles) witness.watchHandle(handle, scene);
    witness.watchScene(scene);
    this.late.watchGame(scene);
    const sticks = [add.joystick({ show: 'always' }), add.joystick({ activationDelay: 40 })];
    const touchButton = add.touchButton({ x: 730, y: 400 });
    const extras = [
      add.dpad({ x: 300, y: 400 }),
      add.touchButton({ x: 500, y: 400, feeds: 'Pad.RT', slide: true }),
    ];
    inputSystem.feedKeys({ KeyP: 'Pad.South', KeyO: 'Pad.Down' });
    inputSystem
      .use(fedKeys)
      .actions.any.on('press', () => witness.check(false, 'a fed key came back in'));
    add
      .zone(600, 100, 60, 60)
      .setInteractive()
      .on('pointerdown', () => witness.phaserHeard('a clickable'));
    const own = add.screen({ pauses: true, title: 'own' });
    this.fill(own, 400);
    handles[0].actions.pause.on('press', () => this.open(this.menus.screens?.[0]));
    this.game = {
      scene,
      handles,
      sticks,
      touchButton,
      extras,
      screens: [own],
      ...this.inventory(scene, 100),
    };
  }

  private createMenus(scene) {
    const { add } = scene;
    this.late.watchMenus(scene);
    const pause = add.screen({ pauses: 'game', title: 'pause', transition: 'fade' });
    const settings = add.screen({ title: 'settings', wrap: true });
    const dialog = add.screen({ modal: true, title: 'dialog' });
    const chat = add.screen({ mode: 'all', title: 'chat' });
    const second = add.screen({ player: 1, title: 'second player' });
    add.screen({ mode: 'game', isActivated: true }).bind('KeyM', () => this.witness.callback());
    const pages = [add.screen(), add.screen()];
    settings.tabs(pages);
    const items = [
      ...this.fill(pause, 400, () => this.open(settings)),
      ...this.fill(settings, 400, () => this.open(dialog)),
      ...[...pages, dialog, chat, second].flatMap((screen) => this.fill(screen, 600)),
    ];
    for (const screen of [settings, chat])
      this.witness.watchScreenHandle(screen.use(inScreen), screen);
    pause.bind('Pad.East', () => this.witness.callback(), { hold: 120 });
    const inventory = this.inventory(scene, 100);
    pause.add(inventory.areas);
    this.menus = { scene, items, screens: [pause, settings, dialog, chat, second], ...inventory };
  }

  private fill(screen, x, onFirst = () => {}) {
    this.witness.watchScreen(screen);
    this.late.watchScreen(screen);
    const confirms = [onFirst, () => {}, () => screen.close()];
    return confirms.map((confirm, row) => {
      const object = screen.scene.add.rectangle(x, 200 + 60 * row, 120, 40);
      return screen.item(object, () => {
        this.witness.confirmed(screen);
        confirm();
        this.witness.callback();
      });
    });
  }

  private inventory({ add }, y) {
    const areas = [100, 200, 300].map((x) =>
      add.dragArea(x, y, 64, 64, { accepts: ({ payload }) => x < 300 || payload === 0 }),
    );
    const things = [0, 1].map((payload) => {
      const thing = add.dragItem(0, 0, add.rectangle(0, 0, 48, 48), { payload });
      areas[payload].add(thing);
      this.witness.watchItem(thing);
      return thing;
    });
    return { areas, things };
  }
}
