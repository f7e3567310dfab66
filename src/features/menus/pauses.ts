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
  /** `waiting` until the scene runs, since only a running scene can be paused. */
  private state: 'waiting' | 'paused' | 'resumed' = 'waiting';
  private readonly events: Phaser.Events.EventEmitter;

  constructor(readonly scene: Phaser.Scene) {
    this.events = scene.sys.events;
    this.listen('on');
  }

  apply(): void {
    if (this.state !== 'waiting' || !this.scene.sys.isActive()) return;
    this.state = 'paused';
    attempt((sys) => sys.pause(), this.scene.sys);
  }

  release(): void {
    const { sys } = this.scene;
    this.listen('off');
    if (this.state === 'paused' && sys.isPaused()) attempt(() => sys.resume());
  }

  private listen(how: 'on' | 'off'): void {
    const { events } = this;
    events[how]('resume', this.resumed, this)[how]('create', this.apply, this);
    events[how]('sleep', this.stopped, this)[how]('shutdown', this.stopped, this);
  }

  private resumed(): void {
    if (this.state === 'paused') this.state = 'resumed';
  }

  private stopped(): void {
    this.state = 'waiting';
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
    this.tick();
  }

  tick(): void {
    for (let i = 0; i < this.pauses.length; i++) this.pauses[i].apply();
  }
}
