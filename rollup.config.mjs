import { rmSync } from 'node:fs';
import { moduleBuild, scriptBuild } from './scripts/bundles.mjs';
import { declarationBuild, emitDeclarations } from './scripts/declarations.mjs';
import { scriptEntries } from './scripts/entries.mjs';

emitDeclarations();
rmSync('dist', { recursive: true, force: true });

export default [moduleBuild, ...scriptEntries.map((entry) => scriptBuild(entry)), declarationBuild];
