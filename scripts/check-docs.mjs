// Type-checks every ```ts block in the README and docs/, checks their relative links, and
// checks that each value that the package exports is named on some page.
// A page's blocks become one method of a Scene, with their imports hoisted.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { entries, root } from './entries.mjs';

const IMPORT = /^import\s[^;]*;/gm;
const DECLARATION = /^(?:<!--\s*)?(declare .*?;)(?:\s*-->)?$/gm;
const BLOCK = /^```ts\n([\s\S]*?)^```/gm;
const CODE = /^```[^]*?^```|`[^`]+`/gm;
const ABOUT_THE_SOURCE = /(architecture|contributing)\.md$/;
const LINK = /\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g;

const filters = process.argv.slice(2);
const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
]
  .filter((page) => !filters.length || filters.some((filter) => page.includes(filter)))
  .map((page) => join(root, page))
  .filter(existsSync);

const blank = (text) => text.replace(/[^\n]/g, '');

/** What may follow the `#` in a link to this page. */
const anchorsOf = (path) =>
  [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** Keeps each line of code on the line that it has in the page, so that errors point there. */
function toModule(page) {
  let body = '';
  let end = 0;
  for (const { 0: block, 1: code, index } of page.matchAll(BLOCK)) {
    body += `${blank(page.slice(end, index))}\n${code}`;
    end = index + block.length;
  }
  const hoisted = new Set([
    "import 'phaser'; import 'phaser-input-system';",
    ...(body.match(IMPORT) ?? []),
    ...[...page.matchAll(DECLARATION)].map((match) => match[1]),
  ]);
  const header = [...hoisted].join(' ').replaceAll('\n', ' ');
  const code = body.replace(IMPORT, blank).replace(DECLARATION, blank);
  return `${header} export class Page extends Phaser.Scene { async run() {${code}}}`;
}

const problems = [];
const modules = new Map();
for (const path of pages) {
  const page = readFileSync(path, 'utf8');
  modules.set(`${path}.ts`, toModule(page));
  for (const [link, file, anchor] of page.matchAll(LINK)) {
    const target = file ? join(dirname(path), file) : path;
    if (!existsSync(target) || (anchor && !anchorsOf(target).includes(anchor))) {
      problems.push(`${relative(root, path)}: the link ${link.slice(1)} leads nowhere.`);
    }
  }
}

const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
Object.assign(options, { noUnusedLocals: false, noUnusedParameters: false });
Object.assign(options, { noImplicitOverride: false, noImplicitReturns: false });
const host = ts.createCompilerHost(options);
const { readFile } = host;
host.readFile = (path) => modules.get(path) ?? readFile(path);
const program = ts.createProgram(
  [...modules.keys(), ...entries.map(({ source }) => source), join(root, 'types/phaser.d.ts')],
  options,
  host,
);

for (const path of modules.keys()) {
  const file = program.getSourceFile(path);
  const found = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
  for (const { start, messageText } of found) {
    const line = file.getLineAndCharacterOfPosition(start).line + 1;
    const message = ts.flattenDiagnosticMessageText(messageText, '\n');
    problems.push(`${relative(root, path).slice(0, -3)}:${line}: ${message}`);
  }
}

if (!filters.length) {
  const checker = program.getTypeChecker();
  const manual = pages.filter((path) => !ABOUT_THE_SOURCE.test(path));
  const code = manual.flatMap((path) => readFileSync(path, 'utf8').match(CODE) ?? []);
  const named = new Set(code.join(' ').match(/\w+/g));
  for (const { source, specifier } of entries) {
    const entry = checker.getSymbolAtLocation(program.getSourceFile(source));
    // A module's type has a property for each value that it exports, and none for its types.
    const missing = checker
      .getPropertiesOfType(checker.getTypeOfSymbol(entry))
      .map(({ name }) => name)
      .filter((name) => !named.has(name));
    if (missing.length)
      problems.push(`No page names these from ${specifier}: ${missing.join(', ')}.`);
  }
}

console.log(problems.join('\n') || `The samples and links of ${pages.length} pages are sound.`);
process.exitCode = problems.length ? 1 : 0;
