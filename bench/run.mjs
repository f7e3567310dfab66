// Runs the suites in bench/suites, or those named as arguments, in one Chromium.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { launchChromium } from '../scripts/browsers.mjs';
import { bundleScript } from '../scripts/bundles.mjs';
import { root } from '../scripts/entries.mjs';
import { serve } from '../scripts/server.mjs';
import { measureRow } from './measure.mjs';
import { report } from './report.mjs';

const available = readdirSync(join(root, 'bench', 'suites')).map((file) => basename(file, '.mjs'));
const names = process.argv.length > 2 ? process.argv.slice(2) : available;
const unknown = names.find((name) => !available.includes(name));
if (unknown) {
  console.error(`No suite "${unknown}": use ${available.join(', ')}.`);
  process.exit(1);
}

const server = await serve(root);
server.files.set('/plugin.js', await bundleScript('index'));
for (const name of ['kit', 'dom', 'devtools'])
  server.files.set(`/${name}.js`, await bundleScript(name));
server.files.set(
  '/bench.html',
  '<!doctype html><body style="margin: 0"><script src="/node_modules/phaser/dist/phaser.min.js"></script>',
);

const browser = await launchChromium([
  '--enable-precise-memory-info',
  // The young heap holds a whole sample, so its growth is the number of bytes allocated.
  '--js-flags=--expose-gc --min-semi-space-size=128 --max-semi-space-size=128',
]);
try {
  console.log(`${await browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of names) {
    const suite = await import(`./suites/${name}.mjs`);
    const results = [];
    for (const row of suite.rows) {
      results.push(await measureRow(browser, server.origin, name, suite, row));
    }
    report(name, suite, results);
  }
} finally {
  await browser.close();
}
