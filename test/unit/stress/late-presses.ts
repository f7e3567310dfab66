import { actionMap, button } from 'phaser-input-system';
import type { World } from './world';

type Device = 'keyboard' | 'mouse' | 'touch' | 'gamepad';

/** Controls that nothing else uses, so that each event can be traced to its press. */
const probes = actionMap('probes', {
  keyboard: button('KeyZ'),
  mouse: button('Mouse.Middle'),
  gamepad: button('Pad.R3'),
});

/** Whether one of Phaser's flags silences a device, for the whole game or else for this scene. */
export function isLocked(game, device: Device, scene?) {
  const parts = [game.input, scene?.input].flatMap((input) =>
    device === 'keyboard' ? [input?.keyboard] : [input, input?.[device]],
  );
  return parts.some((part) => part?.enabled === false);
}

/** Checks that a press made while a listener could not hear never reaches it later. */
export class LatePresses {
  /** By listener, how many presses it may still get. They lapse with the next step. */
  private readonly allowed = new Map<string, number>();
  /** By the unique x at which each landed, the fingers that the game, or everyone, could not hear. */
  private readonly unheard = new Map<string, 'game' | 'everyone'>();
  private fingers = 0;
  /** Input is waiting for the step, and may change who hears before a later press has its turn. */
  private isQueued = false;
  /** How many presses were made while their listener could not hear. */
  count = 0;

  constructor(private readonly world: World) {}

  watchGame(scene) {
    for (const [name, action] of Object.entries<any>(scene.inputSystem.use(probes).actions))
      action.on('press', () => this.heard(name));
    scene.inputSystem.on('touchbegin', (touch) => this.checkTouch(touch, 'touchbegin', 'game'));
  }

  watchMenus(scene) {
    scene.inputSystem.ui.bind('KeyX', () => this.heard('ui.bind'));
  }

  watchScreen(screen) {
    screen.bind('KeyV', () => this.heard('screen.bind'));
  }

  /** Call this just before pressing a listener's control. */
  willPress(listener: string) {
    const { t, witness, menus } = this.world;
    let isDeaf = this.nobodyHears('keyboard');
    // A pad is polled, so who could hear between two steps cannot be known.
    if (listener === 'gamepad') isDeaf = t.game.isPaused;
    else if (listener === 'ui.bind') isDeaf ||= isLocked(t.game, 'keyboard', menus.scene);
    else if (listener === 'screen.bind')
      isDeaf ||= !witness.ui.open.some((it) => it.options.mode !== 'game');
    else isDeaf = this.gameIsDeaf(listener as Device);
    if (isDeaf && !this.isQueued) this.count++;
    else this.allowed.set(listener, (this.allowed.get(listener) ?? 0) + 1);
  }

  /** Puts a finger down, a hair to the right of `x`, so that its record can be told from others. */
  touch(x: number, y: number) {
    x += ++this.fingers / 1000;
    if (!this.isQueued && this.gameIsDeaf('touch')) {
      this.count++;
      this.unheard.set(x.toFixed(3), this.nobodyHears('touch') ? 'everyone' : 'game');
    }
    return this.world.t.touch.start(x, y);
  }

  afterMove() {
    this.isQueued = true;
  }

  afterStep() {
    const { t, game, witness } = this.world;
    if (t.game.isPaused) return;
    const { touches, drags } = t.game.scene.getScene('idle').inputSystem;
    this.allowed.clear();
    // A press that is over within one step has its release in the next, ahead of any new press.
    this.isQueued = [...witness.actions, ...witness.screenActions].some(
      ({ action }) => action.justPressed,
    );
    for (const touch of touches) {
      const { owner, contenders } = touch;
      if (owner === 'stick' || owner === 'button') this.checkTouch(touch, owner, 'game');
      // A menu's backdrop goes by the same name as its items, but it has no `isLive`.
      else if (/drag|scroll|screen/.test(owner) && contenders[0].isLive)
        this.checkTouch(touch, owner, 'everyone');
    }
    for (const { touch, item } of drags)
      if (touch && item.scene === game.scene && !item.parentContainer?.parentContainer)
        this.checkTouch(touch, 'a drag', 'game');
  }

  private nobodyHears(device: Device) {
    const { game } = this.world.t;
    return game.isPaused || isLocked(game, device);
  }

  private gameIsDeaf(device: Device) {
    const { t, game, witness } = this.world;
    return (
      t.game.isPaused ||
      isLocked(t.game, device, game.scene) ||
      !game.scene.sys.canInput() ||
      witness.covered
    );
  }

  private heard(listener: string) {
    const left = this.allowed.get(listener) ?? 0;
    this.world.witness.check(left > 0, `${listener} got a press from when it could not hear`);
    this.allowed.set(listener, left - 1);
  }

  private checkTouch({ startX }, what: string, needs: 'game' | 'everyone') {
    const deaf = this.unheard.get(startX.toFixed(3));
    const isLate = deaf === 'everyone' || deaf === needs;
    this.world.witness.check(!isLate, `${what} got a finger from when it could not hear`);
  }
}
