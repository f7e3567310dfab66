import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { entries, root } from '../scripts/entries.mjs';

const demo = join(root, 'demo');
const pages = readdirSync(demo, { recursive: true }).filter((file) => file.endsWith('.html'));
const folders = ['examples', 'api'];

/** Sends /examples to /examples/, as static hosts do. The page's relative links need the slash. */
function addSlash({ middlewares }) {
  middlewares.use((request, response, next) => {
    const [, path, query] = /^\/([^?]*)(.*)/s.exec(request.url) ?? [];
    if (!folders.includes(path)) return next();
    response.writeHead(301, { Location: `/${path}/${query}` }).end();
  });
}

export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [{ name: 'add-slash', configureServer: addSlash, configurePreviewServer: addSlash }],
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
