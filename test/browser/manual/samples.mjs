// Reads code out of the manual, so that the tests run exactly what a reader would copy.
import { readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { entries } from '../../../scripts/entries.mjs';

/** The code blocks under one heading of a page, in order. */
export function samplesOf(page, heading) {
  const text = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), 'utf8');
  const section = text.split(/^## /m).find((it) => it.startsWith(heading));
  if (!section) throw new Error(`${page} has no heading "${heading}".`);
  return [...section.matchAll(/^```\w+\n([^]*?)^```/gm)].map(([, code]) => code);
}

/** Plain JavaScript that takes its imports from the script builds' globals. */
export async function toScript(sample) {
  const source = sample
    .replace("import Phaser from 'phaser';", '')
    .replace(/^import (\{.*\}) from '(.*)';/gm, (_, names, from) => {
      return `const ${names} = ${entries.find(({ specifier }) => specifier === from).global};`;
    });
  const jsx = { runtime: 'classic' };
  return (await transformWithOxc(source, 'sample.tsx', { jsx })).code;
}

/** The tutorial's `main.js`, with each step's code added where the text says. */
export function tutorialProgram() {
  const [start] = samplesOf('tutorial.md', '2.');
  const [coin, collect] = samplesOf('tutorial.md', '3.');
  const inCreate = [coin, ...samplesOf('tutorial.md', '4.'), ...samplesOf('tutorial.md', '5.')];
  return start
    .replace('  }\n\n  update(', (end) => inCreate.join('') + end)
    .replace('  }\n}\n', (end) => collect + end);
}
