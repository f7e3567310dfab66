import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const relative = (path) => `^(\\.\\.?/)+(${path})(/|\\.js$|$)`;

const noPhaser = {
  regex: `^phaser$|${relative('phaser|view')}`,
  message: 'This code works on plain data. Phaser and view/ belong in an objects/ folder.',
};
const phaserByWrapper = {
  regex: '^phaser$',
  allowTypeImports: true,
  message: "Import src/phaser.ts, which copes with each of Phaser's module formats.",
};
const noPlugin = {
  regex: relative('plugin'),
  message: 'plugin/ imports the rest; only src/index.ts imports it.',
};
const noSubEntries = {
  regex: `^phaser-input-system|${relative('kit|devtools|testing')}`,
  message: 'The main entry contains neither the other entries nor an import of itself.',
};
/** What holds no state of a game, and so can be built into each entry. */
const stateless = 'phaser$|util/|devices/control-names$|view/(objects|bounds)$';
/** For files `depth` folders below src/: any other path that climbs to src/. */
const publicApiOnly = (depth) => ({
  regex: `^(\\.\\./){${depth}}(?!${stateless})`,
  message: "Import from 'phaser-input-system', so that each class exists once.",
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
  imports(['src/**/*.ts'], [phaserByWrapper, noPlugin, noSubEntries], ['src/phaser.ts']),
  imports(['src/index.ts', 'src/plugin/**/*.ts'], [phaserByWrapper, noSubEntries]),
  imports(
    ['src/{devices,pipeline,actions,gestures,util,ui,joystick,drag}/**/*.ts'],
    [noPhaser, noPlugin, noSubEntries],
    ['src/{ui,joystick,drag}/**/objects/**'],
  ),
  [1, 2, 3].map((depth) =>
    imports(
      [`src/{kit,devtools,testing}/${'*/'.repeat(depth - 1)}*.ts`],
      [phaserByWrapper, publicApiOnly(depth)],
    ),
  ),
);
