import type { InputSystemPlugin } from './all-features';
import type { AnyFeature } from './phaser/feature';
import { inSetupOrder } from './phaser/features';
import { InputSystem, findPlugin } from './phaser/plugin';
import { demand } from './util/checks';

/** A ScenePlugin class. Install it in any of Phaser's ways. */
export type InputSystemClass = new (
  scene: Phaser.Scene,
  manager: Phaser.Plugins.PluginManager,
  pluginKey: string,
) => InputSystemPlugin;

/**
 * Makes a plugin that has only these features, and the ones that they need. A bundler then leaves
 * the others out. With none, it has actions and pointer records.
 */
export function createInputSystem(...features: AnyFeature[]): InputSystemClass {
  const Plugin = class extends InputSystem {};
  Plugin.features = inSetupOrder(features);
  return Plugin as unknown as InputSystemClass;
}

/** A scene's plugin, whatever it is mapped as. Throws if the scene has none. */
export function inputSystemOf(scene: Phaser.Scene): InputSystemPlugin {
  demand(scene?.sys, 'scene', 'a scene, such as this', scene);
  const plugin = findPlugin(scene);
  if (plugin) return plugin as InputSystemPlugin;
  throw new Error(
    `The scene "${scene.sys.settings.key}" does not have InputSystemPlugin installed.`,
  );
}
