import { beforeSuspend } from '../../feature';
import { attempt } from '../../util/callbacks';
import { remove, toArray } from '../../util/list';
import { knownName } from '../../util/names';

/** Scenes, by key or as themselves. `true` is the screen's own. */
export type Pauses = boolean | string | Phaser.Scene | readonly (string | Phaser.Scene)[];

export function scenesOf(pauses: Pauses | undefined, own: Phaser.Scene): Phaser.Scene[] {
  const { keys } = own.game.scene;
  return toArray<string | Phaser.Scene>(pauses === true ? own : pauses || []).map((scene) =>
    typeof scene === 'string' ? keys[knownName('scene', scene, Object.keys(keys))] : scene,
  );
}

/** Keeps one scene paused, whenever it runs, until the game itself resumes it. */
class ScenePause {
  /** `waiting` until the scene runs, since only a running scene can be paused. `lifting` while it is resumed for the game's own pause or sleep. */
  state: 'waiting' | 'paused' | 'resumed' | 'lifting' = 'waiting';
  private readonly events: Phaser.Events.EventEmitter;
  private unpatch: (() => void) | undefined;
  private wasFadingOut = false;

  constructor(readonly scene: Phaser.Scene) {
    this.events = scene.sys.events;
    this.listen('on');
  }

  apply(): void {
    const { scene } = this;
    const { sys } = scene;
    if (this.state !== 'waiting' || !sys.isActive() || sys.isTransitionOut()) return;
    const fade = sys.cameras.main?.fadeEffect;
    this.wasFadingOut = fade?.isRunning && fade.direction;
    this.state = 'paused';
    attempt(() => sys.pause());
    if (this.state === 'paused') this.unpatch = beforeSuspend(scene, () => this.lift());
  }

  /** A menu may leave its scene with a transition or a fade, which only the scene's steps would move. */
  update(time: number, delta: number): void {
    const { sys } = this.scene;
    if (this.state !== 'paused') this.apply();
    else if (sys.isTransitionOut()) this.lift();
    else if (!this.wasFadingOut) sys.cameras.main?.fadeEffect.update(time, delta);
  }

  release(): void {
    this.listen('off');
    this.lift();
  }

  private lift(): void {
    const { sys } = this.scene;
    const resumes = this.state === 'paused' && sys.isPaused();
    this.stopped();
    this.state = 'lifting';
    if (resumes) attempt(() => sys.resume());
    this.state = 'waiting';
  }

  private listen(how: 'on' | 'off'): void {
    const { events } = this;
    events[how]('resume', this.resumed, this)[how]('create', this.apply, this);
    events[how]('sleep', this.stopped, this)[how]('shutdown', this.stopped, this);
    events[how]('destroy', this.stopped, this);
  }

  private resumed(): void {
    if (this.state !== 'paused') return;
    this.stopped();
    this.state = 'resumed';
  }

  private stopped(): void {
    this.state = 'waiting';
    this.unpatch?.();
    this.unpatch = undefined;
  }
}

/** Keeps scenes paused while any open screen names them. */
export class ScenePauses {
  private readonly pauses: ScenePause[] = [];

  set(wanted: Phaser.Scene[]): void {
    const { pauses } = this;
    for (const pause of [...pauses]) {
      if (!wanted.includes(pause.scene) && remove(pauses, pause)) pause.release();
    }
    for (const scene of wanted) {
      // A scene that was removed has no events.
      if (scene.sys.events && !pauses.some((it) => it.scene === scene))
        pauses.push(new ScenePause(scene));
    }
    for (const pause of pauses) pause.apply();
  }

  /** Whether it is a screen, and not the game, that has paused a scene. */
  holds(scene: Phaser.Scene): boolean {
    const { pauses } = this;
    for (let i = 0; i < pauses.length; i++)
      if (pauses[i].scene === scene) return pauses[i].state === 'paused';
    return false;
  }

  update(time: number, delta: number): void {
    for (let i = 0; i < this.pauses.length; i++) this.pauses[i].update(time, delta);
  }
}
