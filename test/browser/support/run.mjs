// Runs the test files in one process, so that they share one bundle and one of each browser.
// Arguments keep only the files whose path contains one of them.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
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
  // As a test, a file that cannot load counts among the failures.
  const failToLoad = (error) => void test('loads', () => Promise.reject(error));
  describe(file, () => import(pathToFileURL(join(root, folder, file))).catch(failToLoad));
}

process.on('exit', (code) => {
  if (registered > 0 || code !== 0) return;
  console.error('No browser test matches these filters.');
  process.exitCode = 1;
});
