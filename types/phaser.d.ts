import type { InputSystemFactories, InputSystemPlugin } from '../src/index';

declare global {
  namespace Phaser {
    interface Scene {
      /** The plugin, when it is installed with the mapping `inputSystem`. */
      inputSystem: InputSystemPlugin;
    }

    namespace GameObjects {
      // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into Phaser's class
      interface GameObjectFactory extends InputSystemFactories {}
    }
  }
}
