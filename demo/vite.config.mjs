import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { entries, root } from '../scripts/entries.mjs';

const demo = join(root, 'demo');
const pages = readdirSync(demo, { recursive: true }).filter((file) => file.endsWith('.html'));

export default defineConfig({
  base: './',
  appType: 'mpa',
  resolve: {
    alias: entries.map(({ specifier, source }) => ({
      find: new RegExp(`^${specifier}$`),
      replacement: source,
    })),
  },
  build: {
    outDir: join(root, 'site'),
    emptyOutDir: true,
    // Phaser alone is over a megabyte.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { input: pages.map((page) => join(demo, page)) },
  },
});
