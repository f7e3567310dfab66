import { execFile } from 'node:child_process';
import { cp, readdir, symlink, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import ts from 'typescript';
import { root } from '../../scripts/entries.mjs';

const ignored = ['.git', '.cache', 'node_modules', 'dist', 'site', 'coverage'];

export async function run(cwd, program, ...args) {
  try {
    return await promisify(execFile)(program, args, { cwd });
  } catch (error) {
    error.message += error.stdout;
    throw error;
  }
}

/** A repository of the working tree, so that nothing is built in the checkout itself. */
export async function snapshot(folder) {
  await cp(root, folder, { recursive: true, filter: (path) => !ignored.includes(basename(path)) });
  const git = (...args) => run(folder, 'git', ...args);
  await git('init');
  await git('add', '.');
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await git(...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Snapshot');
  return `git+${pathToFileURL(folder)}`;
}

export async function pack(folder) {
  await symlink(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
  await run(folder, 'npm', 'pack');
  const files = await readdir(folder);
  return join(
    folder,
    files.find((file) => file.endsWith('.tgz')),
  );
}

/** A game developer's project, with the package installed from `source`. */
export async function createProject(folder, source, phaserVersion, tools = []) {
  await cp(join(root, 'test', 'package', 'consumer'), folder, { recursive: true });
  await writeFile(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(
    folder,
    'npm',
    'install',
    '--prefer-offline',
    `phaser@${phaserVersion}`,
    source,
    ...tools,
  );
}

/** The errors in these files and in the package's own declarations. Phaser's are not checked. */
export function typeErrors(folder, files, options) {
  const settings = { strict: true, target: 'ES2022', types: [], noEmit: true, ...options };
  const program = ts.createProgram(
    files.map((file) => join(folder, file)),
    ts.convertCompilerOptionsFromJson(settings, folder).options,
  );
  const isOurs = ({ fileName }) => !/node_modules\/(phaser|typescript)\//.test(fileName);
  return program
    .getSourceFiles()
    .filter(isOurs)
    .flatMap((file) => ts.getPreEmitDiagnostics(program, file))
    .map((error) => ts.formatDiagnostic(error, ts.createCompilerHost({})));
}
