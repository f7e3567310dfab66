import { unknownName } from '../../util/errors';
import { toArray } from '../../util/list';

/** Scenes, by key or as themselves. `true` is the screen's own. */
export type Pauses = boolean | string | Phaser.Scene | readonly (string | Phaser.Scene)[];

/** Once any of these happens, the scene is no longer one that the plugin has paused. */
const TAKEOVERS = ['resume', 'sleep', 'wake', 'shutdown', 'destroy'];

export function scenesOf(pauses: Pauses | undefined, own: Phaser.Scene): Phaser.Scene[] {
  const { keys } = own.game.scene;
  return toArray<string | Phaser.Scene>(pauses === true ? own : pauses || []).map((scene) => {
    if (typeof scene !== 'string') return scene;
    if (!Object.hasOwn(keys, scene)) throw unknownName('scene', scene, Object.keys(keys));
    return keys[scene];
  });
}

interface Hold {
  /** `due` until the scene runs, since only a running scene can be paused. */
  state: 'due' | 'paused' | 'lost';
  release(): void;
}

/** Keeps scenes paused while any open screen names them. */
export class ScenePauses {
  private readonly holds = new Map<Phaser.Scene, Hold>();
  private due = false;

  set(wanted: Phaser.Scene[]): void {
    for (const [scene, hold] of this.holds) {
      if (wanted.includes(scene)) continue;
      this.holds.delete(scene);
      hold.release();
    }
    for (const scene of wanted) if (!this.holds.has(scene) && scene.sys.events) this.hold(scene);
    this.tick();
  }

  tick(): void {
    if (!this.due) return;
    this.due = false;
    for (const [scene, hold] of this.holds) {
      if (hold.state !== 'due') continue;
      if (scene.sys.isActive()) {
        hold.state = 'paused';
        scene.sys.pause();
      } else this.due = true;
    }
  }

  private hold(scene: Phaser.Scene): void {
    const { sys } = scene;
    const { events } = sys;
    const listeners = TAKEOVERS.map((event) => () => {
      // A scene that is restarted or woken under the menu is paused again. One resumed is not.
      hold.state = event === 'resume' && hold.state === 'paused' ? 'lost' : 'due';
      this.due = true;
    });
    const hold: Hold = {
      state: 'due',
      release() {
        TAKEOVERS.forEach((event, i) => events.off(event, listeners[i]));
        if (hold.state === 'paused' && sys.isPaused()) sys.resume();
      },
    };
    TAKEOVERS.forEach((event, i) => events.on(event, listeners[i]));
    this.holds.set(scene, hold);
    this.due = true;
  }
}
