// ESLint rules that keep each built-in feature to what a stranger's feature could use.
import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';
import { root } from './entries.mjs';

const src = join(root, 'src');
const pathInSrc = (file) => relative(src, file).split(sep).join('/');
const featureOf = (file) => /^features\/([^/]+)/.exec(pathInSrc(file))?.[1];

/** The folders that a feature lists under `needs` or `worksWith`, as in `systemBackFeature` or `menusId`. */
function foldersListed(feature, key) {
  const index = readFileSync(join(src, 'features', feature, 'index.ts'), 'utf8');
  const [, list = ''] = new RegExp(`\\b${key}: \\[([^\\]]*)\\]`).exec(index) ?? [];
  return [...list.matchAll(/(\w+)(?:Feature|Id)\b/g)].map(([, name]) =>
    name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
  );
}

const imports = {
  create(context) {
    const { filename, report } = context;
    const feature = featureOf(filename);
    const needs = foldersListed(feature, 'needs');
    const allowed = [
      'feature',
      ...needs.map((name) => `features/${name}`),
      ...[...needs, ...foldersListed(feature, 'worksWith')].map((name) => `features/${name}/api`),
    ];
    const check = ({ source }) => {
      if (!source) return;
      const path = source.value.startsWith('.') && resolve(dirname(filename), source.value);
      const inSrc = path && pathInSrc(path);
      if (path && (featureOf(path) === feature || /^util\//.test(inSrc) || allowed.includes(inSrc)))
        return;
      report({
        node: source,
        message:
          'A feature imports only src/feature, src/util, the index.ts of a feature that it `needs`, and the api.ts of one that it `worksWith`.',
      });
    };
    return {
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check,
    };
  },
};

const noInternals = {
  create(context) {
    const { filename, report, sourceCode } = context;
    const { getTypeAtLocation, getSymbolAtLocation } = sourceCode.parserServices;
    const isInternal = (declaration) =>
      featureOf(declaration.getSourceFile().fileName) !== featureOf(filename) &&
      ts.getJSDocTags(declaration).some(({ tagName }) => tagName.text === 'internal');
    const check = (node, declarations) => {
      if (!declarations?.some((it) => it && isInternal(it))) return;
      const message = `"${sourceCode.getText(node)}" is @internal. Add what the feature needs to src/feature.`;
      report({ node, message });
    };
    return {
      MemberExpression: ({ property }) =>
        check(property, getSymbolAtLocation(property)?.declarations),
      'ObjectPattern > Property': ({ key, parent }) =>
        check(key, getTypeAtLocation(parent).getProperty(key.name ?? '')?.declarations),
      NewExpression: ({ callee }) =>
        check(
          callee,
          getTypeAtLocation(callee)
            .getConstructSignatures()
            .map(({ declaration }) => declaration),
        ),
    };
  },
};

export default { rules: { imports, 'no-internals': noInternals } };
