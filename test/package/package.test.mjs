// Installs the package as its users do, outside the checkout, and plays a game on it.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { build } from 'vite';
import { launchChromium } from '../../scripts/browsers.mjs';
import { entries, root, scriptEntries } from '../../scripts/entries.mjs';
import { serve } from '../../scripts/server.mjs';
import { openGamePage } from '../browser/support/game-page.mjs';
import { BUNDLER_PACKAGES, bundlers } from './bundlers.mjs';
import { createProject, pack, run, snapshot, typeErrors } from './projects.mjs';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'phaser-input-system-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const gitUrl = await snapshot(join(scratch, 'package'));
const tarball = await pack(join(scratch, 'package'));
const { origin } = await serve(scratch);
const browser = await launchChromium();
after(() => browser.close());

const versionOf = (name) =>
  JSON.parse(readFileSync(join(root, 'node_modules', name, 'package.json'))).version;

async function play(path) {
  const page = await openGamePage(browser, `${origin}/${path}`, { width: 1024, height: 768 });
  const stepAndRead = () => page.step().then(() => page.run(() => read()));
  await page
    .stepUntil(() => 'read' in window)
    .finally(async () => {
      assert.deepEqual(await page.takeErrors(), []);
    });

  await page.keys.down('KeyA');
  await page.keys.down('Space');
  assert.deepEqual(await stepAndRead(), { x: -1, jump: true });
  await page.keys.up('KeyA');
  await page.keys.up('Space');

  await page.mouse.move(150, 450);
  await page.mouse.down();
  await page.mouse.move(350, 450);
  assert.deepEqual(await stepAndRead(), { x: 1, jump: false });
  assert.deepEqual(await page.takeErrors(), []);
  return page;
}

test('publint finds nothing', () => run(root, 'npx', 'publint', 'run', tarball, '--strict'));

test('arethetypeswrong finds nothing', () =>
  run(root, 'npx', 'attw', tarball, '--no-definitely-typed'));

const installs = [
  { name: 'tarball', source: tarball, phaser: versionOf('phaser') },
  { name: 'tarball', source: tarball, phaser: versionOf('phaser-4') },
  { name: 'git', source: gitUrl, phaser: versionOf('phaser') },
];

for (const { name, source, phaser } of installs) {
  describe(`installed from ${name}, with Phaser ${phaser}`, () => {
    const project = `${name}-${phaser}`;
    const folder = join(scratch, project);
    before(() => createProject(folder, source, phaser));

    test('a game built by Vite plays', async () => {
      await build({ root: folder, base: './', logLevel: 'error', build: { minify: false } });
      await (await play(`${project}/dist/index.html`)).close();
    });

    test('a game on script tags plays, and the other entries load beside it', async () => {
      const page = await play(`${project}/script.html`);
      assert.equal(
        await page.run(() => typeof PhaserInputSystem.feature.defineControl),
        'function',
      );
      for (const { script, global } of scriptEntries.slice(1)) {
        await page.tab.addScriptTag({ url: `node_modules/phaser-input-system/dist/${script}` });
        assert.ok(await page.run((global) => Object.keys(window[global]).length > 0, global));
      }
      assert.deepEqual(await page.takeErrors(), []);
      await page.close();
    });

    test('a typed game compiles and a misspelt action does not', () => {
      const options = { module: 'ESNext', moduleResolution: 'Bundler' };
      assert.deepEqual(typeErrors(folder, ['game.ts', 'mistakes.ts'], options), []);
    });

    test('every entry has types for import and require in one program', () => {
      const source = entries.map((entry) => `export * as ${entry.name} from '${entry.specifier}';`);
      const files = ['entries.mts', 'entries.cts'];
      for (const file of files) writeFileSync(join(folder, file), source.join('\n'));
      assert.deepEqual(typeErrors(folder, [...files, 'mistakes.ts'], { module: 'Node16' }), []);
    });
  });
}

describe('a game that installs only the touch controls', () => {
  const folder = join(scratch, 'small');
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  /** For each of the other features, a word that only its code has. */
  const WORDS = {
    drag: 'dragdetected',
    gestures: 'doubletap',
    menus: 'aria-live',
    players: 'dual-rumble',
    prompts: '054c',
    rebinding: 'localStorage',
    scopes: 'A coroutine can yield',
    systemBack: 'popstate',
    tilt: 'deviceorientation',
  };
  const featuresIn = (code) => Object.keys(WORDS).filter((name) => code.includes(WORDS[name]));
  before(async () => {
    await createProject(folder, tarball, versionOf('phaser'), BUNDLER_PACKAGES);
    const whole =
      "import { InputSystemPlugin } from 'phaser-input-system'; window.plugin = InputSystemPlugin;";
    writeFileSync(join(folder, 'whole.js'), whole);
  });

  for (const [name, bundle] of Object.entries(bundlers)) {
    test(`${name} leaves the other features out, and it plays`, async () => {
      await bundle(folder, 'whole.js', `${name}-whole.js`);
      assert.deepEqual(featuresIn(read(`out/${name}-whole.js`)), Object.keys(WORDS));
      await bundle(folder, 'small-game.js', `${name}.js`);
      assert.deepEqual(featuresIn(read(`out/${name}.js`)), []);

      const imports = { phaser: './node_modules/phaser/dist/phaser.esm.js' };
      writeFileSync(
        join(folder, `${name}.html`),
        `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>
        <script type="module" src="out/${name}.js"></script>`,
      );
      await (await play(`small/${name}.html`)).close();
    });
  }
});

// Parcel ignores `exports` unless told otherwise. It reads `alias` in package.json.
test('Parcel, with its default settings, finds every entry, and the game plays', async () => {
  const folder = join(scratch, 'parcel');
  // Parcel 2.16 cannot read any JSON with @lezer/lr 1.4.15.
  await createProject(folder, tarball, versionOf('phaser'), ['parcel@2', '@lezer/lr@1.4.2']);
  // Only to save the time that bundling Phaser takes.
  await run(folder, 'npm', 'pkg', 'set', 'alias.phaser.global=Phaser');
  const imports = entries.map(({ name, specifier }) => `import * as ${name} from '${specifier}';`);
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><body><script type="module">
      import './small-game.js'; ${imports.join(' ')}
      window.shared = feature.actionMap === index.actionMap;
      window.entries = [${entries.map(({ name }) => name)}];
    </script>`,
  );
  await run(folder, 'npx', 'parcel', 'build', 'index.html', '--no-optimize', '--public-url', '.');
  const built = join(folder, 'dist', 'index.html');
  const phaser = '<body><script src="../node_modules/phaser/dist/phaser.min.js"></script>';
  writeFileSync(built, readFileSync(built, 'utf8').replace('<body>', phaser));
  const page = await play('parcel/dist/index.html');
  assert.equal(await page.run(() => shared), true);
  await page.close();
});
