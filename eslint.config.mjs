import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import features from './scripts/eslint-features.mjs';

/** Each imports only those before it. The entry points come after them all. */
const LAYERS = ['util', 'core', 'phaser', 'feature', 'features'];
const SUB_ENTRIES = ['kit', 'dom', 'devtools', 'testing'];
const DEPTHS = [1, 2, 3];

/** For files `depth` folders below src/: a path that climbs to src/ and goes on like `pattern`. */
const viaSrc = (depth, pattern) => `^(\\.\\./){${depth}}${pattern}`;
const filesIn = (folder, depth) => [`src/${folder}/${'*/'.repeat(depth - 1)}*.ts`];

const phaserByWrapper = {
  regex: '^phaser$',
  allowTypeImports: true,
  message: "Import src/phaser/runtime.ts, which copes with each of Phaser's module formats.",
};
const noSelfImport = {
  regex: `^phaser-input-system|^\\./(${SUB_ENTRIES.join('|')})(/|$)`,
  message: 'The main entry contains neither the other entries nor an import of itself.',
};
const lowerLayersOnly = (layer, depth) => ({
  regex: `^phaser-input-system|${viaSrc(depth, `(?!(${LAYERS.slice(0, LAYERS.indexOf(layer) + 1).join('|')})(/|$))`)}`,
  message: `Imports run one way: ${LAYERS.join(', ')}, then the entry points.`,
});
const noPhaser = { regex: '^phaser$', message: 'This code works on plain data, without Phaser.' };

/** What holds no state of a game, and so can be built into each entry's script. */
const STATELESS =
  'util/|core/(devices/control-names|pipeline/scene-events)$|phaser/(runtime|objects|bounds|patches/(camera-state|clipped-container|dom-elements|game-loop|snapped-image))$';
const publicApiOnly = (depth) => ({
  regex: viaSrc(depth, `(?!${STATELESS})`),
  message: "Import from 'phaser-input-system' or its '/feature', so that each class exists once.",
});

const imports = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['dist', 'site', 'coverage', '.cache']),
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [ts.configs.recommended] },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  { files: ['demo/**/*.js'], languageOptions: { globals: globals.browser } },
  // These files hold functions that run in a page and share that page's globals.
  { files: ['test/{browser,package}/**', 'bench/**'], rules: { 'no-undef': 'off' } },
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  imports(['src/*.ts'], [phaserByWrapper, noSelfImport]),
  DEPTHS.map((depth) => [
    ['util', 'core'].map((it) =>
      imports(filesIn(it, depth), [noPhaser, lowerLayersOnly(it, depth)]),
    ),
    ['phaser', 'feature'].map((it) =>
      imports(
        filesIn(it, depth),
        [phaserByWrapper, lowerLayersOnly(it, depth)],
        ['src/phaser/runtime.ts'],
      ),
    ),
    SUB_ENTRIES.map((it) => imports(filesIn(it, depth), [phaserByWrapper, publicApiOnly(depth)])),
  ]),
  {
    files: ['src/{util,core}/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'Identifier[name="Phaser"]', message: noPhaser.message },
      ],
    },
  },
  {
    files: ['src/features/**/*.ts'],
    plugins: { features },
    languageOptions: { parserOptions: { projectService: true } },
    rules: { 'features/imports': 'error', 'features/no-internals': 'error' },
  },
);
