import Runtime from './runtime';

const DEFAULT_MAPPING = 'inputSystem';

/**
 * `plugins.install` is for global plugins, and constructs one with the manager alone. This stands
 * in for that one, and gives the scene plugin to every scene, present and future.
 */
export class Installer extends Runtime.Plugins.BasePlugin {
  constructor(
    manager: Phaser.Plugins.PluginManager,
    private readonly plugin: (new (...args: never[]) => unknown) & {
      features: readonly { name: string }[];
    },
  ) {
    super(manager);
  }

  override init(): void {
    const manager = this.pluginManager;
    const entry = manager.plugins.find(({ plugin }) => (plugin as unknown) === this)!;
    const mapping = entry.mapping || DEFAULT_MAPPING;
    // Left in, Phaser would put this installer on each new scene, over the plugin, and would
    // refuse the key to a restarted scene or a second game.
    manager.removeGlobalPlugin(entry.key);
    // Phaser keeps the first class given for a key, so each set of features has its own key.
    const key = [entry.key, mapping, ...this.plugin.features.map(({ name }) => name)].join(':');
    manager.installScenePlugin(key, this.plugin, mapping, undefined, true);
    for (const scene of manager.game.scene.scenes) {
      manager.installScenePlugin(key, this.plugin, mapping, scene, true);
    }
  }
}
