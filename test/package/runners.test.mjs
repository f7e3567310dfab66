// Follows docs/testing.md in a new project, with the packed library, under Jest and Vitest.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { root } from '../../scripts/entries.mjs';
import { pack, run, snapshot } from './projects.mjs';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'phaser-input-system-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

await snapshot(join(scratch, 'package'));
const tarball = await pack(join(scratch, 'package'));

const folder = join(scratch, 'game');
const write = (name, text) => writeFileSync(join(folder, name), text);
const install = (...names) => run(folder, 'npm', 'install', '--prefer-offline', ...names);
const versionOf = (name) =>
  JSON.parse(readFileSync(join(root, 'node_modules', name, 'package.json'))).version;

const manual = readFileSync(join(root, 'docs', 'testing.md'), 'utf8');
const listing = (name) => manual.split(`// ${name}\n`)[1].split('```')[0];
const tools = [...manual.matchAll(/--save-dev (.*)/g)].flatMap(([, names]) => names.split(' '));

const MORE_TESTS = `
test('a scene loads and a stick is pushed', async () => {
  const t = await bootGame({ scene: { preload() { this.load.image('sky', 'sky.png'); } } });
  const stick = t.scene.add.joystick();
  t.touch.start(stick.x, stick.y).move(-100, stick.y);
  t.step();
  expect([stick.value.x, t.scene.add.image(0, 0, 'sky').width]).toEqual([-1, 32]);
});

test('a scene throws', () => bootGame({ scene: { create() { throw new Error('In create'); } } }));

test('a callback throws', async () => {
  const t = await bootGame();
  t.inputSystem.use(onFoot).actions.jump.on('press', () => { throw new Error('In a callback'); });
  t.keys.press('Space');
  t.step();
});

test('the next test is not affected', () => bootGame());
`;

const RUNNERS = {
  jest: {
    flags: ['--json'],
    adapt: (source) => source.replace(/import (.*) from (.*);/g, 'const $1 = require($2);'),
  },
  vitest: { flags: ['run', '--reporter=json'], adapt: (source) => source },
};

mkdirSync(folder);
write('package.json', '{ "private": true }');
// The versions that this project runs, since the latest may need a newer Node.
await install(
  ...tools.map((name) => `${name}@${name === 'vitest-canvas-mock' ? 1 : versionOf(name)}`),
);

for (const phaser of ['phaser', 'phaser-4'].map(versionOf)) {
  describe(`the testing manual, with Phaser ${phaser}`, () => {
    before(() => install(`phaser@${phaser}`, tarball));

    for (const [runner, { flags, adapt }] of Object.entries(RUNNERS)) {
      test(`under ${runner}, its example passes and an error fails its own test`, async () => {
        const config = `${runner}.config.mjs`;
        const unwanted = phaser.startsWith('3') ? '' : /.*\/\/ Phaser 3\n/g;
        write(config, listing(config).replace(unwanted, ''));
        write('hero.test.js', adapt(listing('hero.test.js') + MORE_TESTS));
        const report = join(folder, `${runner}-${phaser}.json`);
        await assert.rejects(run(folder, 'npx', runner, ...flags, `--outputFile=${report}`));

        const [{ assertionResults, message }] = JSON.parse(readFileSync(report)).testResults;
        const outcomes = assertionResults.map(
          ({ status, failureMessages }) => failureMessages[0]?.split('\n')[0] ?? status,
        );
        const expected = ['passed', 'passed', 'Error: In create', 'Error: In a callback', 'passed'];
        assert.deepEqual(outcomes, expected, `${outcomes.join()}\n${message}`);
      });
    }
  });
}
