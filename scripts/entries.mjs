import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const subEntry = (name, global) => ({
  name,
  global,
  specifier: `phaser-input-system/${name}`,
  source: join(root, 'src', name, 'index.ts'),
  script: `phaser-input-system.${name}.min.js`,
});

/** The package's entry points, the main one first. */
export const entries = [
  {
    name: 'index',
    global: 'PhaserInputSystem',
    specifier: 'phaser-input-system',
    source: join(root, 'src', 'index.ts'),
    script: 'phaser-input-system.min.js',
    scriptSource: join(root, 'scripts', 'main-script.mjs'),
  },
  // It shares the main entry's classes, so it has no script of its own.
  { ...subEntry('feature', 'PhaserInputSystem.feature'), script: undefined },
  ...[
    subEntry('kit', 'PhaserInputSystemKit'),
    subEntry('dom', 'PhaserInputSystemDom'),
    subEntry('devtools', 'PhaserInputSystemDevtools'),
    subEntry('testing', 'PhaserInputSystemTesting'),
  ].filter(({ source }) => existsSync(source)),
];

/** The entries that have a file for script tags. */
export const scriptEntries = entries.filter(({ script }) => script);
