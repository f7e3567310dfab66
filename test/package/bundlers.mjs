import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';

/** What the project must install for these. Vite comes from this checkout. */
export const BUNDLER_PACKAGES = ['webpack@5', 'esbuild@0'];

const load = (folder, name) => createRequire(join(folder, 'package.json'))(name);

/** Each bundles `entry` for production into the ES module `output`, and leaves Phaser out. */
export const bundlers = {
  Vite: (folder, entry, output) =>
    build({
      root: folder,
      logLevel: 'error',
      build: {
        outDir: 'out',
        emptyOutDir: false,
        rolldownOptions: {
          input: join(folder, entry),
          external: ['phaser'],
          output: { entryFileNames: output },
        },
      },
    }),

  async webpack(folder, entry, output) {
    const stats = await promisify(load(folder, 'webpack'))({
      mode: 'production',
      entry: join(folder, entry),
      experiments: { outputModule: true },
      externals: { phaser: 'module phaser' },
      output: { path: join(folder, 'out'), filename: output, module: true },
    });
    if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  },

  esbuild: (folder, entry, output) =>
    load(folder, 'esbuild').build({
      entryPoints: [join(folder, entry)],
      outfile: join(folder, 'out', output),
      bundle: true,
      minify: true,
      format: 'esm',
      external: ['phaser'],
    }),
};
