// Prints what the plugin adds to a game that Vite builds, and fails over a limit.
// `npm run size -- --modules` also lists the files that each row adds, the largest first.
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, minifySync } from 'vite';
import { bundleScript } from './bundles.mjs';
import { entries, root, scriptEntries } from './entries.mjs';

/** What a game imports besides the functions that make action maps, and the limit in gzipped kB. */
const ROWS = [
  { name: 'core alone', imports: 'createInputSystem', limit: 30 },
  { name: 'with touch controls', imports: 'createInputSystem, touchControlsFeature', limit: 48 },
  { name: 'with menus', imports: 'createInputSystem, menusFeature', limit: 59 },
  { name: 'everything', imports: 'InputSystemPlugin', limit: 98 },
];

const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
const gzipped = (code) => gzipSync(code, { level: 9 }).length;
const describe = (code) => `${kB(Buffer.byteLength(code))} minified, ${kB(gzipped(code))} gzipped`;

async function bundleGame(imports) {
  const game = join(root, 'game.js');
  const names = `actionMap, axis, button, vector, ${imports}`;
  const source = `import { ${names} } from ${JSON.stringify(entries[0].source)}; console.log(${names});`;
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'game',
        resolveId: (id) => (id === game ? id : null),
        load: (id) => (id === game ? source : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: game, external: ['phaser'] } },
  });
  return output[0];
}

const listed = new Set();

/** Shares out a bundle's gzipped size by each file's minified size. */
function listModules({ code, modules }) {
  const sizes = Object.entries(modules).map(([id, module]) => ({
    file: relative(root, id),
    size: minifySync('file.js', module.code ?? '').code.length,
  }));
  const ratio = gzipped(code) / sizes.reduce((sum, { size }) => sum + size, 0);
  for (const { file, size } of sizes.sort((a, b) => b.size - a.size)) {
    if (!listed.has(file)) console.log(`  ${(size * ratio).toFixed().padStart(5)} bytes  ${file}`);
    listed.add(file);
  }
}

for (const { name, imports, limit } of ROWS) {
  const bundle = await bundleGame(imports);
  const { code } = bundle;
  console.log(`${name}: ${describe(code)} (limit ${limit} kB)`);
  if (process.argv.includes('--modules')) listModules(bundle);
  if (gzipped(code) > limit * 1000) {
    console.error(`The row "${name}" is over its limit of ${limit} kB gzipped.`);
    process.exitCode = 1;
  }
}

// Building these also fails on an import cycle.
for (const { name, script } of scriptEntries)
  console.log(`${script}: ${describe(await bundleScript(name))}`);
