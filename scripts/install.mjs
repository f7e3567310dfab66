// Installs the dependencies unless they are in place, so that a fresh clone needs one command.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './entries.mjs';

const read = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

const { dependencies, devDependencies } = read('package.json');
const locked = read('package-lock.json').packages;

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  if (!existsSync(join(root, folder, 'package.json'))) return false;
  return read(folder, 'package.json').version === locked[folder]?.version;
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  execSync('npm ci --include=dev --ignore-scripts', { cwd: root, stdio: 'inherit' });
}
