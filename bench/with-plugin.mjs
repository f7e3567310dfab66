/** The config and scripts of a game with this plugin. */
export const withPlugin = (config = {}) => ({
  scripts: ['/plugin.js'],
  config: () => ({
    ...config,
    plugins: { scene: [{ key: 'InputSystem', plugin: InputSystemPlugin, mapping: 'inputSystem' }] },
  }),
});
