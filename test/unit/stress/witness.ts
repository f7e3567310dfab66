export const THROWN = 'thrown on purpose';

/** Listens to everything, and notes each event that breaks a rule. */
export class Witness {
  faults: string[] = [];
  ui: any;
  /** Run by the next callback of any kind. */
  armed: (() => void)[] = [];
  actions: { action: any; handle: any; scene: any; down: boolean }[] = [];
  screenActions: { action: any; screen: any }[] = [];
  /** Phaser's own Key objects, for the keys that pads feed. */
  fedKeys: any[] = [];
  items: { item: any; dragging: boolean }[] = [];
  /** Of pushes, dialogs and captures. */
  promises: { settled: boolean; isCapture: boolean }[] = [];
  /** Things that have begun and not yet ended: touches and gestures. */
  ongoing = new Set<unknown>();
  /** Phaser gives one press to several handlers, even if the first of them opens a menu. */
  coveredAtInput = false;
  /** A scene was just shown or hidden, with no event. Presses from before that may still be on their way. */
  visibilityChanged = false;
  /** Phaser itself misses a release while its input is locked. */
  wasLocked = false;
  closes = 0;
  events = 0;
  drops = 0;
  /** Kept after it ends, as a game might keep it. */
  lastDrag: any;

  check(holds, fault) {
    if (!holds) this.faults.push(fault);
  }

  callback() {
    this.events++;
    this.armed.shift()?.();
  }

  /** Whether a menu stands between player 0 and the game. */
  get covered() {
    return this.ui.mode === 'menu' && !this.ui.top?.options.player;
  }

  gameHeard(what, covered = this.covered) {
    this.check(!covered || this.visibilityChanged, `${what} passed a menu`);
    this.callback();
  }

  /** What Phaser's own handlers throw is not the plugin's to contain. */
  phaserHeard(what) {
    try {
      this.gameHeard(what, this.coveredAtInput);
    } catch (error: any) {
      this.check(error.message === THROWN, error.stack);
    }
  }

  confirmed(screen) {
    this.check(screen.isActivated, 'an item of a screen that is not active was confirmed');
  }

  watchHandle(handle, scene) {
    for (const action of Object.values<any>(handle.actions)) {
      const seen = { action, handle, scene, down: false };
      const { id } = action.definition;
      this.actions.push(seen);
      action.on('press', () => {
        this.check(!seen.down, `${id} pressed twice`);
        seen.down = true;
        this.check(handle.enabled && action.enabled, `${id} pressed while disabled`);
        this.check(scene.sys.canInput(), `${id} pressed while its scene was not running`);
        this.gameHeard(id);
      });
      for (const event of ['release', 'cancel']) {
        action.on(event, () => {
          this.check(seen.down, `${id} had a ${event} with no press`);
          seen.down = false;
          this.callback();
        });
      }
    }
  }

  watchScreenHandle({ actions }, screen) {
    for (const action of Object.values<any>(actions)) {
      this.screenActions.push({ action, screen });
      action.on('press', () => {
        this.check(
          (screen.isActivated || this.visibilityChanged) && screen.enabled,
          'a screen’s action was pressed while it had no input',
        );
        this.callback();
      });
    }
  }

  watchFedKeys({ input }) {
    this.fedKeys = Object.values(input.keyboard.addKeys('P,O', false));
  }

  watchScene({ input, inputSystem }) {
    const begin = (what) => (thing) => {
      this.check(!this.ongoing.has(thing), `${what} began twice`);
      this.ongoing.add(thing);
      this.gameHeard(what);
    };
    const end = (what) => (thing) => {
      this.check(this.ongoing.delete(thing), `${what} ended without beginning`);
      this.callback();
    };
    input.on('pointerdown', () => this.phaserHeard('Phaser’s pointerdown'));
    inputSystem
      .on('touchbegin', begin('a touch'))
      .on('touchend', end('a touch'))
      .on('touchcancel', end('a touch'));
    for (const name of ['pinch', 'rotate', 'pan']) {
      inputSystem.gestures.on(`${name}start`, begin(name)).on(`${name}end`, end(name));
    }
    for (const name of ['tap', 'longpress', 'flick'])
      inputSystem.gestures.on(name, () => this.gameHeard(name));
  }

  watchScreen(screen) {
    screen.on('activate', () => this.callback());
    screen.on('close', () => {
      this.closes++;
      this.callback();
    });
  }

  expectToSettle(promise, isCapture = false) {
    const seen = { settled: false, isCapture };
    this.promises.push(seen);
    promise.then(() => (seen.settled = true));
  }

  watchItem(item) {
    const seen = { item, dragging: false };
    this.items.push(seen);
    item.on('dragdetected', (drag) => {
      this.lastDrag = drag;
      this.check(!seen.dragging, 'an item was picked up twice');
      seen.dragging = true;
      this.callback();
    });
    item.on('dropped', () => this.drops++);
    item.on('dragmove', () => this.callback());
    for (const event of ['dropped', 'dragcancelled']) {
      item.on(event, () => {
        this.check(seen.dragging, `an item had ${event} with no drag`);
        seen.dragging = false;
        this.callback();
      });
    }
  }
}
