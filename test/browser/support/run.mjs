// Runs the test files in one process, so that they share one bundle and one of each browser.
// Arguments keep only the files whose path contains one of them.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../../scripts/entries.mjs';
import { registered } from './index.mjs';

const folder = 'test/browser';
const wanted = process.argv.slice(2);
const files = readdirSync(join(root, folder), { recursive: true })
  .filter((file) => /\.test\.m?js$/.test(file))
  .filter((file) => !wanted.length || wanted.some((part) => `${folder}/${file}`.includes(part)))
  .sort();

for (const file of files) {
  describe(file, () => import(pathToFileURL(join(root, folder, file))));
}

process.on('exit', () => {
  if (registered > 0) return;
  console.error('No browser test matches these filters.');
  process.exitCode = 1;
});
