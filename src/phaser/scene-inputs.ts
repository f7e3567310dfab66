import { patch } from './patches/patch';

type InputPlugin = Phaser.Input.InputPlugin;

const SCENE_POINTER_EVENTS = /^(pointer|wheel)/;

function patchAll<K extends keyof InputPlugin>(
  scenes: Phaser.Scene[],
  name: K,
  wrap: (original: InputPlugin[K]) => InputPlugin[K],
): () => void {
  const restores = scenes.map(({ input }) => input && patch(input, name, wrap));
  return () => restores.forEach((restore) => restore?.());
}

/** Stops `scene.input.on('pointerdown')` and its kin. Returns the function that undoes this. */
export const mute = (scenes: Phaser.Scene[]): (() => void) =>
  patchAll(
    scenes,
    'emit',
    (emit) =>
      (event, ...args) =>
        !SCENE_POINTER_EVENTS.test(event as string) && emit(event, ...args),
  );

/** Lets those that are paused hear pointers. Returns the function that undoes this. */
export const rouse = (scenes: Phaser.Scene[]): (() => void) =>
  patchAll(
    scenes.filter(({ sys }) => sys.isPaused()),
    'isActive',
    () => () => true,
  );
