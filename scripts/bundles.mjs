import { join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { rollup } from 'rollup';
import { transformWithOxc } from 'vite';
import { entries, root, scriptEntries } from './entries.mjs';

// The main script is external to the others, so that each class exists once.
const globals = {
  phaser: 'Phaser',
  ...Object.fromEntries(entries.map(({ specifier, global }) => [specifier, global])),
};

const stripTypes = {
  name: 'strip-types',
  async transform(source, id) {
    if (!id.endsWith('.ts')) return null;
    const { code, map } = await transformWithOxc(source, id, { target: 'es2022' });
    return { code, map };
  },
};

// Its `import` entry wraps CommonJS; the same code ships beside it as a true module.
const eventEmitterAsModule = {
  name: 'eventemitter3-as-module',
  resolveId(id, importer) {
    if (id !== 'eventemitter3') return null;
    return this.resolve(id, importer).then((found) =>
      found.id.replace(/index\.mjs$/, 'dist/eventemitter3.esm.js'),
    );
  },
};

const fatalWarnings = ['CIRCULAR_DEPENDENCY', 'UNRESOLVED_IMPORT', 'MISSING_EXPORT'];

const sourceOptions = (...plugins) => ({
  plugins: [...plugins, nodeResolve({ extensions: ['.ts', '.js'] }), stripTypes],
  onLog: (level, log, report) => report(fatalWarnings.includes(log.code) ? 'error' : level, log),
});

const ownEntries = {
  name: 'own-entries',
  resolveId: (id) => entries.find(({ specifier }) => specifier === id)?.source,
};

const moduleOutput = (format, extension) => ({
  format,
  dir: 'dist',
  preserveModules: true,
  preserveModulesRoot: join(root, 'src'),
  entryFileNames: `[name].${extension}`,
  interop: 'compat',
  exports: 'named',
});

/**
 * Rollup options for the ESM and CJS files. Each source file stays a file of its own, because
 * `sideEffects: false` lets a game's bundler drop only whole files.
 */
export const moduleBuild = {
  ...sourceOptions(ownEntries),
  input: Object.fromEntries(entries.map(({ name, source }) => [name, source])),
  external: ['phaser', 'eventemitter3'],
  output: [moduleOutput('es', 'js'), moduleOutput('cjs', 'cjs')],
};

/** Rollup options for an entry's script-tag file. */
export const scriptBuild = (entry, { minify = true } = {}) => ({
  ...sourceOptions(eventEmitterAsModule),
  input: entry.scriptSource ?? entry.source,
  external: Object.keys(globals),
  output: {
    file: `dist/${entry.script}`,
    format: 'iife',
    name: entry.global,
    globals,
    generatedCode: { preset: 'es2015', symbols: false },
    // `load.scenePlugin` runs the script again on each restart, and a second copy would share nothing.
    intro:
      entry.name === 'index'
        ? `if (globalThis.${entry.global}) return globalThis.${entry.global};`
        : '',
    // `load.scenePlugin` looks for the class itself on the window.
    outro:
      entry.name === 'index' ? 'globalThis.InputSystemPlugin = exports.InputSystemPlugin;' : '',
    // `reduce_funcs` moves a function into its only caller, which then makes it anew on each call.
    plugins: minify ? [terser({ ecma: 2020, compress: { passes: 2, reduce_funcs: false } })] : [],
  },
});

/** An entry's script build as text. Nothing is written, so runs cannot disturb each other. */
export async function bundleScript(name, options) {
  const entry = scriptEntries.find((candidate) => candidate.name === name);
  if (!entry)
    throw new Error(`No entry "${name}": use ${scriptEntries.map((e) => e.name).join(', ')}.`);
  const build = scriptBuild(entry, options);
  const { output } = await (await rollup(build)).generate(build.output);
  return output[0].code;
}
