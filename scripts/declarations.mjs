import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { dts } from 'rollup-plugin-dts';
import { entries, root } from './entries.mjs';

const emitted = join(root, '.cache', 'declarations');

/** Writes one declaration file per source file, for `declarationBuild` to bundle. */
export function emitDeclarations() {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  rmSync(emitted, { recursive: true, force: true });
  execFileSync(process.execPath, [tsc, '--project', join(root, 'tsconfig.build.json')], {
    stdio: 'inherit',
  });
  // Importing the main entry is all it takes to get the additions to Phaser's own types.
  cpSync(join(root, 'types'), join(emitted, 'types'), { recursive: true });
  appendFileSync(join(emitted, 'src', 'index.d.ts'), "import '../types/phaser';\n");
}

/**
 * Rollup options for the declarations. Each ESM file re-exports the CJS one: a second copy would
 * declare `Scene.inputSystem` again with a class of its own.
 */
export const declarationBuild = {
  input: Object.fromEntries(
    entries.map(({ name, source }) => [
      name,
      join(emitted, relative(root, source).replace(/\.ts$/, '.d.ts')),
    ]),
  ),
  external: ['phaser', 'eventemitter3', ...entries.map(({ specifier }) => specifier)],
  plugins: [
    dts(),
    {
      name: 'esm-declarations',
      generateBundle() {
        for (const { name } of entries) {
          const source = `export * from './${name}.cjs';\n`;
          this.emitFile({ type: 'asset', fileName: `${name}.d.ts`, source });
        }
      },
    },
  ],
  output: {
    dir: 'dist',
    entryFileNames: '[name].d.cts',
    chunkFileNames: 'types/[name].cts',
    minifyInternalExports: false,
    banner: "import 'phaser';",
  },
};
